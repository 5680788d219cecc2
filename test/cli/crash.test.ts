import { describe, expect, it } from 'vitest';
import { SITE_RULES, StatedTally } from '../../src/index.ts';
import { before, chain } from '../core/chains/oracle.ts';
import { QUOTED_CRASH } from '../sites/published.ts';
import { command, DICE, file } from './command.ts';

const SALT = SITE_RULES.stake.games.crash.crash.salts[0].salt;
const GAME_1000 = '2e0566335ba562b6d4a111669613928d4df5e6cf880493b49a7e5bd8edf462b1';
const REAL = chain('stake', SALT, 971, 30, GAME_1000);

const lines = (rounds) => rounds.map((round) => `${JSON.stringify(round)}\n`).join('');
const verify = (input, ...flags) =>
  command(['verify', '-', ...flags], Array.isArray(input) ? lines(input) : input);
const codes = ({ findings }) => findings.map(({ code }) => code);

it('keeps the three answers apart, and the rounds in the order of the file', async () => {
  const duel = QUOTED_CRASH.find(({ site }) => site === 'duel');
  const { code, json } = await verify([REAL[0], DICE, REAL[5], duel], '--json');
  const onChain = {
    verdict: 'match',
    crash: { result: 'follows', link: 'linked', end: 'reached', salt: 'confirmed' },
  };
  const alone = {
    verdict: 'match',
    crash: { result: 'follows', link: 'no-chain', end: 'no-chain', beacon: 'signed' },
  };
  expect([code, json().rounds]).toEqual([0, [onChain, { verdict: 'match' }, onChain, alone]]);
  expect(json().crash).toMatchObject({ results: { follows: 3 }, links: { linked: 2 }, ends: { reached: 2 } });
  const bcgame = QUOTED_CRASH.filter(({ site }) => site === 'bcgame').slice(0, 2);
  expect((await verify(bcgame)).stdout).toMatch(
    /from the hash\? Yes\.\n.*linked\? Yes\.\n.*end\? Unknown: we know of no end/,
  );
});

it('exits with 1 for a broken chain, also across files, and only warns of one that misses its end', async () => {
  const other = chain('stake', SALT, 972, 2);
  const broken = await command([
    'verify',
    file('a.jsonl', lines(REAL.slice(0, 1))),
    file('b.jsonl', lines(other)),
    '--json',
  ]);
  expect([broken.code, broken.json().findings[0]]).toMatchObject([
    1,
    { code: 'chain-broken', count: 1, data: { steps: 1, number: 972 }, refs: [{ round: 1 }] },
  ]);
  const missed = await verify(other, '--json');
  expect([missed.code, codes(missed.json())[0]]).toEqual([0, 'chain-unanchored']);
});

it("finds the same in the library's tally", () => {
  const tally = new StatedTally(SITE_RULES);
  for (const round of [REAL[0], { ...REAL[2], round: 972 }]) tally.add(round);
  expect(codes(tally.report())).toContain('chain-broken');
});

it('says what a round that crashed early cost', async () => {
  const round = REAL.find(({ outcome }) => outcome.result > 2);
  const { code, json } = await verify(
    [{ ...round, params: { target: 2 }, outcome: { result: 1.5 }, amount: 3, payout: 0 }],
    '--json',
  );
  expect([code, json().owed.amounts[0].owed]).toEqual([1, '6']);
});

it.each([
  [{ serverSeed: GAME_1000.slice(1) }, /Line 1.*64 hex digits. It has 63/is],
  [{ serverSeed: `${GAME_1000}00` }, /64 hex digits/],
  [{ round: 10_000_001 }, /beyond the chain/],
  [{ site: 'gamdom', round: 9e15 }, /beyond the chain/],
  [{ round: -1 }, /"round"/],
  [{ site: 'duel', params: { beacon: 'abc' } }, /96 hex digits/],
])('refuses %j', async (change, message) => {
  expect(await verify([{ ...REAL[0], ...change }])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(message),
  });
});

it.each([
  ['Site,Game,Round,Server Seed,Result', 'stake,crash,'],
  ['Game ID;Hash;Crash Point', ''],
  ['Game number,Game hash,Result', ''],
])('reads a table of %s', async (header, start) => {
  const comma = header.includes(';') ? ';' : ',';
  const rows = REAL.slice(0, 3).map(
    ({ round, serverSeed, outcome }) => start + [round, serverSeed, `${outcome.result}x`].join(comma),
  );
  const { code, json } = await verify(
    [header, ...rows, ''].join('\n'),
    '--site',
    'stake',
    '--game',
    'crash',
    '--json',
  );
  expect([code, json().crash.ends, json().unusedColumns]).toEqual([0, { reached: 3 }, []]);
});

it('reads the names that crash sites use in a line of JSON, and stake.us by its address', async () => {
  const { round, serverSeed: hash, outcome } = REAL[0];
  const flat = {
    site: 'stake',
    game: 'crash',
    gameNumber: round,
    hash,
    crashPoint: outcome.result,
    cashoutAt: 1000,
    amount: 1,
    payout: 0,
  };
  expect((await verify([flat], '--json')).json().rounds).toMatchObject([
    { verdict: 'match', payout: 'match', crash: { end: 'reached' } },
  ]);
  expect((await verify([{ ...flat, site: 'stake.us' }], '--json')).json().rounds[0].reason).toBe(
    'salt-unknown',
  );
});

it('takes a multiplier for a cash-out by hand where the payout bears it out, and alone for the result', async () => {
  const round = REAL.find(({ outcome }) => outcome.result > 2);
  const bet = { ...round, params: { target: 2 }, amount: 2, payout: 3 };
  const history = { ...round, outcome: undefined, multiplier: round.outcome.result };
  const { json, stderr } = await verify(
    [{ ...bet, multiplier: 1.5 }, { ...bet, multiplier: 2 }, bet, history],
    '--json',
  );
  expect(json().rounds.map(({ verdict }) => verdict)).toEqual(['match', 'mismatch', 'mismatch', 'match']);
  expect(stderr).toContain('cash-out by hand');
});

it("lets neither the player's client seed nor a supplied seed accuse", async () => {
  const { round: _, ...unnumbered } = REAL[0];
  const [salted] = chain('stake', 'salt', 1, 1);
  const rounds = [
    { ...unnumbered, clientSeed: 'mine' },
    { ...salted, round: undefined, clientSeed: 'salt' },
  ];
  expect((await verify(rounds)).code).toBe(0);
  const duel = { ...QUOTED_CRASH.find(({ site }) => site === 'duel'), serverSeedHash: undefined };
  const supplying = (seed) => verify([{ ...duel, serverSeed: undefined }], '--server-seed', seed);
  expect([(await supplying(duel.serverSeed)).code, (await supplying(GAME_1000)).code]).toEqual([0, 3]);
});

it("holds Gamdom's true return against its claim", async () => {
  const round = QUOTED_CRASH.find(({ site }) => site === 'gamdom');
  const { json } = await verify(
    [2, 10].map((target) => ({ ...round, params: { target }, amount: 1, payout: target === 2 ? 2 : 0 })),
    '--json',
  );
  expect(json().returns).toMatchObject([{ lowest: expect.closeTo(97.21), highest: expect.closeTo(98) }]);
  expect(codes(json())).toContain('return-below-claim');
});

describe("the crash bets of Stake's archive", () => {
  const bets = REAL.slice(0, -1).map(({ round, outcome }) => {
    const won = outcome.result >= 2;
    const paid = {
      result: won ? 'autocashout' : 'busted',
      payout: won ? 0.2 : 0,
      payoutMultiplier: won ? 2 : 0,
    };
    return {
      type: 'crash',
      gameName: 'crash',
      id: `b${round}`,
      seedNumber: round,
      seed: SALT,
      cashoutAt: 2,
      amount: 0.1,
      currency: 'usdt',
      ...paid,
    };
  });
  const archive = (some) => JSON.stringify(some.map((data) => ({ id: data.id, data })));
  const won = bets.findIndex(({ payout }) => payout > 0);

  it('wait for a later hash', async () => {
    expect(await verify(archive(bets))).toMatchObject({
      code: 3,
      stdout: expect.stringContaining('29 crash bets are waiting'),
    });
    const earlier = await verify(archive(bets), '--server-seed', before(GAME_1000, 100));
    expect(earlier).toMatchObject({
      code: 3,
      stderr: expect.stringContaining('not the hash of a later round'),
    });
  });

  it('are checked by a flag or by a round of another file, also one that was cashed out by hand', async () => {
    const byHand = bets.with(won, { ...bets[won], result: 'cashout', payout: 0.15, payoutMultiplier: 1.5 });
    const later = file('later.jsonl', lines([{ ...REAL.at(-1), round: undefined }]));
    for (const flags of [
      ['--server-seed', GAME_1000],
      ['--server-seed', GAME_1000, '--round', '1,000'],
      [later],
    ])
      expect(await verify(archive(byHand), ...flags)).toMatchObject({ code: 0, stderr: '' });
  });

  it('show a cash-out that was dropped', async () => {
    const dropped = bets.with(won, { ...bets[won], result: 'busted', payout: 0, payoutMultiplier: 0 });
    const { code, json } = await verify(archive(dropped), '--server-seed', GAME_1000, '--json');
    expect([code, codes(json())[0], json().owed.amounts[0].owed]).toEqual([1, 'payout-mismatch', '0.2']);
  });
});

it('explains a round from its hash alone, and names no later one', async () => {
  const { outcome, serverSeed } = REAL.at(-2);
  const { code, stdout } = await command([
    'explain',
    'stake',
    'crash',
    '--server-seed',
    serverSeed,
    '--result',
    `${outcome.result}`,
  ]);
  expect([code, stdout]).toEqual([0, expect.stringMatching(/published end\? Yes.*It is game 999\./s)]);
  expect(stdout).not.toContain(GAME_1000);
});

describe('a careless file', () => {
  const OWN = 'a salt of its own';

  it('checks a table of game numbers and results by a later hash', async () => {
    const table = `Game ID,Result\n${REAL.map(({ round, outcome }) => `${round},${outcome.result}x\n`).join('')}`;
    const flags = ['--site', 'stake', '--game', 'crash', '--json'];
    expect((await verify(table, ...flags)).json().counts.waiting).toBe(30);
    expect((await verify(table, ...flags, '--server-seed', GAME_1000)).json().counts.match).toBe(30);
  });

  it('takes a seed that is the salt for the salt, and the hash beside it for the round', async () => {
    const rounds = REAL.map((one) => ({ ...one, serverSeed: SALT, serverSeedHash: one.serverSeed }));
    expect((await verify(rounds, '--json')).json().counts.match).toBe(30);
  });

  it('refuses a supplied hash that is none, and names its fault', async () => {
    const waiting = [{ ...REAL[0], serverSeed: undefined }];
    const short = await verify(waiting, '--server-seed', GAME_1000.slice(1));
    expect([short.code, short.stderr]).toEqual([2, expect.stringMatching(/It has 63 characters/)]);
    expect((await verify(waiting, '--server-seed', `O${GAME_1000.slice(1)}`)).stderr).toMatch(/It has "O"/);
  });

  it('takes the salt of a lone round of another chain, and not of one on the known chain', async () => {
    const salted = (hash?) =>
      chain('stake', OWN, 1000, 1, hash).map((one) => ({ ...one, params: { salt: OWN } }));
    const elsewhere = await verify(salted(), '--json');
    expect([elsewhere.code, codes(elsewhere.json())[0]]).toEqual([0, 'chain-unanchored']);
    expect((await verify(salted(GAME_1000), '--json')).json().rounds[0].reason).toBe('salt-differs');
  });

  it('lets no round match by luck under a salt that the rest of its chain fails', async () => {
    const rounds = chain('bcgame', OWN, 9_900_000, 300).map((one) => ({ ...one, params: {} }));
    const old = SITE_RULES.bcgame.games.crash.crash.salts.at(-1).salt;
    rounds[7].outcome = chain('bcgame', old, 1, 1, rounds[7].serverSeed)[0].outcome;
    expect((await verify(rounds, '--json')).json().counts).toMatchObject({ match: 0, unchecked: 300 });
  });

  it("tells Gamdom's 98% against its 99% without a win", async () => {
    const [round] = QUOTED_CRASH.filter(({ site, outcome }) => site === 'gamdom' && outcome.result < 2);
    const { json } = await verify([{ ...round, params: { target: 2 } }], '--json');
    expect(json().findings[0]).toMatchObject({
      code: 'return-below-claim',
      data: { percent: 98, claim: '99' },
    });
  });

  it("tells an archive's win that was paid short, although its game number is a guess", async () => {
    const { round } = REAL.find(({ outcome }) => outcome.result > 2);
    const data = { type: 'crash', gameName: 'crash', id: 'a', seedNumber: round, seed: SALT, cashoutAt: 2 };
    const paid = { amount: 1, payout: 1.5, payoutMultiplier: 2, result: 'autocashout', currency: 'usdt' };
    const archive = JSON.stringify([{ id: 'a', data: { ...data, ...paid } }]);
    const { code, json } = await verify(archive, '--json', '--server-seed', GAME_1000);
    expect([code, codes(json())[0]]).toEqual([1, 'payout-mismatch']);
  });

  it('names the games between which a chain breaks', async () => {
    const { stdout } = await verify([REAL[0], ...chain('stake', SALT, 973, 1)]);
    expect(stdout).toMatch(/of game 973,.*of\sgame\s971,/s);
  });
});
