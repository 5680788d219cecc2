// Crash as each site tells it: live, from its HAR, and from that HAR scrubbed.
import { describe, expect, test } from 'vitest';
import { command } from '../cli/command.ts';
import { CRASH_WIRES, Sitting } from '../houses/crash.mjs';
import { harOfScript } from '../houses/crash-har.ts';
import { DUEL_ROUNDS, DuelSitting } from '../houses/duel-crash.mjs';
import { secretsIn } from '../houses/har.ts';
import { Rig } from '../rig/rig.ts';

const summaryOf = ({ site, verdict, rounds, findings }) => ({
  site,
  verdict,
  rounds: rounds.length ?? rounds,
  findings,
});

async function live(script) {
  const rig = await Rig.start();
  await script.perform(rig);
  return (await rig.sessions()).map(summaryOf);
}

const inHar = async (text) => (await command(['verify', '-', '--json'], text)).json().sessions.map(summaryOf);

/** Gives the one session, once it is known to be the same in all three ways. */
async function judged(script) {
  const sessions = await live(script);
  const har = harOfScript(script);
  expect(await inHar(har)).toEqual(sessions);
  const { stdout, stderr } = await command(['scrub', '-'], har);
  expect([stderr, secretsIn(stdout)]).toEqual(['', []]);
  expect(stdout).not.toMatch(/MoonMoth|quietFerret|stranger|practice-player/);
  expect(await inHar(stdout)).toEqual(sessions);
  expect(sessions).toHaveLength(1);
  return sessions[0];
}

/** At a site that the player set up, the formula and the fields are guesses, which only warn. */
const CAUGHT = {
  listed: {
    'crash-early': 'outcome-mismatch',
    'break-chain': 'chain-broken',
    'drop-cashout': 'payout-mismatch',
  },
  unlisted: { 'crash-early': 'method-disagrees', 'break-chain': 'chain-broken' },
};

describe.each(Object.entries(CRASH_WIRES))('%s', (id, wire) => {
  const isListed = !wire.site.endsWith('.test');

  function sit(cheat?: string) {
    const sitting = new Sitting(wire);
    sitting.page.history();
    sitting.game.finish();
    for (const wins of [false, true]) sitting.play(wins);
    if (cheat) sitting.account.switches.add(cheat);
    // BC.Game's list gives no target, so there only a cash-out that was announced can be missed.
    if (id !== 'bcgame') sitting.play(true);
    sitting.playByHand();
    sitting.game.finish();
    sitting.page.history();
    return sitting;
  }

  test('honest play matches', async () => {
    expect(await judged(sit())).toMatchObject({
      verdict: 'match',
      rounds: id === 'bcgame' ? 3 : 4,
      findings: [],
    });
  });

  test.for(Object.entries(CAUGHT[isListed ? 'listed' : 'unlisted']))(
    '%s gives %s',
    async ([cheat, finding]) => {
      expect(await inHar(harOfScript(sit(cheat)))).toMatchObject([
        { findings: expect.arrayContaining([finding]) },
      ]);
    },
  );

  test.skipIf(isListed)('a dropped cash-out, of which the site says nothing, is a warning', async () => {
    expect(await inHar(harOfScript(sit('drop-cashout')))).toMatchObject([{ findings: ['win-untold'] }]);
  });

  test('a reload, a reconnect, a lost reply and a lost round accuse nobody', async () => {
    const sitting = sit();
    sitting.page.bet(1.5);
    sitting.interrupt('reload');
    sitting.game.finish();
    sitting.page.bet(1.5);
    sitting.interrupt('reconnect', () => [sitting.game.finish(), sitting.game.finish()]);
    sitting.losesReply = true;
    sitting.play(true);
    sitting.isDeaf = true;
    sitting.game.finish();
    sitting.isDeaf = false;
    sitting.game.finish();
    sitting.play(false);
    sitting.page.history();
    const [{ verdict, findings }] = await inHar(harOfScript(sitting));
    expect([verdict, findings]).toEqual([expect.stringMatching(/^(match|incomplete|waiting)$/), []]);
  });
});

test('a second tab, which only opens the history, checks the first one’s bets', async () => {
  const sitting = new Sitting(CRASH_WIRES.stake);
  sitting.play(true);
  const rig = await Rig.start();
  await sitting.perform(rig);
  expect(await rig.sessions()).toMatchObject([{ verdict: 'waiting' }]);
  sitting.steps.length = 0;
  sitting.page.history();
  await sitting.perform(rig);
  expect(await rig.sessions()).toMatchObject([{ verdict: 'match' }]);
});

test('a scrubbed HAR keeps the player’s own entry of a list of cash-outs, and no other', async () => {
  const sitting = new Sitting(CRASH_WIRES.stake);
  const { bets } = sitting.play(true);
  sitting.page.history();
  sitting.steps = sitting.steps.filter(({ data }) => !data?.includes('"MultiplayerCrashBet"'));
  const others = bets.filter(({ account, multiplier }) => account !== sitting.account && multiplier);
  const { stdout } = await command(['scrub', '-'], harOfScript(sitting));
  expect(await inHar(stdout)).toMatchObject([{ verdict: 'match' }]);
  expect(new Set(others.map(({ payout }) => stdout.includes(String(payout))))).toEqual(new Set([false]));
});

describe('duel', () => {
  const [first, second, third] = DUEL_ROUNDS;
  const sit = (last, won?) => {
    const sitting = new DuelSitting();
    for (const round of [first, second]) sitting.play(round);
    sitting.play(last, won);
    return sitting;
  };

  test('honest play matches', async () => {
    expect(await judged(sit(third))).toMatchObject({ verdict: 'match', rounds: 3 });
  });

  test.for([
    ['an early crash', sit({ ...third, result: 1.2 }), 'outcome-mismatch'],
    ['another seed', sit({ ...third, seed: 'a1'.repeat(32) }), 'seed-mismatch'],
    ['a short payout', sit(third, '12'), 'payout-mismatch'],
  ])('%s is a mismatch', async ([, sitting, finding]) => {
    expect(await live(sitting)).toMatchObject([
      { verdict: 'mismatch', findings: expect.arrayContaining([finding]) },
    ]);
  });
});
