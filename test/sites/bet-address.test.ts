import { expect, test } from 'vitest';
import { betAddress } from '../../src/sites/bet-address.ts';

test.each([
  ['stake', 'house:123', 'dice', '/?iid=house%3A123&modal=bet'],
  ['shuffle', 'a&modal=tip#b', 'dice', '/?md-id=a%26modal%3Dtip%23b&modal=bet'],
  ['cryptogames', '77', 'mines', '/bet/minesweeper/77'],
])('a bet at %s opens where it was played', (site, id, game, path) => {
  expect(betAddress(site, 'https://mirror.test', { id, game })).toBe(`https://mirror.test${path}`);
});

test.each([
  ['stake', '0b1c2d3e-aaaa-bbbb-cccc-000000000000', 'dice'],
  ['cryptogames', '../logout', 'dice'],
  ['cryptogames', '77', 'keno'],
  ['duel', '77', 'dice'],
])('no address is made up for %s bet %s of %s', (site, id, game) => {
  expect(betAddress(site, 'https://mirror.test', { id, game })).toBeUndefined();
});

test.each(['', 'https://', 'javascript:void(0)//', 'https://a.test/path', 'https://shuffle.com@a.test'])(
  '%j is no place to send a player',
  (origin) => expect(betAddress('shuffle', origin, { id: '1', game: 'dice' })).toBeUndefined(),
);

test('a bet at Stake opens by the id that the player is shown', () => {
  expect(betAddress('stake', 'https://stake.bet', { id: 'a-b', otherId: 'house:7', game: 'dice' })).toBe(
    'https://stake.bet/?iid=house%3A7&modal=bet',
  );
});
