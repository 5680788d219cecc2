import { expect, test } from 'vitest';
import { UnlistedSite } from './unlisted-site.ts';

const PERSONAL = {
  bal: 8123.45,
  saldo: { value: 8234.56 },
  guthaben: 8345.67,
  userid: 7654321,
  mobile: 5550100123,
  player: { zip: 90210.5, plz: 80331.5 },
  geo: { lat: 48.137154 },
  annsmith: { wins: 4321.5 },
};
const KEYS = /"bal|saldo|guthaben|userid|mobile|zip|plz|geo|annsmith/;
const NUMBERS = /8123\.45|8234\.56|8345\.67|7654321|5550100123|90210\.5|80331\.5|48\.137154|4321\.5/;

async function playDice(site, resultOf, bets = 6) {
  for (let bet = 0; bet < bets; bet++) {
    await site.tab.call('POST /api/dice/bet', { amount: 1 }, { ...PERSONAL, ...resultOf(site.roll()) });
  }
}

test('where the reply names its result, nothing else is stored or exported', async () => {
  const site = await UnlistedSite.open({});
  await playDice(site, (roll) => ({ roll }));
  expect((await site.finish()).rounds).toHaveLength(6);
  for (const text of [await site.disk(), await site.rig.evidence(site.hash)]) {
    expect(text).not.toMatch(KEYS);
    expect(text).not.toMatch(NUMBERS);
  }
});

test('a result under any name is found, and then it alone is kept', { timeout: 60_000 }, async () => {
  const site = await UnlistedSite.open({});
  const resultOf = (wurf) => ({ annsmith: { ...PERSONAL.annsmith, wurf } });
  await playDice(site, resultOf);
  expect(await site.disk()).not.toMatch(KEYS);
  expect(await site.rig.evidence(site.hash)).not.toContain('"values"');

  await site.finish();
  const later = site.house.hash;
  await playDice(site, resultOf);
  await site.rotate('crane');
  for (const hash of [site.hash, later]) {
    expect((await site.rig.session(hash)).report.counts.match).toBe(6);
    expect((await site.rig.recheck(hash)).result.report.counts.match).toBe(6);
  }
  for (const text of [await site.disk(), await site.rig.evidence(site.hash)]) {
    expect(text).not.toMatch(KEYS);
    expect(text).not.toMatch(NUMBERS);
  }
});

test('a method that the first release saved goes on reading its field, and a second game keeps its own', async () => {
  const results = [{ recordedAs: 'dice', game: 'dice', path: 'annsmith.wurf' }];
  const site = await UnlistedSite.open({ method: { published: true, like: 'float-stream', results } });
  await playDice(site, (wurf) => ({ annsmith: { wurf } }), 3);
  await site.tab.call('POST /api/limbo/bet', { amount: 1 }, { v: 1.37 });
  site.house.deal();
  expect((await site.finish()).report.counts.match).toBe(3);
  expect((await site.rig.observations(site.hash)).find(({ game }) => game === 'limbo').values).toEqual({
    v: 1.37,
  });
  expect(await site.rig.evidence(site.hash)).not.toMatch(/annsmith|wurf|1\.37/);
  expect((await site.rig.recheck(site.hash)).result.report.counts.match).toBe(3);
});

test('the diagnostic keeps programmers’ words and no names', async () => {
  const { tab } = await UnlistedSite.open({});
  const reply = { scores: { annsmith: 1, Bob: { lastRolls: [2] }, 'a.n.n': 3 }, players: { dice_player: 4 } };
  await tab.call('POST /api/v2/rooms/annsmith/dice.roll', { maria: 'x' }, reply);
  await tab.call('GET /users/dice_player/bets', undefined, {});
  expect((await tab.diagnostic()).traffic.slice(-2)).toMatchObject([
    { route: 'POST /api/v2/*/*/dice.roll', request: { '*0': 'string' } },
    { route: 'GET /users/*/bets' },
  ]);
  const text = JSON.stringify(await tab.diagnostic());
  expect(text).toContain('lastRolls');
  expect(text).not.toMatch(/annsmith|Bob|a\.n\.n|maria|dice_player/);
});
