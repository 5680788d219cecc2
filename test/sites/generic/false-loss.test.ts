import { expect, it } from 'vitest';
import { Visit } from './visit.ts';

const MINES = [2, 7, 9];
const layout = Array.from({ length: 25 }, (_, tile) => MINES.includes(tile));
const outcomeOf = (visit: Visit) => visit.all('round').at(-1).outcome;

// The board is true, so only the recorded hit can show that the round was taken from the player.
it.each([
  [{ hit: true }, [4]],
  [{ gameOver: true, win: false }, [4]],
  [{ gameOver: true, win: true }, undefined],
])('a pick that is answered by %j hits %j', (answer, hit) => {
  const visit = Visit.committed()
    .post('/api/mines/start', { betAmount: 1, mineCount: 3 }, { gameId: 'g1' })
    .post('/api/mines/reveal', { gameId: 'g1', tileIndex: 4 }, { ...answer, minePositions: MINES });
  expect(outcomeOf(visit)).toEqual({ mines: MINES, hit });
});

it.each([
  [[4, 7, 11], 0, [7]],
  [[4, 11], 0, [11]],
  [[4, 11], 1.3, undefined],
])('picks %j in one request that pays %d hit %j', (picks, payout, hit) => {
  const request = { game: 'mines', amount: 1, payload: { mines: 3, picks } };
  const visit = Visit.committed().post('/api/bets', request, { payout, payload: { layout } });
  expect(outcomeOf(visit)).toEqual({ mines: MINES, hit });
});
