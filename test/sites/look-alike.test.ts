import { expect, test } from 'vitest';
import { siteLike } from '../../src/sites/look-alike.ts';

test.each([
  ['stake1036.com', 'stake'],
  ['www.stake3075.com', 'stake'],
  ['staketr7.com', 'stake'],
  ['duel.limited', 'duel'],
  ['shuffle1071.com', 'shuffle'],
  ['mistake1.com', undefined],
  ['stake.example.com', undefined],
  ['stakeholders.org', undefined],
  ['crypto.com', undefined],
  ['hash.ai', undefined],
  ['localhost', undefined],
  ['127.0.0.1', undefined],
])('%s is named like %s', (host, site) => {
  expect(siteLike(host)).toBe(site);
});
