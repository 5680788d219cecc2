// A frame has a recorder of its own, as a tab does.
import { describe, expect, test } from 'vitest';
import { FINDING_LEVELS } from '../../src/core/verdict.ts';
import { sha256 } from '../houses/deal.ts';
import { expectClean, ORIGIN, UnlistedSite } from './unlisted-site.ts';

const BET = { amount: 2, target: 40, condition: 'under' };

const dialog = (hash, clientSeed) => `<div role="dialog">
  <label>Server seed hash <input readonly value="${hash}"></label>
  <label>Client seed <input readonly value="${clientSeed}"></label></div>`;

async function bet(site, game, alter = (roll, _index) => roll) {
  for (let index = 0; index < 8; index++)
    await game.call('POST /api/dice/bet', BET, { roll: alter(site.roll(), index) });
}

/** Opens the Fairness window, which is a new document each time, and changes the seeds in it. */
async function rotateInFrame(site, clientSeed) {
  site.tab = await site.openTab();
  await site.tab.call('POST /api/seeds/rotate', {}, site.rotation(clientSeed));
  await site.tab.close();
  return site.house.hash;
}

describe.each(['reads its seeds', 'shows no seeds'])(
  'beside a Fairness window in a frame, a game that %s',
  (kind) => {
    async function twoSessions(alter?) {
      const site = await UnlistedSite.open();
      await site.tab.close();
      const game = kind === 'reads its seeds' ? await site.openTab() : await site.rig.open(`${ORIGIN}/`);
      const hashes = [];
      for (const clientSeed of ['first', 'second']) {
        hashes.push(await rotateInFrame(site, clientSeed));
        await bet(site, game, alter);
      }
      await rotateInFrame(site, 'last');
      return [await site.rig.session(hashes[0]), await site.rig.session(hashes[1])];
    }

    test('matches', async () => {
      for (const session of await twoSessions()) expectClean(session, 8);
    });

    test('is caught altering a roll', async () => {
      const sessions = await twoSessions((roll, index) => (index === 4 ? 99.99 : roll));
      expect(sessions.map(({ verdict }) => verdict)).toEqual(['mismatch', 'mismatch']);
    });
  },
);

test.each(['reads its seeds', 'shows no seeds'])(
  "a slot's seeds in a frame accuse no game that %s",
  async (kind) => {
    const site = await UnlistedSite.open();
    const game = kind === 'reads its seeds' ? site.tab : await site.rig.open(`${ORIGIN}/`);
    await bet(site, game);
    const slot = await site.rig.open(`${ORIGIN}/slot`);
    await slot.show(dialog(sha256('slot seed 0123456789'), 'reels'));
    await bet(site, game);
    await site.rig.ask('paste-seeds', { seeds: ['slot seed 0123456789'] });
    const levels = async () =>
      (await site.rig.sessions()).flatMap(({ findings }) => findings.map((code) => FINDING_LEVELS[code]));
    // Until the account's seed is out, a game that shows none may as well have moved to the slot's.
    expect(await levels()).not.toContain(kind === 'reads its seeds' ? 'warning' : 'mismatch');
    expectClean(await site.finish(), 16);
    expect((await levels()).filter((level) => level !== 'note')).toEqual([]);
  },
);
