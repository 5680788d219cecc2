import { describe, expect, test } from 'vitest';
import { DUEL_ROUNDS } from './duel-rounds.ts';
import {
  BC_SALT,
  bcResult,
  chain,
  cut,
  openSourceResult,
  Page,
  STAKE_1000,
  settled,
  sha256,
  stakeResult,
} from './table.ts';

const STAKE = chain(STAKE_1000, 1000, (hash) => Math.fround(stakeResult(hash)));
const BC = chain(sha256('bc'), 400, bcResult, 9_700_000);
const winning = (rounds, from: number) => rounds.findIndex(({ result }, at) => at >= from && result > 2.1);
const losing = (rounds, from: number) => rounds.findIndex(({ result }, at) => at >= from && result < 1.9);

/** BC.Game's socket gives each round's number, hash and result as it ends. */
const onBcSocket = ({ number, revealed, result }) => ({ number, revealed, result });
const hashOf = ({ number, revealed }) => ({ number, revealed });
function playAtBc(page: Page, rounds, from: number, count: number) {
  for (let at = from; at < from + count; at++) {
    const tell = page.bet({ number: rounds[at].number }, 2, onBcSocket(rounds[at - 1]));
    page.show(onBcSocket(rounds[at]));
    tell(settled(2, rounds[at].result));
  }
  page.show(onBcSocket(rounds[from + count]));
  return page;
}

/** Stake's socket has ids and results, and its history window the hashes. Neither has a number. */
const onStakeSocket = ({ roundId, after, result }) => ({ roundId, after, result });
const history = (rounds, newest: number) =>
  rounds
    .slice(newest - 49, newest + 1)
    .map(({ number: _, ...round }) => round)
    .reverse();
function betAtStake(page: Page, rounds, at: number, settlement = settled(2, rounds[at].result)) {
  const tell = page.bet({ roundId: rounds[at].roundId }, 2);
  if (settlement) tell(settlement);
  for (const round of rounds.slice(at, at + 9)) page.show(onStakeSocket(round));
  return page;
}
const changed = (rounds, at: number, change) => rounds.with(at, { ...rounds[at], ...change });

describe('at BC.Game', () => {
  test('honest play matches, and says that the end of the chain is unknown', async () => {
    const sitting = await playAtBc(new Page('bcgame'), BC, 10, 8).sitting();
    expect(sitting).toMatchObject({ verdict: 'match', rounds: 8, codes: [] });
    expect(sitting.sitting).toMatchObject({
      links: { held: 9, broken: 0, gaps: 0 },
      end: 'unknown',
      salt: { standing: 'shown' },
    });
  });

  test('an early crash accuses once the salt has shown to hold, and is priced', async () => {
    const at = winning(BC, 15);
    const sitting = await playAtBc(new Page('bcgame'), changed(BC, at, { result: 1.2 }), at - 6, 8).sitting();
    expect(sitting).toMatchObject({ verdict: 'mismatch', codes: ['outcome-mismatch'], counts: { match: 7 } });
    expect(sitting.owed.amounts).toMatchObject([{ owed: '20' }]);
  });

  test('a lone early crash is unchecked, until another sitting shows the salt to hold', async () => {
    const at = winning(BC, 15);
    const page = playAtBc(new Page('bcgame'), changed(BC, at, { result: 1.2 }), at, 1);
    expect(await page.sitting()).toMatchObject({ verdict: 'incomplete', states: ['salt-unknown'] });
    page.comeBack(3);
    const verdicts = (await playAtBc(page, BC, 300, 6).sittings()).map(({ verdict }) => verdict);
    expect(verdicts).toEqual(['mismatch', 'match']);
  });

  test('a new chain with a new salt in the middle of a sitting accuses nobody', async () => {
    const next = chain(sha256('next'), 400, (hash) => bcResult(hash, 'new salt'), 9_700_000);
    const sitting = await playAtBc(
      new Page('bcgame'),
      [...BC.slice(0, 20), ...next.slice(20)],
      10,
      20,
    ).sitting();
    expect(sitting).toMatchObject({ counts: { match: 10, mismatch: 0, unchecked: 10 } });
    expect(sitting.sitting.links).toMatchObject({ broken: 0, gaps: 1 });
  });

  test('a hash made up for one round breaks the chain, though its result follows from it', async () => {
    const revealed = sha256('made up');
    const rounds = changed(BC, 14, { revealed, result: bcResult(revealed) });
    const sitting = await playAtBc(new Page('bcgame'), rounds, 10, 8).sitting();
    expect(sitting).toMatchObject({ verdict: 'mismatch', codes: ['chain-broken', 'no-prior-commitment'] });
  });

  test('missed rounds are no break', async () => {
    const page = playAtBc(playAtBc(new Page('bcgame'), BC, 10, 3), BC, 60, 3);
    expect(await page.sitting()).toMatchObject({ verdict: 'match', rounds: 6 });
  });

  test('a bet before which no hash was seen is not plain green', async () => {
    const page = new Page('bcgame');
    const tell = page.bet({ number: BC[9].number }, 2);
    page.show(onBcSocket(BC[9]));
    tell(settled(2, BC[9].result));
    const { verdict, findings } = await playAtBc(page, BC, 10, 5).sitting();
    expect({ verdict, findings }).toMatchObject({
      verdict: 'warning',
      findings: [{ code: 'no-prior-commitment', count: 1 }],
    });
  });

  test('a salt for each round is not trusted', async () => {
    const page = new Page('bcgame');
    for (const [at, round] of BC.slice(10, 18).entries()) {
      const [salt, tell] = [`salt ${at}`, page.bet({ number: round.number }, 2, hashOf(BC[9 + at]))];
      const result = bcResult(round.revealed, salt);
      page.show({ ...onBcSocket(round), salt, result });
      tell(settled(2, result));
    }
    expect(await page.sitting()).toMatchObject({
      counts: { match: 0 },
      codes: ['salt-changed'],
      sitting: { salt: { standing: 'changing' } },
    });
  });

  test.each([
    ['for one round', (at) => at === 14, ['salt-changed']],
    ['once, for good', (at) => at >= 14, []],
  ])('a salt that changes %s', async (_, isOther, codes) => {
    const page = new Page('bcgame');
    for (let at = 10; at < 19; at++) {
      const [salt, tell] = [
        isOther(at) ? 'other' : BC_SALT,
        page.bet({ number: BC[at].number }, 2, hashOf(BC[at - 1])),
      ];
      const result = bcResult(BC[at].revealed, salt);
      page.show({ ...onBcSocket(BC[at]), salt, result });
      tell(settled(2, result));
    }
    expect((await page.sitting()).codes).toEqual(codes);
  });

  test.each([
    [1.2, ['result-changed']],
    [2.5099, []],
  ])('a round of 2.50 under an unknown salt, which the history gives as %d', async (result, codes) => {
    const rounds = changed(
      chain(sha256('next'), 20, (hash) => bcResult(hash, 'new salt'), 9_700_000),
      12,
      { result: 2.5 },
    );
    const page = playAtBc(new Page('bcgame'), rounds, 10, 5);
    page.show({ ...onBcSocket(rounds[12]), result });
    expect((await page.sitting()).codes).toEqual(codes);
  });

  test('a bet whose end was missed is checked by the next hash', async () => {
    const page = playAtBc(new Page('bcgame'), BC, 10, 5);
    page.bet({ number: BC[16].number }, 2)(settled(2, BC[16].result));
    expect((await page.sitting()).sitting.awaitsHash).toBe(1);
    page.comeBack(2);
    page.show(onBcSocket(BC[300]));
    expect(await page.sitting()).toMatchObject({ verdict: 'match', rounds: 6 });
  });
});

describe('at Stake', () => {
  test('a bet waits for the history window, and is then held to the published end', async () => {
    const page = betAtStake(new Page('stake'), STAKE, 100);
    expect(await page.sitting()).toMatchObject({
      verdict: 'waiting',
      sitting: { awaitsHash: 1, end: 'waiting' },
    });
    page.show(...history(STAKE, 120));
    const sitting = await page.sitting();
    expect(sitting).toMatchObject({
      verdict: 'match',
      codes: [],
      sitting: { awaitsHash: 0, end: 'reached' },
    });
    expect(sitting.table.seeds.get(0)).toMatchObject({
      serverSeed: STAKE[100].revealed,
      shared: { number: 101 },
    });
    expect(page.stored()).toBe(11);
  });

  test('nothing is stored of rounds that the player only watches', () => {
    const page = new Page('stake');
    page.show(...history(STAKE, 120));
    expect(page.stored()).toBe(0);
  });

  test.each([
    ['honest', {}, 'match'],
    ['early', { result: 1.2345678 }, 'mismatch'],
  ])("the next day's history places an %s round by its neighbours", async (_, change, verdict) => {
    const at = winning(STAKE, 100);
    const page = betAtStake(new Page('stake'), changed(STAKE, at, change), at);
    page.comeBack(20);
    page.show(...history(STAKE, 900));
    expect(page.stored()).toBe(7);
    page.show(...history(STAKE, 990));
    expect(page.stored()).toBe(7);
    expect(await page.sitting()).toMatchObject({ verdict, states: [verdict] });
  });

  test('a round that the socket lost does not shift the bet to another hash', async () => {
    const rounds = [STAKE[100], { ...STAKE[102], after: STAKE[100].roundId }, ...STAKE.slice(103)];
    const page = betAtStake(new Page('stake'), rounds, 0);
    page.supply(STAKE[900].revealed);
    expect((await page.sitting()).counts.mismatch).toBe(0);
  });

  test('a pasted hash checks the bet, and a wrong one changes nothing', async () => {
    const page = betAtStake(new Page('stake'), STAKE, 100);
    page.supply(STAKE[50].revealed);
    expect(await page.sitting()).toMatchObject({
      verdict: 'waiting',
      codes: [],
      sitting: { supplied: 'missed' },
    });
    page.supply(STAKE[900].revealed);
    expect(await page.sitting()).toMatchObject({ verdict: 'match', codes: [] });
  });

  test('the history cannot hide what the socket showed', async () => {
    const at = winning(STAKE, 100);
    const page = betAtStake(new Page('stake'), changed(STAKE, at, { result: 1.2345678 }), at);
    page.show(...history(STAKE, at + 10));
    expect(await page.sitting()).toMatchObject({ verdict: 'mismatch', codes: ['outcome-mismatch'] });
  });

  test('a round that was skipped by both the socket and the list breaks the chain', async () => {
    const rounds = [...STAKE.slice(0, 100), { ...STAKE[101], after: STAKE[99].roundId }, ...STAKE.slice(102)];
    const page = betAtStake(new Page('stake'), rounds, 100);
    page.show(...history(rounds, 110));
    expect((await page.sitting()).codes).toEqual(['chain-broken']);
  });

  test.each([
    [1, []],
    [20, ['cash-out-ignored']],
  ])('a cash-out that is refused %i s before the crash', async (seconds, codes) => {
    const [page, round] = [new Page('stake'), losing(STAKE, 100)];
    const inRound = { roundId: STAKE[round].roundId };
    page.bet(inRound, 2);
    const sentAt = page.now;
    page.tell({ kind: 'unanswered', params: {}, step: 'cash-out', answer: 'refusal', inRound });
    page.now = sentAt + 1000 * seconds;
    page.show(onStakeSocket(STAKE[round]));
    page.show(...history(STAKE, round + 10));
    expect(await page.sitting()).toMatchObject({ codes, states: ['match'] });
  });

  test.each([
    ['while the socket stayed open', {}, [], ['win-untold']],
    ['after a reconnect', { after: undefined }, [], []],
    ['after a pause', {}, [{ kind: 'gap', reason: 'not-recording', inRound: {} }], []],
  ])('a win that is not announced %s', async (_, change, between, codes) => {
    const [page, first] = [new Page('stake'), winning(STAKE, 100)];
    const second = winning(STAKE, first + 1);
    const end = (round) => page.show({ ...onStakeSocket(round), seenAt: page.now });
    page.bet({ roundId: STAKE[first].roundId }, 2)(settled(2, STAKE[first].result));
    end(STAKE[first]);
    page.bet({ roundId: STAKE[second].roundId }, 2);
    page.tell(...between);
    end({ ...STAKE[second], ...change });
    page.show(...history(STAKE, second + 10));
    expect((await page.sitting()).codes.filter((code) => code !== 'recording-interrupted')).toEqual(codes);
  });

  const at = winning(STAKE, 100);
  const movedTarget = { payout: '15', params: { target: 1.5 }, cashOut: { at: 1.5 } };
  const cashOut = { game: 'crash', params: {}, step: 'cash-out' };
  test.each([
    ['reached and not paid', at, { payout: '0' }, 'mismatch', ['payout-mismatch']],
    ['paid short', at, { payout: '19', cashOut: { at: 2, by: 'auto' } }, 'mismatch', ['payout-mismatch']],
    [
      'taken early',
      at,
      { payout: '15', cashOut: { at: 1.5, by: 'auto' } },
      'mismatch',
      ['bet-changed', 'payout-mismatch'],
    ],
    [
      'settled at another target',
      at,
      { payout: '0', params: { target: 900 } },
      'mismatch',
      ['bet-changed', 'payout-mismatch'],
    ],
    [
      'taken by hand elsewhere',
      at,
      { payout: '15', cashOut: { at: 1.5, by: 'manual' } },
      'warning',
      ['terms-differ'],
    ],
    ['taken by hand', at, { payout: '15', cashOut: { at: 1.5 }, sent: cashOut }, 'match', []],
    [
      'taken by hand and paid short',
      at,
      { payout: '12', cashOut: { at: 1.5 }, sent: cashOut },
      'mismatch',
      ['payout-mismatch'],
    ],
    ['taken by hand, which moves its target', at, { ...movedTarget, sent: cashOut }, 'match', []],
    ['taken by hand elsewhere, which moves its target', at, movedTarget, 'warning', ['terms-differ']],
    ['taken by hand and called automatic', at, { ...settled(1.5, 2), sent: cashOut }, 'match', []],
    ['taken by hand between two hundredths', at, { payout: '12.371', sent: cashOut }, 'match', []],
    ['asked for too late', losing(STAKE, 100), { payout: '0', sent: cashOut }, 'match', []],
    ['reached and never told of', at, null, 'incomplete', []],
    ['lost and never told of', losing(STAKE, 100), null, 'match', []],
  ])('a cash-out that is %s', async (_, round, settlement, verdict, codes) => {
    const page = betAtStake(new Page('stake'), STAKE, round, settlement);
    page.show(...history(STAKE, round + 10));
    const sitting = await page.sitting();
    expect([sitting.verdict, sitting.codes.join()]).toEqual([verdict, codes.join()]);
  });
});

describe('at Duel', () => {
  test.each([
    ['an old beacon between two fresh ones', [5, -90, 5], [1]],
    ['a clock that is set back', [-200, -200, 5, 5], []],
    ['a clock that is set forward', [5, 5, -200, -200], []],
  ])('%s', async (_, secondsBeforeBeacon, old) => {
    const page = new Page('duel');
    for (const [at, seconds] of secondsBeforeBeacon.entries()) {
      const [roundId, drandRound] = [`${at}`, DUEL_ROUNDS[0].params.drandRound + 100 * at];
      page.now = DUEL_ROUNDS[0].beaconAt + 300_000 * at - 1000 * seconds;
      page.bet({ roundId }, 2);
      page.now += 5000;
      page.show({ roundId, ...DUEL_ROUNDS[0].params, drandRound });
    }
    const finding = (await page.sitting()).findings.find(({ code }) => code === 'beacon-before-bet');
    expect(finding?.refs.map(({ round }) => round) ?? []).toEqual(old);
  });

  test('a beacon that the page already had is old by any clock', async () => {
    const page = new Page('duel');
    page.now = DUEL_ROUNDS[0].beaconAt - 5000;
    for (const roundId of ['1', '2']) {
      page.bet({ roundId }, 2);
      page.show({ roundId, ...DUEL_ROUNDS[0].params });
    }
    const finding = (await page.sitting()).findings.find(({ code }) => code === 'beacon-before-bet');
    expect(finding?.refs.map(({ round }) => round)).toEqual([1]);
  });

  function play(
    { serverSeed, params, outcome, beaconAt },
    { early = 5000, commitment = undefined, change = {} } = {},
  ) {
    const page = new Page('duel');
    const hash = commitment ?? sha256(Buffer.from(serverSeed, 'hex'));
    page.now = beaconAt - early;
    const tell = page.bet({ roundId: '7' }, 2, { roundId: '7', commitment: hash });
    page.now += 20_000;
    page.show({ roundId: '7', ...params, revealed: serverSeed, ...outcome, ...change });
    tell(settled(2, outcome.result));
    return page.sitting();
  }

  test.each(DUEL_ROUNDS)('a real round matches', async (round) => {
    expect(await play(round)).toMatchObject({
      verdict: 'match',
      codes: [],
      sitting: { commits: 'per-round' },
    });
  });

  test.each([
    ['a seed that was not committed', { commitment: sha256('other') }, 'mismatch', ['seed-mismatch']],
    ['a clock that is minutes ahead', { early: -200_000 }, 'match', []],
    ['a beacon of an hour ago', { early: -3_600_000 }, 'warning', ['beacon-before-bet']],
    [
      "another round's beacon",
      { change: { drandRound: DUEL_ROUNDS[0].params.drandRound + 1 } },
      'warning',
      ['beacon-unsigned'],
    ],
  ])('%s', async (_, options, verdict, codes) => {
    expect(await play(DUEL_ROUNDS[0], options)).toMatchObject({ verdict, codes });
  });
});

describe('at a site that the player set up', () => {
  const OPEN = chain(sha256('open'), 100, openSourceResult);
  function play(rounds, count: number) {
    const page = new Page('crash.test');
    const shown = ({ roundId, revealed, result }) => ({ roundId, revealed, result });
    for (let at = 1; at <= count; at++) {
      const tell = page.bet({ roundId: rounds[at].roundId }, 2, shown(rounds[at - 1]));
      page.show(shown(rounds[at]));
      tell(settled(2, rounds[at].result));
    }
    return page.sitting();
  }

  test('a formula is trusted only once it has fitted beyond luck', async () => {
    expect(await play(OPEN, 1)).toMatchObject({ verdict: 'incomplete', states: ['method-unconfirmed'] });
    expect(await play(OPEN, 10)).toMatchObject({ verdict: 'match', rounds: 10 });
  });

  test('a round that fails a trusted formula is a warning', async () => {
    const rounds = changed(OPEN, winning(OPEN, 3), { result: 1.2 });
    expect(await play(rounds, 15)).toMatchObject({ verdict: 'warning', codes: ['method-disagrees'] });
  });

  test('a fresh hash for each round is never green', async () => {
    const rounds = OPEN.map((round, at) => {
      const revealed = sha256(`fresh ${at}`);
      return { ...round, revealed, result: cut(openSourceResult(revealed) + 1e-9) };
    });
    const { verdict, findings } = await play(rounds, 10);
    expect({ verdict, findings }).toMatchObject({
      verdict: 'warning',
      findings: [{ code: 'no-prior-commitment', count: 10 }],
    });
  });
});
