import fc from 'fast-check';
import Crash from 'provably-fair-verifier/Games/Crash.js';
import { describe, expect, it } from 'vitest';
import { beaconTime } from '../../../src/core/chains/beacon.ts';
import { crash } from '../../../src/core/games/crash.ts';
import { Stream } from '../../../src/core/schemes/stream.ts';
import { checkRound, explainRound, SITE_RULES, verifyRound } from '../../../src/index.ts';
import { COLLECTED_CRASH, QUOTED_CRASH } from '../../sites/published.ts';
import { before, dealt, HUNDREDTHS, resultOf } from './oracle.ts';

const hex = (length) =>
  fc.uint8Array({ minLength: length, maxLength: length }).map((b) => Buffer.from(b).toString('hex'));
const NAMES = Object.keys(HUNDREDTHS);
const placeOf = (name) => (name === 'slide' ? { site: 'stake', game: name } : { site: name, game: 'crash' });
const ruleOf = (name) => SITE_RULES[placeOf(name).site].games[placeOf(name).game];
const stateOf = (round) => checkRound(SITE_RULES[round.site], round).state;
const shown = (round, result) => ({ ...round, outcome: { result } });
const quoted = (site, number) => QUOTED_CRASH.find((round) => round.site === site && round.round === number);

/** What a site's formula makes of a digest that no known hash gives. */
function fromDigest(name, digest) {
  const { numbers, draw } = ruleOf(name).variants[0].spec({});
  const spec = {
    digest: { hash: 'sha256', message: '{server}', hexMessage: true, unhashed: true },
    numbers,
    draw,
  };
  return crash.deal(Stream.open(spec, { serverSeed: digest, clientSeed: '', nonce: 0 }), draw, {}, undefined);
}
const digestOf = (start, digits) => start.toString(16).padStart(digits, '0').padEnd(64, '7');

describe.each(NAMES)('%s', (name) => {
  it('agrees with whole-number arithmetic, also in capitals, and so does its working', () => {
    const salt = name === 'duel' ? hex(48) : fc.string({ unit: 'grapheme', minLength: 1 });
    const agrees = fc.property(hex(32), salt, (hash, own) => {
      const serverSeed = name === 'aviator' ? hash : hash.toUpperCase();
      const params = name === 'duel' ? { beacon: own } : { salt: own };
      const round = shown({ ...placeOf(name), serverSeed, params }, dealt(name, hash, own));
      const { check, working } = explainRound(SITE_RULES[round.site], round);
      expect([check.state, working.outcome.result]).toEqual(['match', round.outcome.result]);
      for (const step of [0.01, -0.01])
        expect(stateOf(shown(round, Number((round.outcome.result + step).toFixed(2))))).not.toBe('match');
    });
    fc.assert(agrees, { seed: 5, numRuns: 150 });
  });

  it('changes its result at the very digest at which whole numbers do', () => {
    const digits = ruleOf(name).variants[0].spec({}).numbers.digits;
    const rises = digits === 13;
    const atBorder = fc.property(
      fc.oneof(fc.integer({ min: 101, max: 500 }), fc.integer({ min: 101, max: 1e8 })),
      (wanted) => {
        let [low, high] = [0n, 16n ** BigInt(digits) - 1n];
        while (high - low > 1n) {
          const middle = (low + high) / 2n;
          // An instant bust would lead the search astray.
          const value = ['7', '3', '1'].map(
            (end) => HUNDREDTHS[name](`${digestOf(middle, digits).slice(0, -1)}${end}`) ?? 1e12,
          );
          if (value.some((one) => one >= wanted) === rises) high = middle;
          else low = middle;
        }
        for (const digest of [low, high].map((start) => digestOf(start, digits))) {
          const { result, alsoShownAs } = fromDigest(name, digest);
          expect([result, alsoShownAs]).toContain(resultOf(name, digest));
        }
      },
    );
    fc.assert(atBorder, { seed: 7, numRuns: 100 });
  });

  it('gives the share of digests that reach a cash-out', () => {
    const spread = Array.from({ length: 4000 }, (_, at) =>
      digestOf(BigInt(Math.floor(((at + 0.5) / 4000) * 2 ** 32)), 8),
    );
    const results = spread.map((digest, at) => resultOf(name, digest.slice(0, 8) + before(`${at}`).slice(8)));
    for (const target of [1.01, 2, 10])
      expect(ruleOf(name).reachChance({ target })).toBeCloseTo(
        results.filter((r) => r >= target).length / 4000,
        1.8,
      );
  });
});

it('has the returns that the formulas give', () => {
  const percent = (name, target) => (ruleOf(name).reachChance({ target }) * target * 100).toFixed(2);
  expect(
    ['stake', 'slide', 'bcgame', 'bustabit', 'duel', 'gamdom', 'roobet'].map((name) => percent(name, 2)),
  ).toEqual(['99.00', '98.00', '99.00', '99.00', '99.90', '98.00', '95.52']);
  expect(percent('gamdom', 10)).toBe('97.21');
});

it("agrees with a third party's verifier of Stake", () => {
  const agrees = fc.property(hex(32), hex(16), (hash, salt) => {
    const result = Number(new Crash().verify({ hash, clientSeed: salt }));
    expect(
      stateOf({ site: 'stake', game: 'crash', serverSeed: hash, params: { salt }, outcome: { result } }),
    ).toBe('match');
  });
  fc.assert(agrees, { seed: 1, numRuns: 100 });
});

it("takes BC.Game's first rounds from the hash itself, and has no result where the float rounds to 1", () => {
  const round = { site: 'bcgame', game: 'crash', round: 5, params: {} };
  expect(stateOf(shown({ ...round, serverSeed: `c${'0'.repeat(63)}` }, 3.96))).toBe('match');
  expect(stateOf(shown({ ...round, serverSeed: 'f'.repeat(64) }, 2))).toBe('method-unconfirmed');
});

it('takes a result uncut, to fewer places or as a 32-bit float, and no other of the same hundredth', () => {
  const round = quoted('stake', 2011653);
  const states = (results) => results.map((result) => stateOf(shown(round, result)));
  expect(
    new Set(states([3.01, 3.018, 3.0184, 3.018369, Math.fround(3.018368989236868), Math.fround(3.01)])),
  ).toEqual(new Set(['match']));
  expect(new Set(states([3.02, 3.011, 3.0181, 3.01841]))).toEqual(new Set(['mismatch']));
});

it("takes Stake's ceiling for a result above it, and for no lower one", () => {
  const { draw } = ruleOf('stake').variants[0].spec({});
  const fits = (start) => crash.fits(fromDigest('stake', digestOf(start, 8)), { result: 1e6 }, draw, {});
  expect([fits(100), fits(5000)]).toEqual([true, false]);
});

it('neither accuses nor passes a result that Roobet may have shown 0.01 low', () => {
  const round = { site: 'roobet', game: 'crash', params: { salt: 's' } };
  const hashes = Array.from({ length: 3000 }, (_, at) => before(`${at}`));
  const giving = (result) => ({
    ...round,
    serverSeed: hashes.find((hash) => dealt('roobet', hash, 's') === result),
  });
  expect([stateOf(shown(giving(2.32), 2.31)), stateOf(shown(giving(1.5), 1.49))]).toEqual([
    'shown-low',
    'mismatch',
  ]);
});

it("lets Aviator's method match and never accuse", () => {
  expect(fromDigest('aviator', 'f0fbffc79944c'.padEnd(64, '0')).result).toBe(16.53);
  expect(
    stateOf({
      site: 'aviator',
      game: 'crash',
      serverSeed: 's',
      params: { salt: 'abc' },
      outcome: { result: 777 },
    }),
  ).toBe('method-unconfirmed');
});

it("dates a beacon by drand's clock", () => {
  expect(new Date(beaconTime(21)).toISOString()).toBe('2023-08-23T15:10:27.000Z');
});

describe.each([
  ['quoted', QUOTED_CRASH],
  ['collected', COLLECTED_CRASH],
])('%s rounds', (_name, rounds) => {
  const test = it.skipIf(rounds.length === 0);
  const lastChanged = (text) => text.slice(0, -1) + (text.endsWith('0') ? '1' : '0');
  const param = (name) => (round) =>
    round.params[name] && { ...round, params: { ...round.params, [name]: lastChanged(round.params[name]) } };

  const withBeacon = (round, beacon) => ({ ...round, params: { ...round.params, beacon } });

  // Duel reads the beacon as UTF-8, so one invalid byte in place of another gives the same result.
  test("have no beacon that is drand's once its last digit is altered", () => {
    const altered = rounds.flatMap((round) => param('beacon')(round) || []);
    expect(new Set(altered.map((round) => verifyRound(round).crash.beacon))).toEqual(new Set(['unsigned']));
  });

  test('match', () => expect(rounds.filter((round) => verifyRound(round).verdict !== 'match')).toEqual([]));

  test.each([
    ['result is raised', (round) => shown(round, round.outcome.result + 0.01)],
    ['result is lowered', (round) => shown(round, round.outcome.result - 0.01)],
    // One hash in fifty gives 1.00, so some changes leave a low result as it was. This one leaves none.
    ['hash is altered', (round) => ({ ...round, serverSeed: [...round.serverSeed].reverse().join('') })],
    ['salt is altered', param('salt')],
    [
      'beacon is altered',
      (round) => round.params.beacon && withBeacon(round, `41${round.params.beacon.slice(2)}`),
    ],
    ['game is another', (round) => ({ ...round, game: round.game === 'crash' ? 'slide' : 'crash' })],
    ['site is another', (round) => ({ ...round, site: round.site === 'stake' ? 'bcgame' : 'stake' })],
  ])('do not match once the %s', (_, alter) => {
    const matching = rounds
      .flatMap((round) => alter(round) || [])
      .filter((round) => verifyRound(round).verdict === 'match');
    expect(matching).toEqual([]);
  });
});

describe('a bet', () => {
  const paid = (round, params, payout) =>
    checkRound(SITE_RULES[round.site], {
      ...round,
      params: { ...round.params, ...params },
      amount: '10',
      payout,
    }).payout.status;
  const [stake, bustabit, duel] = [
    quoted('stake', 602155),
    quoted('bustabit', 12637644),
    quoted('duel', 829099),
  ];

  it.each([
    [stake, { target: 1.39 }, '13.9', 'match'],
    [stake, { target: 1.39 }, '0', 'short'],
    [stake, { target: 1.39 }, '13.7', 'short'],
    [stake, { target: 1.41 }, '0', 'match'],
    [stake, { target: 1.41 }, '14.1', 'over'],
    [stake, { target: 1.4 }, '14', 'match'],
    [stake, { target: 1.4 }, '0', 'match'],
    [stake, { target: 1.4 }, '7', 'short'],
    [stake, { target: 5, cashOut: 1.2 }, '12', 'match'],
    [stake, { target: 5, cashOut: 1.2 }, '0', 'short'],
    [stake, {}, '0', 'not-checked'],
    [bustabit, { target: 3.27 }, '0', 'short'],
    [duel, { target: 2.81 }, '0', 'short'],
    [duel, { target: 2 }, '20', 'match'],
    [duel, { target: 2 }, '19.98', 'match'],
    [duel, { target: 2 }, '19.97', 'short'],
  ])('%#: is paid by its cash-out', (round, params, payout, status) =>
    expect(paid(round, params, payout)).toBe(status),
  );
});
