import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { withSignatures } from '../../../src/core/chains/beacon-signatures.ts';
import { placeHash } from '../../../src/core/chains/derive.ts';
import { roundsBefore } from '../../../src/core/chains/earlier-rounds.ts';
import { judgeCrashRounds } from '../../../src/core/chains/judge.ts';
import { knownLinks } from '../../../src/core/chains/known-links.ts';
import { LINK_SPACING } from '../../../src/core/chains/source.ts';
import { advance, isOver, MAX_WALK, startOf, walked, withWalksDone } from '../../../src/core/chains/walk.ts';
import { Walker } from '../../../src/core/chains/walker.ts';
import { SITE_RULES } from '../../../src/sites/rules.ts';
import { QUOTED_CRASH } from '../../sites/published.ts';
import { before, chain, dealt } from './oracle.ts';

const ruleOf = (site) => SITE_RULES[site].games.crash;
const saltsOf = (site) => ruleOf(site).crash.salts.map(({ salt }) => salt);
const [STAKE, STAKE_US] = saltsOf('stake');
const BC = saltsOf('bcgame').at(-1);
const [GAMDOM] = saltsOf('gamdom');
const GAME_1000 = '2e0566335ba562b6d4a111669613928d4df5e6cf880493b49a7e5bd8edf462b1';
const TODAY = 9_700_000;

/** Stake's real games up to 1,000. */
const real = (count) => chain('stake', STAKE, 1001 - count, count, GAME_1000);
const walker = new Walker();
const judge = (rounds) => walker.finish(judgeCrashRounds(ruleOf(rounds[0].site), rounds));
const atOnce = (rounds) => withWalksDone(judgeCrashRounds(ruleOf(rounds[0].site), rounds)).value;
const states = (answers) => answers.map(({ result }) => result.state);
const links = (answers) => answers.map(({ link }) => link);
const all = (values) => [...new Set(values)];
const early = (round) => ({ ...round, outcome: { result: round.outcome.result + 1 } });
const withSalt = (salt) => (round) => ({ ...round, params: { salt } });
const unnumbered = ({ round: _, ...rest }) => rest;
const changed = (rounds, at, change) => rounds.with(at, change(rounds.at(at)));

describe('the walk', () => {
  it('agrees with createHash, however it is sliced', () => {
    const agrees = fc.property(
      fc.constantFrom('text', 'bytes'),
      fc.nat(60),
      fc.integer({ min: 1, max: 20 }),
      (step, limit, slice) => {
        const walk = { from: GAME_1000, step, limit, targets: [] };
        let state = startOf(walk);
        while (!isOver(walk, state)) state = JSON.parse(JSON.stringify(advance(walk, state, slice)));
        expect(state).toEqual({ steps: limit, hash: before(GAME_1000, limit, step) });
      },
    );
    fc.assert(agrees, { seed: 2, numRuns: 60 });
  });

  it('stops at a target, not at one that only starts alike, and never goes on for ever', () => {
    const targets = [before(GAME_1000, 3).slice(0, 8).padEnd(64, '0'), before(GAME_1000, 9)];
    const walk = { from: GAME_1000, step: 'text', limit: Number.POSITIVE_INFINITY, targets };
    expect(advance(walk, startOf(walk), 100).steps).toBe(9);
    expect(isOver(walk, { steps: MAX_WALK, hash: GAME_1000 })).toBe(true);
  });

  it('goes on after a cancel, is not done twice, and keeps to its budget', async () => {
    const seen = [];
    const onSlice = (steps) => {
      if (seen.push(steps) === 1) throw new Error('Cancelled');
    };
    const own = new Walker({ onSlice, budget: 60_000 });
    const to = (limit) => own.finish(walked({ from: GAME_1000, step: 'text', limit, targets: [] }));
    await expect(to(45_000)).rejects.toThrow('Cancelled');
    expect([await to(45_000), await to(45_000)].map(({ steps }) => steps)).toEqual([45_000, 45_000]);
    expect((await to(41_000)).hash).toBe(before(GAME_1000, 41_000));
    expect(await to(100_000)).toBeUndefined();
    expect(seen).toEqual([20_000, 40_000, 45_000, 41_000]);
  });
});

describe('the known links', () => {
  const chains = Object.values(SITE_RULES).flatMap(({ games }) => games.crash?.crash.chains ?? []);
  const gaps = chains.flatMap((one) =>
    knownLinks(one)
      .slice(1)
      .map((link, at) => [knownLinks(one)[at], link, one.step]),
  );

  it('are close together', () => {
    expect(Math.max(...gaps.map(([a, b]) => b.round - a.round))).toBe(LINK_SPACING);
  });

  it('each lead to the one before', { tags: ['release'], timeout: 300_000 }, () => {
    for (const [a, b, step] of gaps) expect(before(b.hash, b.round - a.round, step)).toBe(a.hash);
  });
});

describe('a salt', () => {
  const stale = chain('bcgame', 'a new salt', TODAY, 8);

  it('that may be stale never accuses, at any site', () => {
    const starts = { stake: 8_000_000, bcgame: TODAY, gamdom: 12_500_000, roobet: 1 };
    for (const [site, first] of Object.entries(starts)) {
      const rounds = chain(site, 'a new salt', first, 8);
      for (const answers of [atOnce(rounds), atOnce(rounds.map(unnumbered))]) {
        expect(states(answers)).not.toContain('mismatch');
        expect(all(links(answers))).toEqual(['linked']);
      }
    }
  });

  it('accuses where it is confirmed for the number, or came with the round', () => {
    expect(states(atOnce([early(real(1)[0])]))).toEqual(['mismatch']);
    expect(states(atOnce([early(withSalt('a new salt')(stale[0]))]))).toEqual(['mismatch']);
  });

  it('accuses once enough other rounds of the chain have shown it to hold', () => {
    const rounds = changed(chain('bcgame', BC, TODAY, 8), 1, early);
    expect(states(atOnce(rounds.slice(0, 2)))).toEqual(['match', 'salt-unknown']);
    expect(atOnce(rounds)[1].result).toMatchObject({ state: 'mismatch', saltFrom: 'record' });
    const [last] = atOnce([...chain('bcgame', BC, TODAY - 8, 8), ...stale]).slice(-1);
    expect([last.result.state, last.link]).toEqual(['salt-unknown', 'linked']);
  });

  it("does not accuse where it is an earlier period's, written beside a later round", () => {
    const old = withSalt(saltsOf('bcgame').at(-2));
    const rounds = [chain('bcgame', BC, TODAY, 1)[0], stale[0]];
    expect(rounds.flatMap((round) => states(atOnce([old(round)])))).toEqual(['salt-differs', 'salt-unknown']);
  });

  it('carries over from the rounds that name it', () => {
    expect(all(states(atOnce(changed(stale, 0, withSalt('a new salt')))))).toEqual(['match']);
  });

  it('gives no match if it is picked for a round', () => {
    const picked = (round, salt) => ({
      ...withSalt(salt)(round),
      outcome: { result: dealt(round.site, round.serverSeed, salt) },
    });
    const each = stale.map((round) => picked(round, `salt ${round.round}`));
    for (const rounds of [each, each.map(unnumbered), [picked(real(1)[0], 'picked')]])
      expect(all(states(atOnce(rounds)))).toEqual(['salt-differs']);
    const one = changed(stale.map(withSalt('a new salt')), 3, (round) => picked(round, 'picked'));
    expect(states(atOnce(one)).filter((state) => state !== 'match')).toEqual(['salt-differs']);
  });

  it("is stake.us's own there, whose chain has no known end", () => {
    const rounds = chain('stake', STAKE_US, 990, 6);
    for (const told of [
      rounds,
      rounds.map(withSalt(STAKE_US)),
      rounds.map((round) => ({ ...round, host: 'stake.us' })),
    ]) {
      const answers = atOnce(told);
      expect(all([...states(answers), ...answers.map(({ end }) => end)])).toEqual(['match', 'unknown']);
    }
    expect(states(atOnce(rounds.slice(0, 1)))).toEqual(['salt-unknown']);
  });

  it("follows bustabit's periods to the round", () => {
    const [first, , third] = saltsOf('bustabit');
    const at = (round, salt) =>
      states(
        atOnce([
          {
            site: 'bustabit',
            round,
            serverSeed: GAME_1000,
            params: {},
            outcome: { result: dealt('bustabit', GAME_1000, salt) },
          },
        ]),
      )[0];
    const numbers = [9_999_999, 10_000_000, 10_000_001, 12_279_450, 12_279_451];
    expect(numbers.map((round) => at(round, first))).toEqual([
      'match',
      'match',
      'salt-unknown',
      'salt-unknown',
      'mismatch',
    ]);
    expect(numbers.map((round) => at(round, third))).toEqual([
      'mismatch',
      'salt-unknown',
      'salt-unknown',
      'salt-unknown',
      'match',
    ]);
  });
});

describe('links', () => {
  it('hold for any rounds of an honest chain, in any order, with repeats and with or without numbers', () => {
    const rounds = real(60);
    const picks = fc.array(fc.tuple(fc.nat(59), fc.boolean()), { minLength: 2, maxLength: 12 });
    const holds = fc.asyncProperty(picks, async (some) => {
      const answers = await judge(
        some.map(([at, isNumbered]) => (isNumbered ? rounds[at] : unnumbered(rounds[at]))),
      );
      const link = all(some.map(([at]) => at)).length > 1 ? 'linked' : 'alone';
      expect(answers.map((one) => [one.result.state, one.link, one.end, one.round])).toEqual(
        some.map(([at]) => ['match', link, 'reached', 941 + at]),
      );
    });
    return fc.assert(holds, { seed: 4, numRuns: 40 });
  });

  it.each([
    ['stake', STAKE, real(5)],
    ['bcgame', BC, chain('bcgame', BC, TODAY, 5)],
    ['gamdom', GAMDOM, chain('gamdom', GAMDOM, 12_500_000, 5)],
  ])('break at a round of %s that was swapped for another honest-looking one', (site, salt, rounds) => {
    for (const at of [2, 4]) {
      const swapped = atOnce(
        changed(rounds, at, ({ round }) => chain(site, salt, round, 1, before('swapped'))[0]),
      );
      expect(all(states(swapped))).toEqual(['match']);
      expect(links(swapped)).toEqual(rounds.map((_, place) => (place === at ? 'broken' : 'linked')));
    }
  });

  it('break where numbers say another distance, or one number has two hashes', () => {
    const rounds = chain('bcgame', BC, TODAY, 2);
    for (const round of [TODAY, TODAY + 2])
      expect(links(atOnce([rounds[0], { ...rounds[1], round }]))).toContain('broken');
  });

  it('do not break across a known or possible change of chain', async () => {
    const quoted = (site) => QUOTED_CRASH.filter((round) => round.site === site);
    const pairs = [
      [...chain('gamdom', GAMDOM, 12_100_000, 2), ...chain('gamdom', GAMDOM, 12_100_002, 2)],
      [...chain('bcgame', saltsOf('bcgame').at(-2), 9_614_370, 2), ...chain('bcgame', BC, 9_614_372, 2)],
      [...chain('bcgame', BC, TODAY, 2), ...chain('bcgame', 'next', TODAY + 2, 2).map(withSalt('next'))],
      [...chain('bcgame', BC, TODAY, 2), ...chain('bcgame', BC, TODAY + 5000, 2)],
      quoted('gamdom'),
    ];
    for (const rounds of pairs) expect(all(links(await judge(rounds)))).toEqual(['linked']);
  });
});

describe('the published end', () => {
  it('is missed by a chain that has its numbers and is another', () => {
    const answers = atOnce(chain('stake', STAKE, 500, 3));
    expect(all([...states(answers), ...links(answers), ...answers.map(({ end }) => end)])).toEqual([
      'match',
      'linked',
      'missed',
    ]);
  });

  it("is reached by Gamdom's old chain and unknown for its new one, with or without numbers", async () => {
    const rounds = QUOTED_CRASH.filter(({ site }) => site === 'gamdom');
    for (const told of [rounds, rounds.map(unnumbered)])
      expect((await judge(told)).map(({ end }) => end)).toEqual(['reached', 'reached', 'unknown', 'unknown']);
  });

  it('waits for one walk, from the nearest known link, for all rounds of a run', () => {
    const { value, pending } = withWalksDone(judgeCrashRounds(ruleOf('stake'), QUOTED_CRASH.slice(0, 3)));
    expect([all(value.map(({ end }) => end)), pending.map(({ limit }) => limit)]).toEqual([
      ['not-walked'],
      [2154],
    ]);
  });
});

describe('bets without a hash', () => {
  const betOn = ({ site, round, outcome }) => ({
    ...{ site, round, params: { target: 2, salt: STAKE }, readByGuess: true },
    ...{ amount: '1', payout: outcome.result >= 2 ? '2' : '0' },
  });
  const bets = real(41).slice(0, 40).map(betOn);
  const later = (serverSeed, round) => ({ site: 'stake', serverSeed, round, params: {}, isSupplied: true });
  const won = bets.findIndex(({ payout }) => payout === '2');
  const robbed = changed(bets, won, (bet) => ({ ...bet, payout: '0' }));
  const outcomes = async (some, hash) =>
    (await judge([...some, hash]))
      .slice(0, -1)
      .map(({ result, payout }) => `${result.state} ${payout.status}`);

  it('wait, and match under a later hash with its number, a wrong one or none', async () => {
    expect(all(states(atOnce(bets)))).toEqual(['waiting']);
    for (const round of [1000, 999, undefined])
      expect(all(await outcomes(bets, later(GAME_1000, round)))).toEqual(['match match']);
  });

  it('accuse only where the others show that they are placed rightly', async () => {
    expect((await outcomes(robbed, later(GAME_1000)))[won]).toBe('outcome-not-seen short');
    expect(await outcomes([robbed[won]], later(GAME_1000))).toEqual(['round-guessed not-checked']);
    const shifted = bets.map((bet) => ({ ...bet, round: bet.round - 1 }));
    expect(all(await outcomes(shifted, later(GAME_1000))).sort()).toEqual([
      'match match',
      'round-guessed not-checked',
    ]);
  });

  it('go on waiting under a hash that is earlier, or not on the chain', async () => {
    expect(all(await outcomes(bets, later(before(GAME_1000, 500))))).toEqual(['waiting not-checked']);
    const foreign = [...bets, later(before('foreign'), 1000)];
    const offChain = withWalksDone(judgeCrashRounds(ruleOf('stake'), foreign), ({ limit }) => ({
      steps: limit,
      hash: before('nowhere'),
    })).value;
    expect(all(states(offChain.slice(0, -1)))).toEqual(['waiting']);
    expect(offChain.at(-1)).toMatchObject({ isUsed: false, end: 'unknown' });
    expect(all(states(atOnce([...bets, ...chain('stake', STAKE, 1000, 1)]).slice(0, -1)))).toEqual([
      'waiting',
    ]);
  });
});

it('lists the rounds before a hash, back to the first of its chain, and finds its number', async () => {
  const listed = roundsBefore(ruleOf('stake'), { serverSeed: GAME_1000, params: {} }, 2000);
  expect(listed.map(({ result }) => result)).toEqual(
    real(1000)
      .map(({ outcome }) => outcome.result)
      .reverse(),
  );
  expect(
    await walker.finish(placeHash(ruleOf('stake'), { serverSeed: GAME_1000.toUpperCase(), params: {} })),
  ).toBe(1000);
});

it("holds each beacon against drand's key, so that two cannot be swapped", () => {
  const rounds = QUOTED_CRASH.filter(({ site }) => site === 'duel');
  const beacons = (some) =>
    withSignatures(some, atOnce(some)).map(({ beacon, result }) => `${beacon} ${result.state}`);
  const naming = (round, drandRound) => ({ ...round, params: { ...round.params, drandRound } });
  const swapped = rounds.map((round, at) => naming(round, rounds[1 - at].params.drandRound));
  expect(beacons([...rounds, naming(rounds[0], undefined)])).toEqual([
    'signed match',
    'signed match',
    'not-verified match',
  ]);
  expect(beacons([...swapped, rounds[0]])).toEqual(['unsigned match', 'unsigned match', 'signed match']);
});
