// The unlisted practice casinos, played through their own pages. test/e2e/unlisted.test.ts has their set-up.
import { expect, onTestFinished, test } from 'vitest';
import { startFormDice } from '../casino/unlisted/form-dice.ts';
import type { Cheat, UnlistedCasino } from '../casino/unlisted/house.ts';
import { startOneShotDice } from '../casino/unlisted/one-shot-dice.ts';
import { startStepMines } from '../casino/unlisted/step-mines.ts';
import { play } from '../e2e/harness/play.mjs';
import { Rig } from '../rig/rig.ts';
import { ServedPage } from '../rig/served-page.ts';

const SITE = 'casino.test';

async function visit(started: Promise<UnlistedCasino>) {
  const { house, server, close } = await started;
  onTestFinished(close);
  const rig = await Rig.start();
  await rig.setUp(`https://${SITE}`);
  const page = await ServedPage.open(rig, `https://${SITE}/`, () => server.listeners('request')[0]);
  await rig.advance(1000);

  async function click(button: string, times = 1) {
    for (let count = 0; count < times; count++) {
      await play(page, button);
      await rig.advance(300);
    }
  }

  return {
    house,
    click,

    /** Plays a session, with one result altered or the seed swapped if asked, and gives its hash. */
    async playSession(bets: number, cheat?: Cheat) {
      const { hash } = house;
      await click('bet', 3);
      house.cheat = cheat;
      await click('bet', bets - 3);
      await click('rotate');
      return hash;
    },

    methodOf: async (hash: string) => (await rig.session(hash)).report.method,

    choose: (method) => rig.ask('choose-method', { site: SITE, method }),

    async expectSession(hash: string, verdict: string, rounds: number, ...findings: string[]) {
      expect(await rig.session(hash)).toMatchObject({
        verdict,
        report: { rounds },
        findings: expect.arrayContaining(findings),
      });
    },
  };
}

test('form dice: a found method warns of an altered roll, and accuses once it is the published one', async () => {
  const { playSession, methodOf, choose, expectSession } = await visit(startFormDice());
  const honest = await playSession(12);
  await expectSession(honest, 'match', 12);
  await expectSession(await playSession(8), 'match', 8);
  await expectSession(await playSession(4, 'swap-seed'), 'mismatch', 4, 'seed-mismatch');
  const altered = await playSession(10, 'alter-result');
  await expectSession(altered, 'warning', 10, 'method-disagrees');
  await choose({ ...(await methodOf(honest)), published: true });
  await expectSession(altered, 'mismatch', 10, 'outcome-mismatch');
  await expectSession(honest, 'match', 12);
});

test('step mines: a reference scheme that the site publishes catches a moved mine', async () => {
  const { playSession, choose, expectSession } = await visit(startStepMines());
  const honest = await playSession(6);
  await choose({ like: 'float-stream', published: true });
  await expectSession(honest, 'match', 6);
  await expectSession(await playSession(8, 'alter-result'), 'mismatch', 8, 'outcome-mismatch');
  await expectSession(await playSession(3, 'swap-seed'), 'mismatch', 3, 'seed-mismatch');
});

test('one-shot dice: each bet has its own seed, and together they give the method', async () => {
  const { house, click, expectSession } = await visit(startOneShotDice());
  const bet = async (cheat?: Cheat) => {
    const { hash } = Object.assign(house, { cheat });
    await click('bet');
    return hash;
  };
  const first = await bet();
  await expectSession(first, 'incomplete', 1);
  await click('bet', 23);
  await expectSession(first, 'match', 1);
  await expectSession(await bet(), 'match', 1);
  await expectSession(await bet('swap-seed'), 'mismatch', 1, 'seed-mismatch');
  await expectSession(await bet('alter-result'), 'warning', 1, 'method-disagrees');
});
