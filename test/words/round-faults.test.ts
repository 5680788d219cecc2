import { expect, test } from 'vitest';
import { faultTexts, shownPayout } from '../../src/words/round-faults.ts';

const MATCH = { status: 'match' };
const SHORT = { status: 'short', subject: 'payout', shown: '0', expected: '2', difference: '2' };
const MINES = { field: 'mines', expected: '3', settled: '5' };

test.each([
  [{ state: 'match' }, MATCH, 'match'],
  [{ state: 'waiting' }, MATCH, 'match'],
  [{ state: 'match', shortPaid: true, payout: SHORT }, MATCH, 'short'],
  [{ state: 'match', shortPaid: true }, MATCH, 'short'],
  [{ state: 'match', betChanged: true }, MATCH, 'not-checked'],
  [{ state: 'waiting', difference: MINES }, MATCH, 'not-checked'],
  [{ state: 'mismatch' }, MATCH, 'not-checked'],
  [{ state: 'end-not-seen' }, MATCH, 'not-checked'],
  [{ state: 'terms-differ' }, SHORT, 'not-checked'],
  [{ state: 'match' }, SHORT, 'not-checked'],
])('the audit’s %j with the reply’s %j shows as %s', (audited, recomputed, status) => {
  expect(shownPayout(audited, recomputed).status).toBe(status);
});

test('a round that was changed and paid short tells of both', () => {
  expect(faultTexts({ betChanged: true, difference: MINES, shortPaid: true, payout: SHORT }, MATCH)).toEqual([
    'You sent 3 mines. The casino settled 5 mines.',
    'The casino gave 0.00 where the rule gives 2.00, a difference of 2.00.',
  ]);
});

test('a changed round whose figures the audit did not keep still says so', () => {
  expect(faultTexts({ betChanged: true, shortPaid: false }, MATCH).join()).toMatch(/different bet/);
});
