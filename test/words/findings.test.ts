import { describe, expect, test } from 'vitest';
import { FINDING_LEVELS, UNCHECKED_REASONS } from '../../src/core/verdict.ts';
import { describeFinding } from '../../src/words/findings.ts';
import { describeUnchecked } from '../../src/words/unchecked.ts';

const game = 'dice';
const wins = { wins: 12, expected: 5.94, oneIn: 4621.3 };

/** Only what each finding is sure to have. */
const LEAST = {
  'outcome-mismatch': { game },
  'bet-changed': { game, field: 'target' },
  'payout-mismatch': { game, status: 'short' },
  'client-seed-changed': { sent: 'a', used: 'b', lookAlike: false },
  'nonce-reused': { nonce: 0 },
  'skipped-wins': { ...wins, skipped: 12 },
  'refused-wins': { ...wins, refused: 12 },
  'edge-every-step': { game, percent: 90.25, points: 4.75, step: 2, first: 95, perStep: 95 },
  'return-below-claim': { game, percent: 97, points: 2, claim: '99' },
  'bet-unaccounted': { game, answer: 'no-bet' },
  'terms-differ': { game, field: 'payout' },
  'screen-differs': { subject: 'hash' },
  'impossible-result': { game },
  'method-disagrees': { fitting: 1, failing: 1 },
  'unanswered-bet': { game },
  'nonce-gap': { missing: 2 },
  'no-prior-commitment': { cause: 'never' },
  'deal-not-described': { game, version: 'even-table' },
  'method-variant': { game },
  overpaid: { game, status: 'over' },
  'likely-cause': { cause: 'seeds-swapped', chance: 0 },
};

const told = (code, data, count = 1, telling = {}) =>
  describeFinding({ code, count, data, refs: [] }, telling);
const detailOf = (code, data) => told(code, { game, ...data }).detail.replaceAll('\u00a0', ' ');

test.each(Object.keys(FINDING_LEVELS))('%s has its words, also with the least data', (code) => {
  const { headline, explanation, next, detail = '' } = told(code, LEAST[code] ?? {}, 2);
  for (const text of [headline, explanation, next]) expect(text).toMatch(/^[A-Z0-9]\S* /);
  expect([headline, explanation, next, detail].join()).not.toMatch(/undefined|NaN|\$\d/);
});

test('each reason for an unchecked round has words of its own', () => {
  const words = UNCHECKED_REASONS.flatMap((reason) => Object.values(describeUnchecked(reason)));
  expect(new Set(words).size).toBe(2 * UNCHECKED_REASONS.length);
});

test('a hash is shortened, unless the reader has room for it', () => {
  const data = { promised: 'a'.repeat(64), active: 'b'.repeat(64) };
  expect(told('next-hash-broken', data).detail).toBe(
    'It promised aaaaaaaa…aaaaaaaa and started bbbbbbbb…bbbbbbbb.',
  );
  expect(told('next-hash-broken', data, 1, { wholeHashes: true }).detail).toContain(data.promised);
});

test.each([
  [1, 100, "We didn't see the hash in time for 1 of 100 rounds"],
  [100, 100, "We didn't see the hash before you played"],
  [1, undefined, "We didn't see the hash in time for 1 round"],
  [3, undefined, "We didn't see the hash in time for 3 rounds"],
])('%i of %s rounds came before the hash', (count, rounds, headline) => {
  const detail = 'The hash first appeared after play had begun.';
  expect(told('no-prior-commitment', { cause: 'late' }, count, { rounds })).toMatchObject({
    headline,
    detail,
  });
});

describe('the figures of a case', () => {
  test.each([
    [{ field: 'mines', expected: '1', settled: '5' }, 'You sent 1 mine. The casino settled 5 mines.'],
    [{ field: 'picks', expected: '0', settled: '7' }, 'You sent tile 0. The casino settled tile 7.'],
    [
      { field: 'amount', expected: '10', settled: '1', currency: 'btc' },
      'You sent a stake of 10.00 BTC. The casino settled a stake of 1.00 BTC.',
    ],
    [
      { field: 'currency', expected: 'btc', settled: 'doge' },
      'You sent a bet in BTC. The casino settled a bet in DOGE.',
    ],
    [{ field: 'payout', expected: '20', settled: '11' }, 'The casino paid 11.00 where we expected 20.00.'],
    [{ field: 'payout', settled: '0', currency: 'btc' }, 'The bet won, and the casino paid 0.00 BTC.'],
  ])('%j', (data, detail) => expect(detailOf('terms-differ', data)).toBe(detail));

  test('a short payment says by how much, and the return that it implies', () => {
    const data = {
      status: 'short',
      shown: '194',
      expected: '200',
      difference: '6',
      currency: 'btc',
      impliedReturn: 96,
    };
    expect(detailOf('payout-mismatch', data)).toMatch(
      /gave 194\.00 BTC where the rule gives 200\.00 BTC, a difference of 6\.00 BTC\. .* 96\s?%/,
    );
  });

  test('a win that paid nothing cites no rule where none gives its prize', () => {
    const words = told('payout-mismatch', { game, status: 'short', subject: 'payout', shown: '0' });
    expect(words).toMatchObject({
      headline: 'A win paid nothing',
      detail: 'The bet won, and the casino paid 0.00.',
    });
    expect(Object.values(words).join()).not.toMatch(/rule/);
  });

  test('each answer that is no new bet is named', () => {
    const answers = ['no-bet', 'earlier-bet', 'other-game', 'other-account'];
    expect(new Set(answers.map((answer) => detailOf('bet-unaccounted', { answer }))).size).toBe(4);
  });

  test('those of one round are not passed off as those of several', () => {
    expect(told('bet-changed', { game, field: 'cash-out' }, 3).detail).toMatch(
      /^The first of them: You cashed out/,
    );
  });
});

test('a gap from a pause names the pause, and does not suspect the casino', () => {
  const { headline, explanation } = told('nonce-gap', { missing: 2, cause: 'paused' });
  expect(headline).toMatch(/paused/);
  expect(explanation).not.toMatch(/skipped/);
});
