import { expect, test } from 'vitest';
import { ENGLISH } from '../../src/words/english.ts';
import { describeFinding } from '../../src/words/findings.ts';

const STAKE = { isListed: true, isSeedPerBet: false, games: { dice: 10 } };

const why = (code, data, count, setting) =>
  describeFinding({ code, count, data: { game: 'dice', ...data }, refs: [] }, { setting }).explanation;

test.each([
  ['seed-mismatch', 'set up yourself', [{}, 1, STAKE], [{}, 1, { ...STAKE, isListed: false }]],
  ['seed-mismatch', 'each bet has its own', [{}, 1, STAKE], [{}, 1, { ...STAKE, isSeedPerBet: true }]],
  ['seed-mismatch', 'each bet has its own', [{}, 1, STAKE], [{}, 1, undefined]],
  ['outcome-mismatch', 'every round differs', [{}, 9, STAKE], [{}, 10, STAKE]],
  ['bet-changed', 'another device', [{ field: 'target' }, 1], [{ field: 'picks', game: 'mines' }, 1]],
  [
    'bet-changed',
    'another device',
    [{ field: 'target' }, 2, STAKE],
    [{ field: 'target' }, 2, { games: { dice: 1, mines: 1 } }],
  ],
  [
    'client-seed-changed',
    'trims',
    [{ sent: 'lucky', used: 'Iucky' }, 1],
    [{ sent: ' lucky one', used: 'lucky' }, 1],
  ],
  ['bet-unaccounted', 'switch of accounts', [{ answer: 'earlier-bet' }, 1], [{ answer: 'other-account' }, 1]],
  ['no-prior-commitment', 'Fairness window', [{ cause: 'imported' }, 1], [{ cause: 'late' }, 1]],
])('%s speaks of "%s" only where that could be', (code, cause, cannot, could) => {
  expect(why(code, ...cannot)).not.toContain(cause);
  expect(why(code, ...could)).toContain(cause);
});

test('no message of a finding, a session or a round needs the words of the working', () => {
  const told = Object.entries(ENGLISH).filter(([key]) =>
    /^(answer|cause|check|cost|finding|hand|leftOut|luck|round|seen|unchecked)/.test(key),
  );
  expect(told.filter(([, { message }]) => /digest|float|nonce|÷/i.test(message))).toEqual([]);
});
