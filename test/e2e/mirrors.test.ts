import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { axeViolations } from './harness/axe.mjs';
import { BROWSERS, launch } from './harness/index.mjs';
import { openOffer, press, pressToAsk, waitFor } from './harness/setup.mjs';
import { stakeHosts, Table } from './harness/table.mjs';

const MIRROR = 'mirror.test';

describe.each(BROWSERS)('a mirror in %s', (browser) => {
  let witness: Awaited<ReturnType<typeof launch>>;
  beforeAll(async () => {
    witness = await launch(browser, { sites: { ...stakeHosts(), [MIRROR]: undefined }, lasting: true });
  });
  afterAll(() => witness.close());

  const ask = async (question: string) => (await witness.log()).evaluate(`chrome.${question}`);
  const registered = async () =>
    (await ask('scripting.getRegisteredContentScripts()'))
      .map(({ id, matches }) => `${id} ${matches}`)
      .sort();
  const SCRIPTS = [`stake https://${MIRROR}/*`, `tap https://${MIRROR}/*`];

  test('joins its site, survives an update and a restart, and can be revoked', {
    timeout: 300_000,
  }, async () => {
    const table = new Table(witness);
    witness.sites[MIRROR] = table.casino;
    const hash = await table.begin();
    await table.player.betMany('dice', 2);
    const playAtMirror = async (rounds: number) => {
      await expect.poll(registered).toEqual(SCRIPTS);
      const player = await table.sit({ host: MIRROR });
      await player.betMany('dice', 2);
      await witness.waitForSession(hash, { rounds });
      return player;
    };

    const popup = await openOffer(witness, (await table.sit({ host: MIRROR })).page);
    await press(popup, 'mirror');
    await waitFor(popup, '[name="site"]');
    await pressToAsk(witness, popup, 'add-mirror');
    await playAtMirror(4);
    await witness.restart();
    await playAtMirror(6);
    await witness.install();
    const player = await playAtMirror(8);
    table.player = player;
    await table.reveal();
    await witness.waitForSession(hash, { verdict: 'match', rounds: 8 });

    const next = table.account.hash;
    await player.betMany('dice', 1);
    await witness.waitForSession(next, { rounds: 1 });
    const settings = await witness.openPage('settings.html');
    expect(await waitFor(settings, '[data-origin]')).toContain('Mirror of Stake');
    expect(await axeViolations(settings)).toEqual([]);
    await press(settings, 'revoke');
    await press(settings, 'confirm');
    await expect.poll(registered).toEqual([]);
    await expect.poll(() => ask(`permissions.contains({ origins: ['https://${MIRROR}/*'] })`)).toBe(false);
    // The tab that was open still has its scripts, and what it sends is dropped.
    await player.betMany('dice', 3);
    await (await table.sit()).betMany('dice', 1);
    await witness.waitForSession(next, { rounds: 2, findings: ['recording-interrupted'] });
  });
});
