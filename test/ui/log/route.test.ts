import { expect, test } from 'vitest';
import { parseRoute } from '../../../src/ui/log/route.ts';
import { roundLink } from '../../../src/ui/sessions/links.ts';

const HASH = 'ab'.repeat(32);

test.each([
  ['', { page: 'list' }],
  ['#/session/', { page: 'list' }],
  ['#/nowhere/1', { page: 'list' }],
  ['#/import', { page: 'import' }],
  [`#/session/${HASH.toUpperCase()}`, { page: 'session', name: HASH }],
  [`#/session/${HASH}/round/-1`, { page: 'session', name: HASH }],
  [`#/report/${HASH}`, { page: 'report', name: HASH }],
  ['#/letter/casino.test%3A8080', { page: 'letter', site: 'casino.test:8080' }],
  ['#/letter/', { page: 'list' }],
  ['#/session/%E0%A4%A', { page: 'session', name: '%E0%A4%A' }],
])('%j', (fragment, route) => expect(parseRoute(fragment)).toEqual(route));

test('a link leads back to its round, whatever the key holds', () => {
  const key = 'a/b#c?%41@casino.test:8080';
  const { hash } = new URL(roundLink({ key }, 56), 'https://extension.test');
  expect(parseRoute(hash)).toEqual({ page: 'round', name: key, index: 56 });
});
