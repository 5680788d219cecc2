import { expect, test } from 'vitest';
import { answerApi } from '../casino/api.mjs';
import { createCasino } from '../casino/casino.mjs';
import { responseOf } from './page.ts';
import { Rig } from './rig.ts';

const DICE = ['/_api/casino/dice/roll', { amount: 1, currency: 'usdt', target: 50.5, condition: 'above' }];
const rotation = (seed) => ['/_api/graphql', { query: 'mutation { rotateSeedPair }', variables: { seed } }];

async function sitDown() {
  const rig = await Rig.start();
  const casino = createCasino('rig');
  const account = casino.account();
  const tab = await rig.open('https://stake.com/casino/games/dice');
  const reply = (path, request) => answerApi(casino, account, path, request).reply;
  const play = (path, request) => tab.call(`POST ${path}`, request, reply(path, request));
  await play('/_api/graphql', { query: 'query UserSeedPair { user }' });
  await play(...rotation('otter'));
  const { hash } = account;
  const seed = account.pair.serverSeed;
  return { rig, tab, play, reply, hash, seed };
}

async function twoDice() {
  const { rig, play, hash, seed } = await sitDown();
  await play(...DICE);
  await play(...DICE);
  await play(...rotation('badger'));
  await rig.ask('paste-seeds', { seeds: [seed] });
  return { rig, hash };
}

test('play reaches the log and the evidence file, the same in every run', async () => {
  const { rig, hash } = await twoDice();
  expect(await (await twoDice()).rig.evidence(hash)).toBe(await rig.evidence(hash));
  expect(await rig.sessions()).toMatchObject([
    { hash, verdict: 'match', rounds: [{ verdict: 'match' }, { verdict: 'match' }] },
  ]);
  expect(await rig.recheck(hash)).toMatchObject({
    claimHolds: true,
    result: { report: { verdict: 'match' } },
  });
});

test.for([
  ['is lost', (bet) => bet.lose()],
  ['gets a gateway’s error', (bet) => bet.answer('', 504)],
  ['outlasts the recorder’s patience', (_, rig) => rig.advance(16_000)],
  ['is cut off by a reload', (_, __, tab) => tab.reload()],
])('a bet that %s is on file as unanswered', async ([, end]) => {
  const { rig, tab, hash } = await sitDown();
  const bet = tab.send(`POST ${DICE[0]}`, DICE[1]);
  const kinds = async () => (await rig.observations(hash)).map(({ kind }) => kind);
  expect(await kinds()).not.toContain('unanswered');
  await end(bet, rig, tab);
  expect(await kinds()).toContain('unanswered');
});

test('a bet is on file as sent no later than it left, even if its tab then stalls', async () => {
  const { rig, tab, reply, hash } = await sitDown();
  const leftAt = rig.clock.now;
  tab.server = async () => {
    rig.clock.elapsed += 400;
    return responseOf(200, JSON.stringify(reply(...DICE)));
  };
  await tab.window.fetch(DICE[0], { method: 'POST', body: JSON.stringify(DICE[1]) });
  const { at, took = 0 } = (await rig.observations(hash)).find(({ kind }) => kind === 'round');
  expect(at - took).toBe(leftAt);
});

test('a paused site records nothing until it is resumed', async () => {
  const { rig, tab, play, hash } = await sitDown();
  await rig.pause('stake');
  await play(...DICE);
  expect(tab.toolbar.title).toBe('toolbarPaused');
  await rig.resume('stake');
  await play(...DICE);
  expect((await rig.session(hash)).rounds).toHaveLength(1);
});

test('an unlisted site is read from its screen and its socket only once it is set up', async () => {
  const rig = await Rig.start();
  const hash = 'a1'.repeat(32);
  const dialog = `<p>Server seed hash: <code>${hash}</code></p><p>Client seed: <code>otter</code></p>`;
  const tab = await rig.open('https://dice.test/');
  await tab.show(dialog);
  expect(await rig.session(hash)).toBeUndefined();

  await rig.setUp('https://dice.test');
  await tab.reload();
  await tab.show(dialog);
  await tab.socket.send({ type: 'bet', amount: 1, target: 50 });
  await tab.socket.receive({ type: 'result', betId: 7, nonce: 0, roll: 12.34, amount: 1, payout: 0 });
  expect(await rig.session(hash)).toMatchObject({ site: 'dice.test', verdict: 'waiting', rounds: [{}] });
});
