// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { createAdapter } from '../../../src/sites/adapters.ts';

const [OWN, BLOCK] = ['5a'.repeat(32), `${'0'.repeat(19)}${'b7c'.repeat(15)}`];

test.each([
  [`<dl><dt>Hash</dt><dd>${'c3'.repeat(32)}</dd><dt>Salt</dt><dd>${OWN}</dd></dl>`, OWN],
  [`<label>Seeding block <input readonly value="${BLOCK}"></label>`, BLOCK],
  [`<p>Hash: ${OWN}</p>`, undefined],
])('a set-up site’s rounds take the salt that its crash page shows', (html, salt) => {
  const adapter = createAdapter('casino.test');
  document.body.innerHTML = html;
  const view = { document, url: new URL('https://casino.test/crash'), labelled: {} };
  for (const _ of ['begins', 'reads']) adapter.markup(view);
  const data = `42["game_crash",{"game_id":7,"crash_point":1.5,"hash":"${'a1'.repeat(32)}"}]`;
  const { seen } = adapter.frame({ direction: 'received', data, socket: 1, at: 0 });
  expect(seen.map((round) => [round.roundId, round.salt])).toEqual([['7', salt]]);
});
