import { randomUUID } from 'node:crypto';
import { describe, expect } from 'vitest';
import { diceSession, fillLog } from '../bench/browser/fill-log.mjs';
import { BROWSERS, until } from './harness/index.mjs';
import { inBackground, setSiteAccess, stopBackground } from './harness/privileged.mjs';
import { countDue, damagePage } from './harness/stored.mjs';
import { expectSession, testAtTable } from './harness/table-test.ts';

/** A message that meets the background as it stops is lost, so it is sent until it is answered. */
const whenAwake = (witness, type: string, body = {}) =>
  until(
    () =>
      witness.send(type, body).then(
        () => true,
        () => false,
      ),
    'the background',
  );

/** Any new observation makes a session due, so this starts its audit again where one outran the stop. */
async function revealOnceMore(witness, { hash, serverSeed }) {
  const id = randomUUID();
  const items = [{ kind: 'reveal', hash, serverSeed, seq: 0, at: Date.now(), source: 'traffic' }];
  const batch = { recorder: id, origin: 'https://stake.com', site: 'stake', adapterVersion: 1, items };
  await witness.send('stage', { upload: id, parts: [{ site: 'stake', hash, batches: [batch] }] });
  await witness.send('commit-staged', { upload: id });
}

/** Listens, as the pages do, to how far the background says that an audit has come. */
async function followProgress(witness) {
  const log = await witness.log();
  await log.evaluate(() => {
    window.progress = new BroadcastChannel('store');
    window.progress.onmessage = ({ data: { checking } }) => {
      if (checking) window.share = checking.done / checking.total;
    };
  });
  return { share: () => log.evaluate('window.share'), forget: () => log.evaluate('window.share = 0') };
}

/** A few stops in every run, and a soak before a release. */
const STOPS = [
  [5, {}],
  [100, { tags: 'release', timeout: 300_000 }],
];

describe.each(BROWSERS)('faults in %s', (browser) => {
  const test = testAtTable(browser);

  for (const [stops, options] of STOPS) {
    test(`the background is stopped ${stops} times during play`, options, async ({ table }) => {
      const hash = await table.begin();
      await inBackground(table.witness, (background) => {
        background.isFirstLife = true;
      });
      for (let stop = 0; stop < stops; stop++) {
        await Promise.all([table.player.betMany('dice', 3), stopBackground(table.witness)]);
        // Each stop must meet a running background.
        await whenAwake(table.witness, 'wake');
      }
      await table.reveal();
      await expectSession(table, hash, { verdict: 'match', rounds: 3 * stops });
      expect(await inBackground(table.witness, (background) => 'isFirstLife' in background)).toBe(false);
    });

    test(`the background is stopped ${stops} times during verification`, options, async ({ table }) => {
      const { witness } = table;
      const session = diceSession(50_000, false);
      await fillLog(witness, [session]);
      await expectSession(table, session.hash, { verdict: 'waiting', rounds: 50_000 });
      const progress = await followProgress(witness);
      const isDue = async () => (await countDue(witness)) > 0;
      let interrupted = 0;
      for (let stop = 0; stop < 200 + stops && interrupted < stops; stop++) {
        // Its answer means that a due audit has begun.
        await whenAwake(witness, 'wake');
        if (!(await isDue())) await revealOnceMore(witness, session);
        // Most stops come at once. Every tenth waits until the audit is further on, from reading to dealing.
        if (stop % 10 === 0) {
          await progress.forget();
          const share = (stop % 100) / 100;
          await until(async () => (await progress.share()) > share || !(await isDue()), 'progress');
        }
        await stopBackground(witness);
        if (await isDue()) interrupted++;
      }
      expect(interrupted).toBe(stops);
      await whenAwake(witness, 'wake');
      await expectSession(table, session.hash, { verdict: 'match', rounds: 50_000 });
    });
  }

  test('a damaged chunk costs only its own rounds, and shows as a gap', async ({ table }) => {
    const session = diceSession(3500, false);
    await fillLog(table.witness, [session]);
    await expectSession(table, session.hash, { verdict: 'waiting', rounds: 3500 });
    const lost = await damagePage(table.witness, 1);
    await stopBackground(table.witness);
    await whenAwake(table.witness, 'paste-seeds', { seeds: [session.serverSeed] });
    const expected = { verdict: 'warning', rounds: 3500 - lost, findings: ['nonce-gap'] };
    expect((await expectSession(table, session.hash, expected)).findings).toContain('recording-interrupted');
  });

  for (const kill of [false, true]) {
    test(`the browser is ${kill ? 'killed' : 'restarted'}`, async ({ table }) => {
      const hash = await table.begin();
      await table.player.betMany('dice', 20);
      await expectSession(table, hash, { verdict: 'waiting', rounds: 20 });
      await table.witness.restart({ kill });
      await expectSession(table, hash, { verdict: 'waiting', rounds: 20 });
      table.player = await table.sit();
      await table.player.betMany('dice', 5);
      await table.reveal();
      await expectSession(table, hash, { verdict: 'match', rounds: 25 });
    });
  }

  test('the tab is closed right after a bet', async ({ table }) => {
    const hash = await table.begin();
    for (let tab = 0; tab < 5; tab++) {
      await table.player.betMany('dice', 4);
      await table.player.page.close();
      await table.sit();
    }
    await table.reveal();
    await expectSession(table, hash, { verdict: 'match', rounds: 20 });
  });

  test('four tabs bet at once', async ({ table }) => {
    const hash = await table.begin();
    const players = [table.player, await table.sit(), await table.sit(), await table.sit()];
    await Promise.all(players.map((player) => player.betMany('dice', 50)));
    await table.reveal();
    await expectSession(table, hash, { verdict: 'match', rounds: 200 });
  });

  test('an update with a tab open leaves the page working, and a gap for what it missed', async ({
    table,
  }) => {
    const hash = await table.begin();
    await table.player.betMany('dice', 10);
    await expectSession(table, hash, { verdict: 'waiting', rounds: 10 });
    await table.witness.install();
    await table.player.betMany('dice', 10);
    await table.player.reload();
    await table.player.betMany('dice', 10);
    await table.reveal();
    await expect.poll(async () => (await table.witness.sessions())[0]?.verdict).toMatch(/^(match|warning)$/);
    const [row] = await table.witness.sessions();
    expect(row.rounds).toBeGreaterThanOrEqual(20);
    expect(row.findings.includes('nonce-gap')).toBe(row.rounds < 30);
    expect((await table.recheck(hash)).counts.match).toBe(row.rounds);
  });

  test('the permission is revoked and given back', async ({ table }) => {
    const hash = await table.begin();
    for (const isAllowed of [false, true]) {
      await table.player.betMany('dice', 10);
      await expectSession(table, hash, { verdict: 'waiting', rounds: 10 });
      await setSiteAccess(table.witness, isAllowed);
      await table.player.reload();
    }
    await table.player.betMany('dice', 10);
    await table.reveal();
    await expectSession(table, hash, { verdict: 'warning', rounds: 20, findings: ['nonce-gap'] });
  });

  for (const [state, type, methods, error] of [
    ['full', 'IDBObjectStore', ['put', 'add'], 'QuotaExceededError'],
    ['unavailable', 'IDBDatabase', ['transaction'], 'InvalidStateError'],
  ]) {
    test(`while storage is ${state} the popup says so, and the rounds are saved afterwards`, async ({
      table,
    }) => {
      const hash = await table.begin();
      await table.player.betMany('dice', 5);
      await expectSession(table, hash, { verdict: 'waiting', rounds: 5 });
      await inBackground(
        table.witness,
        (background, type, methods, error) => {
          const { prototype } = background[type];
          const working = Object.fromEntries(methods.map((name) => [name, prototype[name]]));
          background.mend = () => Object.assign(prototype, working);
          for (const name of methods) {
            prototype[name] = () => {
              throw new background.DOMException('The storage has failed.', error);
            };
          }
        },
        type,
        methods,
        error,
      );
      await table.player.betMany('dice', 5);
      const popup = await table.witness.openPopup(table.player.page);
      await expect
        .poll(() => popup.evaluate(() => document.body.textContent))
        .toMatch(/(aren.t|not) being saved/);
      await popup.close();
      await inBackground(table.witness, (background) => void background.mend());
      await table.reveal();
      await expectSession(table, hash, { verdict: 'match', rounds: 10 });
    });
  }
});
