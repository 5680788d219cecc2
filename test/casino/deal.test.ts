import { expect, test } from 'vitest';
import { draw, floatsOf } from './deal.mjs';
import { INSTANT_GAMES } from './instant-games.mjs';
import { BETS } from './player.mjs';

// Stake bets from lotuseuy/stake-provably-fair-verifier, Tests/Games (2019).
test.each([
  [
    'dice',
    '0f6e8aba300b7f1217ee46606773cf6046b524f74505cf2124ffe181ad6b9dbf',
    'aR3kRBVn',
    3,
    { result: 59.67 },
  ],
  [
    'limbo',
    '0723cade85eb0996f4a20eabedd973fae0e301e709f34bc87be5bf7f347f7aab',
    'Hxn8AwMB',
    1,
    { result: 4.39 },
  ],
  [
    'plinko',
    '05ab9aeec2e6a8cd924f2aeab4dabe68f53c75c43c5fde1f2e0b5103cdd8efc9',
    'Se6QIZfZ',
    1,
    { path: [...'LLRRLLLLRRLRLRLR'] },
  ],
  [
    'roulette',
    '2c4f173f849a236499c5f6b7fe245a2d1b20d1c00f28caa7aa9186b9b0137138',
    'OpNst_Ro',
    1,
    { result: 14 },
  ],
])('the practice casino deals a published %s bet', (game, serverSeed, clientSeed, nonce, state) => {
  expect(
    INSTANT_GAMES[game](floatsOf({ serverSeed, clientSeed, nonce }), BETS[game][1], new Set()),
  ).toMatchObject({ state });
});

test('the practice casino deals a published 24-mine board', () => {
  const serverSeed = 'e8c495e2af38633f6ad42e0da12c8e3de7420d5284d054e36e83fdd2f13db44d';
  const mines = draw(floatsOf({ serverSeed, clientSeed: 'huoauPze', nonce: 1 }), 24, 25);
  expect(mines.join()).toBe('2,12,5,15,6,1,14,18,23,22,21,19,0,4,13,11,16,17,3,7,24,20,10,8');
});
