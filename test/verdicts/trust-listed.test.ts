// At a listed site, a rule or a reading that no published round confirms earns trust from the site's own record.
import { expect, test } from 'vitest';
import { warningsIn } from '../../src/core/verdict.ts';
import { five, hmac, range, sha256 } from '../houses/deal.ts';
import { MinesweeperTable, movesMine, SHAPES } from '../houses/minesweeper.ts';
import { OriginalsTable, paying } from '../houses/originals-table.ts';
import { SEED_REQUESTS } from '../houses/primedice.ts';
import { Rig } from '../rig/rig.ts';
import { floatOf } from './unlisted-site.ts';

const standard = (server, nonce) => (five(hmac(server, `mine-${nonce}`, 'sha512')) % 10_000) / 100;
const floatStream = (server, nonce) => Math.floor(floatOf({ server, client: 'mine', nonce }) * 10_001) / 100;
const rigged = (_, nonce) => standard('another seed', nonce);

/** Each call of the function that it gives plays one session at Primedice, to its reveal. */
async function primedice(rig) {
  const tab = await rig.open('https://primedice.com/');
  const seedOf = (pair) => sha256(`pair ${pair}`);
  let pair = 0;
  function rotate() {
    const { route, body } = SEED_REQUESTS.rotate({ clientSeed: 'mine' });
    const activeServerSeed = {
      seedHash: sha256(seedOf(++pair)),
      nextSeedHash: sha256(seedOf(pair + 1)),
      nonce: 0,
    };
    const user = { id: 'me', activeClientSeed: { seed: 'mine' }, activeServerSeed };
    return tab.call(route, body, { data: { rotateSeedPair: { clientSeed: { user } } } });
  }
  await rotate();
  await rotate();
  return async (count, deal) => {
    const [seed, hash] = [seedOf(pair), sha256(seedOf(pair))];
    const terms = { amount: 1, currency: 'btc', target: 50, condition: 'above' };
    for (const nonce of range(count)) {
      const result = deal(seed, nonce);
      const bet = {
        ...terms,
        id: `${pair}-${nonce}`,
        payout: result > 50 ? 1.9804 : 0,
        state: { ...terms, result },
      };
      const request = { query: 'mutation PrimediceRoll { primediceRoll { id } }', variables: terms };
      await tab.call('POST /_api/graphql', request, {
        data: { primediceRoll: { ...bet, user: { id: 'me' } } },
      });
    }
    const bet = { id: `${pair}-${count - 1}`, nonce: count - 1, serverSeed: { seed, seedHash: hash } };
    await rotate();
    await tab.call('POST /_api/graphql', { query: '{ bet }' }, { data: { bet: { bet } } });
    return hash;
  };
}

async function judged(rig, hash) {
  const { verdict, report } = await rig.session(hash);
  return [verdict, report.counts.match, report.counts.mismatch, ...warningsIn(report.findings)];
}

test.each([
  ['after', [standard, rigged]],
  ['before', [rigged, standard]],
])(
  'Primedice: ten rigged rolls %s an honest session are mismatches, also in the evidence',
  async (_, deals) => {
    const rig = await Rig.start();
    const play = await primedice(rig);
    const hashes = [await play(10, deals[0]), await play(10, deals[1])];
    const [honest, cheated] = deals[0] === standard ? hashes : hashes.toReversed();
    expect(await judged(rig, cheated)).toEqual(['mismatch', 0, 10]);
    expect(await judged(rig, honest)).toEqual(['match', 10, 0]);
    expect((await rig.recheck(cheated)).result.report.counts.mismatch).toBe(10);
    await rig.ask('delete', { what: 'session', session: (await rig.session(honest)).key });
    expect(await judged(rig, cheated)).toEqual(['mismatch', 0, 10]);
  },
);

test('Primedice: a rule that has never fitted accuses nobody', async () => {
  const rig = await Rig.start();
  const play = await primedice(rig);
  await play(10, rigged);
  expect(await judged(rig, await play(10, rigged))).toEqual(['incomplete', 0, 0]);
});

test('Primedice: honest play stores no proof, and its other method is then a warning', async () => {
  const rig = await Rig.start();
  const play = await primedice(rig);
  expect((await rig.session(await play(6, standard))).report.trust).toBeUndefined();
  expect(await judged(rig, await play(6, floatStream))).toEqual(['warning', 0, 0, 'method-disagrees']);
});

test("CryptoGames: the field of the mines is found, and a later session's moved mine is a mismatch", async () => {
  const rig = await Rig.start();
  const table = await new MinesweeperTable(rig, Object.values(SHAPES)[0]).open();
  await table.playHonestly(6);
  await rig.clock.sleep(2 * 3_600_000);
  await table.read();
  await table.play({ rig: movesMine });
  await table.read();
  const sessions = await rig.sessions();
  expect(sessions.map(({ report }) => [report.counts.match, report.counts.mismatch]).sort()).toEqual([
    [0, 1],
    [6, 0],
  ]);
});

test.each([
  [40, ['mismatch', 1]],
  [2, ['incomplete', 0]],
])('Stake: after a session of %i honest rounds, a stolen win in the next is %j', async (honest, expected) => {
  const table = await OriginalsTable.open('theft at drill');
  await table.bets('drill', honest);
  await table.reveal();
  await table.playOn();
  await table.betUntil('drill');
  await table.bet('drill', { reply: paying(0) });
  const { verdict, report } = await table.reveal();
  expect([verdict, report.counts.mismatch]).toEqual(expected);
  expect((await table.rig.recheck(table.hash)).result.report.counts).toEqual(report.counts);
});
