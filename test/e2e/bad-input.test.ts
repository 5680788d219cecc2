import { describe, expect } from 'vitest';
import { BROWSERS } from './harness/index.mjs';
import { storedText } from './harness/stored.mjs';
import { expectSession, testAtTable } from './harness/table-test.ts';

const BAD_REPLIES = [
  '',
  'null',
  '<html>Just a moment…</html>',
  '{"diceRoll":{"id":"cut-off","state":{"resu',
  '{"diceRoll":[]}',
  '{"diceRoll":{"id":{},"game":7,"amount":"much","state":null}}',
  '{"__proto__":{"polluted":true},"data":{"user":{"activeServerSeed":{"seedHash":"nonsense","nonce":-1}}}}',
  '['.repeat(200_000),
  `{"diceRoll":{"id":"${'x'.repeat(5_000_000)}"}}`,
];

describe.each(BROWSERS)('bad input in %s', (browser) => {
  const test = testAtTable(browser);

  test('malformed and huge replies reach the page whole, and change no record', async ({ table }) => {
    const hash = await table.begin();
    const errors = [];
    table.player.page.on('pageerror', (error) => errors.push(error));
    await table.player.betMany('dice', 5);
    for (const body of BAD_REPLIES) expect(await table.betAnsweredWith(body)).toBe(body.length);
    await table.player.betMany('dice', 5);
    await expectSession(table, hash, { verdict: 'waiting', rounds: 10, findings: ['bet-unaccounted'] });
    await table.reveal();
    await table.witness.waitForSession(hash, { findings: ['recording-interrupted'] });
    await expect
      .poll(async () => (await table.recheck(hash)).counts)
      .toMatchObject({ match: 10, mismatch: 0 });
    expect(errors).toEqual([]);
  });

  test('a page that forges and floods messages adds nothing and reads nothing', async ({ table }) => {
    const hash = await table.begin();
    await table.player.betMany('dice', 5);
    await expectSession(table, hash, { verdict: 'waiting', rounds: 5 });
    const reached = await table.player.page.evaluate(async (origin) => {
      const forged = [
        { type: 'delete', body: { what: 'everything' } },
        '{"channel":"mine","filter":{}}',
        null,
        '{',
      ];
      for (let count = 0; count < 5000; count++) {
        const detail = forged[count % forged.length];
        window.postMessage(detail, '*');
        for (const name of ['hello', 'ready', 'probe'])
          document.dispatchEvent(new CustomEvent(`fair-witness:${name}`, { detail }));
      }
      return {
        messaging: Boolean(globalThis.chrome?.runtime?.sendMessage ?? globalThis.browser),
        log: await fetch(`${origin}/log.html`).then(
          () => true,
          () => false,
        ),
        databases: await indexedDB.databases(),
      };
    }, table.witness.origin);
    expect(reached).toEqual({ messaging: false, log: false, databases: [] });
    await table.player.betMany('dice', 5);
    await table.reveal();
    await expectSession(table, hash, { verdict: 'match', rounds: 10 });
  });

  test('no token, cookie, user name or account id reaches storage', async ({ table }) => {
    const player = await table.sit();
    await player.page.evaluate('document.cookie = "session=secret-cookie"');
    await table.switchOn('echo-bets', 'public-feed');
    const hash = await table.begin();
    for (const game of ['dice', 'mines', 'pinball', 'blackjack']) await player.bet(game);
    await table.reveal();
    await expectSession(table, hash, { verdict: 'incomplete', rounds: 4 });
    const stored = await storedText(table.witness);
    expect(stored).toContain([...table.account.bets.keys()][0]);
    for (const secret of [
      'secret-token',
      'secret-cookie',
      table.account.name,
      table.account.id,
      'stranger',
    ]) {
      expect(stored).not.toContain(secret);
    }
  });
});
