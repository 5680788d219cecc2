import { expect, test } from 'vitest';
import { Column } from '../../../src/core/audit/columns/column.ts';
import { SHORT_PAID } from '../../../src/core/audit/report.ts';
import { rulesFor } from '../../../src/sites/rules.ts';
import { RoundIndex } from '../../../src/ui/log/rounds/round-index.ts';
import { costInShort, resultInShort } from '../../../src/ui/log/rounds/row-words.ts';
import { selectRounds } from '../../../src/ui/log/rounds/select-rounds.ts';

const dice = { game: 'dice', params: { target: 50.5, condition: 'over' }, currency: 'usdt' };
const ROUNDS = [
  { ...dice, amount: '2', payout: '4' },
  { ...dice, amount: '10', payout: '0' },
  { ...dice, game: 'plinko', amount: '9', payout: '4.5' },
  { ...dice, game: 'plinko', amount: '2', payout: '2', currency: 'USDT' },
  { ...dice, outcome: { roll: 80 } },
  { ...dice, game: 'mines', amount: '3', payout: '0', open: true },
  { ...dice, amount: '0.5', payout: '1', currency: 'btc' },
  { ...dice, amount: '0', payout: '0', multiplier: '2' },
];

/** A log of these rounds, which notes what is read from it. */
function logOf(rounds) {
  const table = { states: new Uint8Array(rounds.length), last: new Column() };
  for (const index of rounds.keys()) table.last.set(index, index);
  const asked = [];
  async function read(indexes) {
    asked.push(indexes);
    return indexes.map((index) => ({ index, round: rounds[index] }));
  }
  return { table, asked, read };
}

async function update(index, { table, read }) {
  const steps = [];
  for await (const done of index.update(table, read)) steps.push(done);
  return steps;
}

test.each([
  [{ game: 'plinko' }, [2, 3], 0],
  [{ game: 'keno' }, [], 0],
  [{ verdict: 'mismatch' }, [1], 0],
  [{ ending: 'won' }, [0, 4, 6, 7], 1],
  [{ ending: 'lost' }, [1, 2], 1],
  [{ ending: 'lost', game: 'dice', verdict: 'match' }, [], 0],
  // Ties stay as played, bitcoin follows the dollars, and the round without amounts comes after a stake of 0.
  [{ order: 'stakes' }, [1, 2, 5, 0, 3, 7, 6, 4], 0],
  [{ order: 'payouts', game: 'dice' }, [0, 1, 7, 6, 4], 0],
])('%j gives %j', async (query, expected, undecided) => {
  const log = logOf(ROUNDS);
  log.table.states[1] = SHORT_PAID;
  const index = new RoundIndex(rulesFor('stake'));
  await update(index, log);
  const selection = selectRounds(log.table, index, query);
  expect([[...selection.rows], selection.undecided]).toEqual([expected, undecided]);
});

test('a long session is read in pieces, and as play goes on only what is new is read', async () => {
  const rounds = Array.from({ length: 12_000 }, (_, index) => ROUNDS[index === 7 ? 5 : 1]);
  const index = new RoundIndex(undefined);
  expect(await update(index, logOf(rounds))).toEqual([5000, 10_000, 12_000]);

  const later = logOf([...rounds.with(7, ROUNDS[0]), ROUNDS[0]]);
  later.table.last.set(7, 12_001);
  await update(index, later);
  expect(later.asked).toEqual([[7, 12_000]]);
  expect([...selectRounds(later.table, index, { ending: 'won' }).rows]).toEqual([7, 12_000]);
});

test.each([
  [[0, 1, 2, 4, 12], 'lost on pick 5'],
  [[0, 2], 'lost on pick 2', [2, 12, 3]],
  [[0, 1], '2 clear picks'],
  [undefined, 'mines on 20, 12, 3'],
])('mines with the picks %j reads "%s"', (picks, words, mines = [20, 12, 3]) => {
  expect(resultInShort({ game: 'mines', params: { mines: 3, picks }, outcome: { mines } })).toBe(words);
});

test('a row tells a known cost from a least one, none and an unknown one', () => {
  const costs = [{ owed: '79.9' }, { owed: '2', isLeast: true }, { owed: '0' }, {}];
  expect(costs.map(costInShort)).toEqual([
    'cost 79.90',
    'cost at least 2.00',
    'cost nothing',
    'cost unknown',
  ]);
});
