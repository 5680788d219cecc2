import { beforeEach, expect, test } from 'vitest';
import { createHouseBetsAdapter } from '../../../src/sites/housebets/adapter.ts';
import { HASH, LATER, NEXT, SEED, sessionOf } from './session.ts';

const scope = 'mines2';
const seed = {
  clientSeed: 'mine',
  hashedServerSeed: HASH,
  hashedNextServerSeed: NEXT,
  lastSeed: '',
  nonce: 0,
};
const pair = { kind: 'pair', scope, hash: HASH, nextHash: NEXT, clientSeed: 'mine', counter: 0 };
const game = {
  id: 1,
  roundId: 'r',
  active: false,
  grid: 36,
  mines: 2,
  stake: 0.02,
  opened: [6],
  hit: 9,
  field: [9, 1],
  multiplier: 1.3,
  outcome: 'mine',
  payout: 0,
  fairness: { hashedServerSeed: HASH, clientSeed: 'mine', nonce: 5 },
};
const outcome = { mines: [9, 1], safe: [6], hit: [9] };

let house;
const change = (reply, status) =>
  house.call('POST /housegames/change_seed', { gameType: scope, clientSeed: 'mine' }, reply, status);
beforeEach(() => {
  house = sessionOf(createHouseBetsAdapter());
});

test("the pair is its game's, on the wire and on screen", () => {
  expect(house.call('GET /_api/housegames/seeds?gameType=mines2', undefined, { seed })).toEqual([pair]);
  expect(house.look('/anywhere', { seen: [{ kind: 'pair', hash: HASH }] })).toEqual([
    { kind: 'pair', hash: HASH, scope },
  ]);
});

test.each([[{ oldSeed: SEED }], [{ previous: { serverSeed: SEED, hashedServerSeed: LATER } }]])(
  'the old seed is presented under any fitting name',
  (more) => {
    expect(change({ ...more, seed }).filter(({ kind }) => kind)).toEqual([
      { kind: 'rotation', scope, hash: HASH, sentClientSeed: 'mine' },
      pair,
      { kind: 'reveal', scope, serverSeed: SEED },
    ]);
  },
);

test('where it could be either of two strings, both are only candidates', () => {
  expect(change({ seed, seedA: SEED, seedB: LATER }).slice(2)).toEqual([{ text: SEED }, { text: LATER }]);
  expect(change({ message: 'empty client seed' }, 400)).toEqual([]);
});

test('a bust puts the hit last among the picks, and a look-up is not a bet', () => {
  const seeds = { id: 'r', scope, nonce: 5, hash: HASH, clientSeed: 'mine' };
  expect(house.call('POST /housegames/mines2/action', { action: 'reveal', tile: 9 }, { game })).toEqual([
    {
      kind: 'round',
      otherId: '1',
      ...seeds,
      sent: { game: 'mines', params: { picks: [9] }, step: 'choice' },
      game: 'mines',
      params: { tiles: 36, mines: 2, picks: [6, 9] },
      outcome,
      amount: '0.02',
      payout: '0',
      multiplier: '0',
      continued: true,
    },
  ]);
  expect(house.call('GET /housegames/mines2/game_detail/1', undefined, { game })).toEqual([
    { kind: 'detail', ...seeds, outcome },
  ]);
});
