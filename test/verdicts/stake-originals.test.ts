// The games of which no reply was ever captured: what we read of them may accuse only once it has been seen to hold.
import { describe, expect, test } from 'vitest';
import { Audit } from '../../src/core/audit/audit.ts';
import { warningsIn } from '../../src/core/verdict.ts';
import { stake } from '../../src/sites/stake/rules.ts';
import { answerOf } from '../../src/ui/sessions/answer.ts';
import { command } from '../cli/command.ts';
import { collect } from '../formats/exported.ts';
import { enveloped } from '../formats/saved-files.ts';
import { draw, floatsOf, range, sha256 } from '../houses/deal.ts';
import { ORIGINALS } from '../houses/originals.ts';
import { OriginalsTable, paying } from '../houses/originals-table.ts';
import { Rig } from '../rig/rig.ts';

const GAMES = Object.keys(ORIGINALS).filter((game) => game !== 'dice');
const STEPPED = GAMES.filter((game) => ORIGINALS[game].opening);
const SLOTS = ['scarab-spin', 'tome-of-life', 'blue-samurai'];
/** These are decided by their state alone. */
const BY_STATE = [...SLOTS, 'prime-dice', 'video-poker'];

const statesOf = ({ rounds }, game?) =>
  rounds.filter(({ round }) => !game || round.game === game).map(({ state }) => state);
const distinct = (items) => [...new Set(items)].sort();
const withState = (change) => (bet) => ({ ...bet, state: { ...bet.state, ...change(bet.state) } });
const stolen = { reply: paying(0) };

function expectNoAccusation({ verdict, report }) {
  expect(['warning', 'incomplete']).toContain(verdict);
  expect([report.counts.mismatch, report.payouts.short, report.owed]).toEqual([0, 0, undefined]);
}

describe('honest play', () => {
  test('of every game matches, here and from the evidence file', async () => {
    const table = await OriginalsTable.open('every game');
    for (const _ of range(4)) {
      for (const game of GAMES) await table.bet(game);
    }
    for (const condition of ['rollOutside', 'rollBetweenTwo'])
      await table.bets('prime-dice', 4, { request: { ...ORIGINALS['prime-dice'].request, condition } });
    await table.betUntil('scarab-spin', ({ state }) => state.rounds.length > 1);
    await table.bet('scarab-spin');
    await table.betUntil('blue-samurai', ({ goesOn }) => goesOn);
    await table.bet('blue-samurai');
    const session = await table.reveal();
    expect([session.verdict, session.findings]).toEqual(['match', []]);
    expect(session.rounds.map(({ nonce }) => nonce)).toEqual(range(table.nonce, 1));
    expect((await table.rig.recheck(table.hash)).result.report.counts).toEqual(session.report.counts);
  });

  test.each(STEPPED)('of %s matches step by step', async (game) => {
    const table = await OriginalsTable.open(`steps of ${game}`);
    for (const round of range(12)) await table.finish(await table.begin(game), 1 + (round % 3));
    const { rounds, findings } = await table.reveal();
    expect(distinct(rounds.map(({ verdict }) => verdict))).toEqual(['match']);
    expect(distinct(rounds.map(({ round }) => Number(round.payout) > 0))).toEqual([false, true]);
    expect(findings).toEqual([]);
  });

  test('of slots says that payouts were not checked, in the answer, the toolbar and the command', async () => {
    const table = await OriginalsTable.open('slots');
    for (const game of SLOTS) await table.bet(game);
    const session = await table.reveal();
    expect(answerOf(session)).toMatchObject({
      kind: 'match',
      text: expect.stringMatching(/Not checked: payouts\.$/),
    });
    await table.rig.advance(500);
    expect([...table.rig.browser.tabs][0].toolbar.title).toBe('toolbarResultsMatch');
    const { stdout } = await command(['verify', '-'], await table.rig.evidence(table.hash));
    expect(stdout).toContain('Not checked: payouts.');
  });

  test('of slots says so beside an unchecked round too', async () => {
    const table = await OriginalsTable.open('slots');
    await table.bet('scarab-spin');
    await table.bet('scarab-spin', { reply: withState(() => ({ rounds: [] })) });
    expect(answerOf(await table.reveal())).toMatchObject({
      title: '1 round matches',
      text: expect.stringMatching(/Not checked: 1 payout\.$/),
    });
  });

  test('a bought bonus takes its nonce and is not checked', async () => {
    const table = await OriginalsTable.open('bonus');
    await table.bets('dice', 2);
    table.nonce++;
    await table.call('tome-of-life', 'bonus', { amount: 1 }, table.betOf('tome-of-life', {}));
    await table.bets('dice', 2);
    const session = await table.reveal();
    expect([statesOf(session), session.findings]).toEqual([
      ['match', 'match', 'unknown-game', 'match', 'match'],
      [],
    ]);
  });
});

test.each([
  ['is missing', () => undefined],
  ['has other fields', () => ({ outcome: [{ value: 1 }] })],
  [
    'has other values',
    (state) =>
      Object.fromEntries(Object.keys(state).map((field, place) => [field, place % 2 ? [[-1]] : { a: 1 }])),
  ],
])('where a state %s the multiplier decides, or the round is unchecked', async (_, reshape) => {
  const table = await OriginalsTable.open('shapes');
  for (const game of GAMES) {
    await table.bet(game, { reply: (bet) => ({ ...bet, game: 'newName', state: reshape(bet.state) }) });
    await table.bet('dice');
  }
  const session = await table.reveal();
  expect(statesOf(session)).toEqual(
    GAMES.flatMap((game) => [BY_STATE.includes(game) ? 'outcome-not-seen' : 'match', 'match']),
  );
  expect(session.findings).toEqual([]);
});

test.each([
  ['diamonds', () => ({ hand: ['ruby', 'ruby', 'opal', 'jade', 'jet'] })],
  ['packs', ({ cards }) => ({ cards: cards.map(({ id }) => ({ id: id + 1000 })) })],
  ['cases', () => ({ result: 0.7351, difficulty: 0 })],
])('a state that %s cannot have does not cost the round', async (game, change) => {
  const table = await OriginalsTable.open(`names of ${game}`);
  await table.bets(game, 3, { reply: withState(change) });
  expect(await table.reveal()).toMatchObject({ verdict: 'match', findings: [] });
});

test.each([
  ['diamonds', () => ({ hand: Array(5).fill('red') })],
  ['cases', () => ({ result: 23 })],
  ['moles', () => ({ rounds: [{ hit: true }, { hit: true }] })],
  ['drill', () => ({ drillResults: Array(3).fill({ multiplier: 9 }) })],
])('a state of %s that contradicts the multiplier is not green', async (game, change) => {
  const table = await OriginalsTable.open(`contradiction in ${game}`);
  await table.betUntil(game, ({ multiplier }) => multiplier < 1);
  await table.bet(game, { reply: withState(change) });
  expect((await table.reveal()).rounds.at(-1).verdict).not.toBe('match');
});

const opposite = (side) => (side === 'heads' ? 'tails' : 'heads');

describe.each([
  [
    'drill',
    'counts its drills from 0',
    { terms: (sent) => ({ ...sent, pick: 3 }), reply: withState(() => ({ pick: 2 })) },
  ],
  [
    'flip',
    'has its sides the other way round',
    { terms: ({ guesses }) => ({ guesses: guesses.map(opposite) }) },
  ],
  ['flip', 'lists the guesses as flips', { reply: withState(() => ({ flips: ['heads', 'tails'] })) }],
  ['pump', 'takes a step more', { terms: (sent) => ({ ...sent, round: 3 }) }],
  ['chicken', 'names its levels otherwise', { reply: withState(() => ({ difficulty: 'expert' })) }],
  ['moles', 'counts its holes from the other end', { terms: (sent) => ({ ...sent, picks: [6, 0] }) }],
  [
    'bars',
    'counts its tiles from 1',
    { terms: (sent) => ({ ...sent, tiles: [2, 28] }), reply: withState(() => ({ tiles: [3, 29] })) },
  ],
  ['darts', 'has a narrower ring', { terms: (sent) => ({ ...sent, ringEnd: 425 }) }],
  [
    'diamonds',
    'pays 2 for three alike',
    { reply: (bet) => (bet.payoutMultiplier === 3 ? paying(2)(bet) : bet) },
  ],
  [
    'rock-paper-scissors',
    'keeps the stake on a tie',
    { reply: (bet) => (bet.payoutMultiplier < 1 ? paying(0)(bet) : bet) },
  ],
  [
    'packs',
    'counts its cards from 0',
    { reply: withState(({ cards }) => ({ cards: cards.map(({ id }) => ({ id: id - 1 })) })) },
  ],
  [
    'scarab-spin',
    'gives the top stop',
    {
      reply: withState(({ rounds }) => ({
        rounds: rounds.map(({ offsets }) => ({ offsets: offsets.map((stop) => (stop + 29) % 30) })),
      })),
    },
  ],
  [
    'prime-dice',
    'has its range in the last two targets',
    {
      terms: (sent) => ({ ...sent, target1: 10, target2: 60 }),
      reply: withState(() => ({ target1: 25, target2: 75 })),
    },
  ],
  [
    'tarot',
    'states the profit as its payout',
    { reply: (bet) => ({ ...bet, payout: Math.max(0, bet.payout - bet.amount) }) },
  ],
])('a site whose %s %s', (game, _, twist) => {
  test('is never accused', async () => {
    const table = await OriginalsTable.open(`misread ${game}`);
    await table.bets(game, 60, twist);
    expectNoAccusation(await table.reveal());
  });

  test('keeps the dice between its rounds matching, with no count to end on', async () => {
    const table = await OriginalsTable.open(`misread ${game} among dice`);
    for (const _ of range(8)) {
      await table.bets(game, 2, twist);
      await table.bet('dice');
    }
    const session = await table.reveal({ byLookUp: false });
    expect(distinct(statesOf(session, 'dice'))).toEqual(['match']);
    expect(session.verdict).not.toBe('mismatch');
    expect(session.findings).not.toContain('nonce-gap');
  });
});

const cut = (multiplier) => Math.floor(multiplier * 100) / 100;
const byDepth = (a, b) => a.multiplier - b.multiplier;

test.each([
  ['sorts its gems', 'diamonds', 200, withState(({ hand }) => ({ hand: hand.toSorted() }))],
  [
    'sorts its drills',
    'drill',
    30,
    withState(({ drillResults }) => ({ drillResults: drillResults.toSorted(byDepth) })),
  ],
  ['cuts the sum of its cards', 'packs', 100, (bet) => paying(cut(bet.payoutMultiplier))(bet)],
])('a site that %s is not accused by the rounds that fit all the same', async (_, game, many, reply) => {
  const table = await OriginalsTable.open(`partly misread ${game}`);
  await table.bets(game, many, { reply });
  const session = await table.reveal();
  expectNoAccusation(session);
  expect(session.report.counts.match).toBeGreaterThan(2);
});

test('plain spins say nothing of how a bonus is listed', async () => {
  const table = await OriginalsTable.open('shown scarab-spin');
  await table.bets('scarab-spin', 10);
  await table.betUntil('scarab-spin', ({ state }) => state.rounds.length > 1);
  await table.bet('scarab-spin', { reply: withState(({ rounds }) => ({ rounds: rounds.toReversed() })) });
  expectNoAccusation(await table.reveal());
});

const shifted = (offsets) => offsets.map((stop, reel) => (reel ? stop : (stop + 15) % 30));
const NOTHING_ALIKE = ['green', 'purple', 'yellow', 'red', 'cyan'];

/** The game, how many honest rounds show its reading, what is done to a win, and what convicts. */
const CHEATS = [
  ['diamonds', 5, { reply: (bet) => paying(0)(withState(() => ({ hand: NOTHING_ALIKE }))(bet)) }],
  ['diamonds', 40, stolen],
  ['flip', 40, stolen],
  ['rock-paper-scissors', 60, stolen],
  ['pump', 40, stolen],
  ['chicken', 40, stolen],
  ['cases', 20, { reply: (bet) => paying(0.1)(withState(() => ({ result: 0.1 }))(bet)) }],
  ['bars', 60, { reply: paying(0.4) }],
  ['darts', 80, { reply: paying(0.5) }],
  ['snakes', 40, stolen],
  ['tarot', 20, stolen],
  [
    'packs',
    5,
    { reply: (bet) => paying(0.05)(withState(() => ({ cards: Array(5).fill({ id: 240 }) }))(bet)) },
  ],
  ['prime-dice', 5, { reply: (bet) => paying(0)(withState(() => ({ result: 99 }))(bet)) }],
  ['drill', 40, stolen],
  ['moles', 40, stolen],
  [
    'scarab-spin',
    5,
    { reply: withState(({ rounds }) => ({ rounds: [{ offsets: shifted(rounds[0].offsets) }] })) },
  ],
];

describe.each(CHEATS)('a stolen win at %s (%#)', (game, many, twist) => {
  async function playedBeside(honest) {
    const table = await OriginalsTable.open(`theft at ${game}`);
    await table.bets(game, honest);
    await table.betUntil(game);
    const { payout } = await table.bet(game, twist);
    return { session: await table.reveal(), due: payout };
  }

  test('is neither green nor an accusation by itself', async () => {
    const { session } = await playedBeside(0);
    expectNoAccusation(session);
    expect(statesOf(session, game)).toEqual(['method-unconfirmed']);
  });

  test(`is a mismatch beside ${many} rounds that fit`, async () => {
    const { session, due } = await playedBeside(many);
    expect([session.verdict, session.report.counts.mismatch]).toEqual(['mismatch', 1]);
    expect(session.findings).toEqual(['outcome-mismatch']);
    const { amounts, unknown } = session.report.owed;
    // These have no firm pay rule.
    if (['snakes', 'prime-dice', 'scarab-spin'].includes(game)) expect(unknown).toBe(1);
    else expect(Number(amounts[0].owed)).toBeCloseTo(due - Number(session.rounds.at(-1).round.payout), 6);
  });
});

const keepsHalf = { reply: (bet) => ({ ...bet, payout: bet.payout / 2 }) };
const holdsNothing = { terms: ({ held }) => ({ held: held && [] }) };

describe.each([
  ['a short payout', 'cases', keepsHalf, 'payout-mismatch'],
  ['a short payout', 'video-poker', stolen, 'payout-mismatch'],
  ['a short payout', 'prime-dice', stolen, 'payout-mismatch'],
  ['a changed level', 'pump', { terms: (sent) => ({ ...sent, difficulty: 'easy' }) }, 'bet-changed'],
  ['a changed target', 'drill', { terms: (sent) => ({ ...sent, target: 1.5 }) }, 'bet-changed'],
  [
    'a second range',
    'prime-dice',
    { terms: (sent) => ({ ...sent, condition: 'rollBetweenTwo' }) },
    'bet-changed',
  ],
  ['fewer pay lines', 'scarab-spin', { terms: () => ({ lines: 1 }) }, 'bet-changed'],
  ['a hold that is ignored', 'video-poker', holdsNothing, 'bet-changed'],
])('%s at %s', (_, game, twist, finding) => {
  async function playedBeside(honest) {
    const table = await OriginalsTable.open(`terms of ${game}`);
    await table.bets(game, honest);
    await table.betUntil(game, ({ multiplier }) => multiplier >= 1 && multiplier < 2.5);
    const due = game === 'video-poker' ? undefined : 10 * table.deal(game).multiplier;
    await table.bet(game, twist);
    const waiting = await table.rig.session(table.hash);
    return { waiting, session: await table.reveal(), due };
  }

  test('warns by itself', async () => {
    const { session } = await playedBeside(0);
    expectNoAccusation(session);
    expect([session.findings, statesOf(session, game)]).toEqual([['terms-differ'], ['terms-differ']]);
  });

  test('is a mismatch once the seed has shown many rounds to fit', async () => {
    const { waiting, session, due } = await playedBeside(40);
    expect([waiting.verdict, waiting.findings]).toEqual(['waiting', ['terms-differ']]);
    expect([session.report.counts.mismatch, session.findings]).toEqual([1, [finding]]);
    if (BY_STATE.includes(game)) return;
    const owed = due - Number(session.rounds.at(-1).round.payout);
    expect(Number(session.report.owed.amounts[0].owed)).toBeCloseTo(owed, 6);
  });
});

describe('beside many rounds that fit', () => {
  async function shown(game, rounds = 40) {
    const table = await OriginalsTable.open(`shown ${game}`);
    await table.bets(game, rounds);
    return table;
  }

  test('a multiplier that the game cannot give is unchecked, and warns', async () => {
    const table = await shown('diamonds', 5);
    await table.betUntil('diamonds', ({ multiplier }) => multiplier === 2);
    await table.bet('diamonds', { reply: paying(1.9) });
    const session = await table.reveal();
    expect([statesOf(session).at(-1), session.findings]).toEqual(['impossible-result', ['method-disagrees']]);
  });

  test('an unknown level is no mismatch', async () => {
    const table = await shown('cases');
    await table.bet('cases', { reply: withState(() => ({ difficulty: 'insane' })) });
    const session = await table.reveal();
    expectNoAccusation(session);
    expect(statesOf(session).at(-1)).toBe('unknown-settings');
  });

  test("a round that fails in the player's favour turns a theft into a warning", async () => {
    const table = await shown('pump', 60);
    await table.betUntil('pump');
    const { payoutMultiplier } = await table.bet('pump', stolen);
    await table.betUntil('pump', ({ multiplier }) => multiplier === 0);
    await table.bet('pump', { reply: paying(payoutMultiplier) });
    const session = await table.reveal();
    expectNoAccusation(session);
    expect([session.findings, session.report.counts.unchecked]).toEqual([['method-disagrees'], 2]);
  });

  test.each([
    ['scarab-spin', ({ state }) => state.rounds.length > 1],
    ['blue-samurai', ({ goesOn }) => goesOn],
  ])('a bonus of %s that is cut short is not green', async (game, hasBonus) => {
    const table = await shown(game, 3);
    await table.betUntil(game, hasBonus);
    await table.bet(game, { reply: withState(({ rounds }) => ({ rounds: rounds.slice(0, -1) })) });
    expect(statesOf(await table.reveal()).at(-1)).toBe('outcome-not-seen');
  });
});

test('a roll of dice that no seeds can give is no mismatch, and warns', async () => {
  const table = await OriginalsTable.open('roll of 150');
  await table.bet('dice', { reply: (bet) => paying(0)(withState(() => ({ result: 150 }))(bet)) });
  await table.bet('dice');
  const session = await table.reveal();
  expect(statesOf(session)).toEqual(['impossible-result', 'match']);
  expect([session.verdict, session.findings]).toEqual(['warning', ['impossible-result']]);
});

test('a mine off the board does not hide that a safe pick was called a loss', async () => {
  const table = await OriginalsTable.open('tile 99');
  const floats = floatsOf({ serverSeed: table.serverSeed, clientSeed: 'mine', nonce: ++table.nonce });
  const board = draw(floats, 2, 25);
  const field = range(25).find((tile) => !board.includes(tile));
  const state = { minesCount: 2, mines: [field, 99], rounds: [{ field, payoutMultiplier: 0 }] };
  const minesBet = paying(0)({ id: 'bet-1', game: 'mines', active: false, amount: 1, state });
  await table.tab.call(
    'POST /_api/casino/mines/bet',
    { amount: 1, minesCount: 2, fields: [field] },
    { minesBet },
  );
  expect(await table.reveal()).toMatchObject({ verdict: 'warning', findings: ['impossible-result'] });
});

describe.each(STEPPED)('%s, played step by step', (game) => {
  async function shown() {
    const table = await OriginalsTable.open(`stepwise ${game}`);
    for (const _ of range(40)) await table.finish(await table.begin(game), 2);
    return table;
  }

  /** Opens rounds until one is still open after two steps that `take` makes. */
  async function survivor(table, take) {
    for (;;) {
      const round = await table.begin(game);
      const terms = range(2).reduce(
        (so, turn) => ORIGINALS[game].add(so, ORIGINALS[game].step(turn)),
        round.terms,
      );
      if (table.deal(game, terms, table.nonce).multiplier > 1) {
        await take(round);
        return round;
      }
      await table.finish(round, 2);
    }
  }

  test('is never a mismatch, whatever steps went unseen', async () => {
    const table = await shown();
    const interruptions = [
      (round) => table.stepUnseen(round),
      (round) => table.tab.send(`POST /_api/casino/${game}/next`, table.stepUnseen(round)).lose(),
      async (round) => {
        await table.step(round);
        await table.tab.reload();
        await table.call(game, 'getstate', {}, round.bet);
      },
    ];
    for (const interrupt of interruptions) {
      for (const steps of [0, 1, 2, 3]) {
        const round = await survivor(table, async (open) => {
          await table.step(open);
          await interrupt(open);
        });
        await table.finish(round, steps);
      }
    }
    await table.bet('dice');
    const session = await table.reveal();
    expectNoAccusation(session);
    expect(statesOf(session, 'dice')).toEqual(['match']);
  });

  test('has a short payout convicted whoever took the steps, unless its pay rule is a guess', async () => {
    const table = await shown();
    await table.finish(await survivor(table, (open) => table.step(open)), 1, keepsHalf);
    expect((await table.reveal()).findings).toEqual([game === 'snakes' ? 'terms-differ' : 'payout-mismatch']);
  });

  // Without a count in the reply, a safe step that is called a loss looks like steps on another device.
  const isCounted = !['chicken', 'rock-paper-scissors'].includes(game);

  test(`has a stolen step ${isCounted ? 'convicted' : 'warned of'}`, async () => {
    const table = await shown();
    const round = await survivor(table, (open) => table.step(open));
    const request = table.stepUnseen(round);
    await table.call(game, 'next', request, { ...round.bet, active: false });
    const { findings, rounds } = await table.reveal();
    expect([findings, rounds.at(-1).verdict]).toEqual(
      isCounted ? [['outcome-mismatch'], 'mismatch'] : [['method-disagrees'], 'unchecked'],
    );
  });
});

test('rounds that an earlier release stored, with no terms and no result, stay unchecked', () => {
  const [serverSeed, hash] = [sha256('stored'), sha256(sha256('stored'))];
  const stored = [...GAMES, 'primedice-x', 'slots'].map((game, seq) => ({
    ...{ kind: 'round', id: `old-${seq}`, game, params: {}, amount: '1', payout: '0', multiplier: '0' },
    sent: { game, params: {}, amount: '1' },
  }));
  const audit = new Audit({ hash }, () => stake);
  const pair = { kind: 'pair', hash, clientSeed: 'mine', counter: 0 };
  const reveal = { kind: 'reveal', hash, serverSeed };
  const items = [pair, ...stored, { ...pair, hash: sha256('next') }, reveal];
  const head = { recorder: 'tab', origin: 'https://stake.com', site: 'stake', adapterVersion: 3 };
  audit.add({
    ...head,
    items: items.map((item, seq) => ({ ...item, seq, at: 1000 * seq, source: 'traffic' })),
  });
  const { uncheckedBy, findings } = audit.finish().report;
  expect(uncheckedBy).toEqual({ 'outcome-not-seen': GAMES.length, 'unknown-game': 2 });
  expect(warningsIn(findings)).toEqual([]);
});

test("the log's CSV reads back with its verdicts, and accuses by no round that we may have misread", async () => {
  const table = await OriginalsTable.open('csv');
  for (const game of [...GAMES, ...GAMES]) await table.bet(game);
  await table.betUntil('chicken');
  await table.bet('chicken', stolen);
  const { report } = await table.reveal();
  const { writeSelection } = await table.rig.pages.loadOverview();
  const csv = (await collect(writeSelection({ search: '', limit: 2 }, 'all'))).join('');
  const { stdout } = await command(['verify', '-', '--json'], csv);
  expect(report.counts).toMatchObject({ mismatch: 0, unchecked: 1 });
  expect(JSON.parse(stdout).counts).toEqual(report.counts);
});

describe('rows that we read by a guess', () => {
  const archived = ({ hash }, { game, state, ...bet }) =>
    enveloped({
      ...{ ...bet, type: 'casino', gameName: game, [`state${game}`]: state },
      ...{ nonce: Number(bet.id.slice(4)), clientSeed: 'mine', serverSeedHash: hash },
    });

  /** An honest round, a win that is called a loss, and a win that is paid half. */
  async function played() {
    const table = await OriginalsTable.open('rows');
    const bets = [];
    for (const twist of [(bet) => bet, stolen.reply, keepsHalf.reply]) {
      while (table.deal('tarot').multiplier <= 1) table.nonce++;
      const reply = (bet) => ({ ...twist(bet), nonce: table.nonce });
      bets.push(reply(await table.bet('tarot', { reply })));
    }
    const { writeSelection } = await table.rig.pages.loadOverview();
    const csv = (await collect(writeSelection({ search: '', limit: 2 }, 'all'))).join('');
    return { table, files: { csv, archive: JSON.stringify(bets.map((bet) => archived(table, bet))) } };
  }

  async function verified({ serverSeed }, file) {
    const { stdout } = await command(['verify', '-', '--json', '--server-seed', serverSeed], file);
    return JSON.parse(stdout).counts;
  }

  test.each(['archive', 'csv'])('match and do not accuse, in the command or the log: %s', async (kind) => {
    const { table, files } = await played();
    const rig = await Rig.start();
    await rig.import(files[kind]);
    await rig.ask('paste-seeds', { seeds: [table.serverSeed] });
    const session = await rig.session(table.hash);
    expectNoAccusation(session);
    expect(statesOf(session, 'tarot')).toEqual(['match', 'method-unconfirmed', 'terms-differ']);
    expect(await verified(table, files[kind])).toEqual(session.report.counts);
    expect((await rig.recheck(table.hash)).result.report.counts).toEqual(session.report.counts);
  });

  test("accuse in a player's own sheet", async () => {
    const { table, files } = await played();
    expect(await verified(table, files.csv.replaceAll('waiting', ''))).toMatchObject({ mismatch: 2 });
  });

  test('do not overrule a recorded reply', async () => {
    const table = await OriginalsTable.open('rows and replies');
    await table.bets('diamonds', 10);
    const bet = withState(({ hand }) => ({ hand: hand.toSorted() }))(await table.bet('diamonds'));
    await table.rig.import(JSON.stringify([archived(table, bet)]));
    expect(distinct(statesOf(await table.reveal()))).toEqual(['match']);
  });
});
