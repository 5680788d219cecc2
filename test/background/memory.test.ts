import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { House } from '../core/audit/support/house.ts';
import { fakeBrowser, round, stamper, startBackground } from '../store/support.ts';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

test.for([{ what: 'site', site: 'stake' }, { what: 'everything' }])(
  'deleting $what lets go of the sessions that were derived',
  async (request) => {
    const background = await startBackground(fakeBrowser());
    const { derive } = await import('../../src/background/deriving.ts');
    const house = new House();
    await background.record('tab', stamper()(house.reading(), round(house.bet())));
    await background.audited(house.pair.hash);
    const held = await derive('journal:stake').then(({ derivedSessions }) => new WeakRef(derivedSessions[0]));

    await background.ask('delete', request);
    const isHeld = () => {
      collectGarbage();
      return held.deref() !== undefined;
    };
    await expect.poll(isHeld).toBe(false);
  },
);
