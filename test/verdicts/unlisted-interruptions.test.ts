import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectClean, SITE, UnlistedSite } from './unlisted-site.ts';

const BET = { amount: 1, target: 50, condition: 'over' };

/** `tells`: what a bet's reply says of its seeds. */
function actionsAt(site, tells) {
  const reply = () => {
    const { nonce, serverSeedHash } = site.house.shown;
    const roll = site.roll();
    return {
      roll,
      payout: roll > 50 ? 1.98 : 0,
      ...(tells !== 'nothing' && { nonce }),
      ...(tells === 'all' && { serverSeedHash }),
    };
  };
  const clientSeed = () => `seed-${site.house.hash.slice(0, 6)}`;
  return {
    bet: () => site.tab.call('POST /api/dice/bet', BET, reply()),
    lostBet: () => reply() && site.tab.call('POST /api/dice/bet', BET, '', 504),
    untakenBet: () => site.tab.send('POST /api/dice/bet', BET).lose(),
    betElsewhere: () => reply(),
    rotate: () => site.rotate(clientSeed()),
    lostRotation() {
      const request = { clientSeed: clientSeed() };
      site.rotation(request.clientSeed);
      return site.tab.call('POST /api/seeds/rotate', request, '', 502);
    },
    rotateElsewhere: () => site.rotation(clientSeed()),
    openFairness: () => site.showSeeds(),
    reload: () => site.reload(),
    pause: () => site.rig.pause(SITE),
    resume: () => site.rig.resume(SITE),
  };
}

async function accusationsAfter(tells, steps) {
  const site = await UnlistedSite.open();
  const actions = actionsAt(site, tells);
  const seeds = new Set();
  for (const step of ['bet', ...steps, 'resume', 'rotate']) {
    seeds.add(site.house.server);
    await actions[step]();
    await site.rig.advance(2000);
  }
  await site.rig.ask('paste-seeds', { seeds: [...seeds] });
  return (await site.rig.sessions()).flatMap(({ verdict, findings }) =>
    verdict === 'mismatch' ? [findings] : [],
  );
}

const TELLS = ['nothing', 'nonce', 'all'];

test.for(TELLS)('a change of seed during a pause accuses no one, where a bet tells %s', async (tells) => {
  const steps = ['bet', 'bet', 'pause', 'rotate', 'openFairness', 'resume', 'bet', 'bet'];
  expect(await accusationsAfter(tells, steps)).toEqual([]);
  expect(await accusationsAfter(tells, steps.slice(0, -2))).toEqual([]);
});

test('a change of seed on another device after the first bet is no reuse of its nonce', async () => {
  expect(await accusationsAfter('nonce', ['rotateElsewhere', 'bet'])).toEqual([]);
});

test.for(TELLS)(
  'nothing that interrupts honest play accuses, where a bet tells %s',
  { timeout: 120_000 },
  async (tells) => {
    const step = fc.constantFrom('bet', 'bet', 'bet', ...Object.keys(actionsAt()));
    const property = fc.asyncProperty(fc.array(step, { maxLength: 10, size: 'max' }), async (steps) => {
      expect(await accusationsAfter(tells, steps)).toEqual([]);
    });
    await fc.assert(property, { seed: 11, numRuns: 10 });
  },
);

test('a rotation that is answered without the new hash is still the player’s own', async () => {
  const site = await UnlistedSite.open();
  const { bet } = actionsAt(site, 'nonce');
  await bet();
  await site.tab.call('POST /api/seeds/rotate', {}, { serverSeed: site.house.rotate().serverSeed });
  await site.reload();
  const { hash } = site.house;
  for (let bets = 0; bets < 3; bets++) await bet();
  await site.rotate();
  expectClean(await site.rig.session(hash), 3);
});

test('a pair that the site replaces in mid-play is told', async () => {
  const site = await UnlistedSite.open();
  const { bet } = actionsAt(site, 'all');
  await bet();
  site.house.rotate('picked-to-lose');
  const { hash } = site.house;
  await site.showSeeds();
  for (let bets = 0; bets < 3; bets++) await bet();
  await site.rotate();
  expect((await site.rig.session(hash)).findings).toContain('pair-changed-unasked');
});

const REQUEST = { amount: 1, target: 50, condition: 'over' };

function answerTo(site, statesSeed = false) {
  const { nonce, client } = site.house;
  const roll = site.roll();
  return { roll, nonce, payout: roll > 50 ? 1.98 : 0, clientSeed: statesSeed ? client : undefined };
}

const setSeed = (site, ...answer) =>
  site.tab.call('POST /api/seeds/client', { clientSeed: 'mine' }, ...answer);
const bet = (site, reply, request = REQUEST) => site.tab.call('POST /api/dice/bet', request, reply);

const MISHAPS = {
  async 'a client seed is taken and answered with 502'(site) {
    site.house.client = 'mine';
    await setSeed(site, '', 502);
  },
  async 'a client seed is taken and answered with a notice'(site) {
    site.house.client = 'mine';
    await setSeed(site, { message: 'Fertig' });
  },
  'a client seed is refused with a notice': (site) =>
    setSeed(site, { code: 12, msg: 'Finish your game first' }),
  'a bet is refused with a notice': (site) =>
    bet(site, { code: 4001, msg: 'Insufficient balance', data: null }),
  async 'a bet is sent twice under one key'(site) {
    const reply = answerTo(site);
    for (const _ of [1, 2]) await bet(site, reply, { ...REQUEST, idempotencyKey: 'k-1' });
    return 1;
  },
};

for (const statesSeed of [false, true]) {
  test.for(Object.keys(MISHAPS))(
    `%s, where replies ${statesSeed ? 'state' : 'omit'} the client seed`,
    async (name) => {
      const site = await UnlistedSite.open();
      for (let made = 0; made < 6; made++) await bet(site, answerTo(site, statesSeed));
      const more = Number((await MISHAPS[name](site)) === 1);
      for (let made = 0; made < 6; made++) await bet(site, answerTo(site, statesSeed));
      expectClean(await site.finish(), 12 + more);
    },
  );
}
