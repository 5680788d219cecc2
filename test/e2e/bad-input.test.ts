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

  /** Has the casino answer the next bet with `body`, and gives the length that the page read. */
  function betAnsweredWith({ witness, casino, player }, body: string) {
    witness.sites['stake.com'] = (request, response) => {
      witness.sites['stake.com'] = casino;
      request.resume();
      response.writeHead(200, { 'content-type': 'application/json' }).end(body);
    };
    return player.page.evaluate(async () => {
      const request = { method: 'POST', body: '{"amount":1,"target":50,"condition":"above"}' };
      return (await (await fetch('/_api/casino/dice/roll', request)).text()).length;
    });
  }

  test('malformed and huge replies reach the page whole, and change no record', async ({ table }) => {
    const hash = await table.begin();
    const errors = [];
    table.player.page.on('pageerror', (error) => errors.push(error));
    await table.player.betMany('dice', 5);
    for (const body of BAD_REPLIES) expect(await betAnsweredWith(table, body)).toBe(body.length);
    await table.player.betMany('dice', 5);
    await expectSession(table, hash, { verdict: 'waiting', rounds: 10 });
    await table.reveal();
    await table.witness.waitForSession(hash, { findings: ['recording-interrupted'] });
    await expect
      .poll(async () => (await table.recheck(hash)).counts)
      .toMatchObject({ match: 10, mismatch: 0 });
    expect(errors).toEqual([]);
  });

  test('a bet whose result cannot be read is never a match', async ({ table }) => {
    const hash = await table.begin();
    await table.player.betMany('dice', 3);
    const { id } = table.account.bet('dice', { amount: 1, target: 50, condition: 'above' });
    const bet = {
      id,
      game: 'dice',
      active: false,
      user: { id: table.account.id },
      state: { result: 'high' },
    };
    await betAnsweredWith(table, JSON.stringify({ diceRoll: bet }));
    await table.player.betMany('dice', 3);
    await table.reveal();
    await expect
      .poll(async () => (await table.witness.sessions())[0]?.verdict)
      .toMatch(/^(incomplete|warning)$/);
    expect((await table.recheck(hash)).counts).toMatchObject({ match: 6, mismatch: 0 });
  });

  test('a second reply cannot mend a rigged roll', async ({ table }) => {
    const hash = await table.begin();
    await table.player.betMany('dice', 3);
    const { pair } = table.account;
    const before = { ...pair };
    await table.switchOn('alter-result');
    const rigged = await table.player.bet('dice');
    Object.assign(pair, before);
    const honest = table.account.bet('dice', { amount: 1, target: 50.5, condition: 'above' });
    const { state, multiplier } = honest.round;
    await betAnsweredWith(
      table,
      JSON.stringify({ diceRoll: { ...rigged, state, payoutMultiplier: multiplier, payout: multiplier } }),
    );
    await table.player.betMany('dice', 3);
    await table.reveal();
    await table.witness.waitForSession(hash, {
      verdict: 'mismatch',
      rounds: 7,
      findings: ['outcome-mismatch'],
    });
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
    for (const game of ['dice', 'mines', 'drill', 'blackjack']) await player.bet(game);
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
