import { expect, test, vi } from 'vitest';
import { altered, House } from '../core/audit/support/house.ts';
import { fakeBrowser, round, stamper, startBackground } from '../store/support.ts';

const BETS = 10_500;

/** Plays a long session, stops the background, lets `meddle` at the database, plays on and reveals. */
async function playOn(meddle, { version = '1.0.0', alter = -1 } = {}) {
  const browser = fakeBrowser();
  const [house, stamp] = [new House(), stamper()];
  const { hash, serverSeed } = house.pair;
  const bets = (count: number) =>
    Array.from({ length: count }, () => {
      const bet = house.bet(house.pair.counter % 5 ? 'dice' : 'three-mines');
      return round(bet.nonce === alter ? { ...bet, play: altered(bet.play) } : bet);
    });
  let background = await startBackground(browser);
  const items = stamp(house.reading(), ...bets(BETS)).map(({ account: _, ...item }) => item);
  const head = { recorder: 'tab', origin: 'https://stake.com', site: 'stake', adapterVersion: 1 };
  const batches = Array.from({ length: 11 }, (_, at) => ({
    ...head,
    items: items.slice(at * 1000, at * 1000 + 1000),
  }));
  const upload = async (batches) => {
    await background.ask('stage', { upload: 'play', parts: [{ site: 'stake', hash, batches }] });
    await background.ask('commit-staged', { upload: 'play' });
  };
  await upload(batches);
  const { key } = await background.audited(hash);
  const database = await background.database();
  const checkpoint = await vi.waitUntil(() => database.get('checkpoints', key));
  await meddle({ database, key, checkpoint });

  browser.runtime.getManifest = () => ({ version });
  background = await startBackground(browser, { isNewProfile: false });
  await upload([
    { ...head, items: stamp(...bets(3), house.reading(), { kind: 'reveal', serverSeed, hash }) },
  ]);
  const { report } = await background.audited(hash);
  await vi.waitUntil(async () => (await database.count('checkpoints')) === 0);
  return report;
}

const losePage = ({ database, key }) => database.delete('pages', [key, 3000]);
// Every fifth bet is a board without picks, which has no odds.
const ALL_MATCH = { verdict: 'match', counts: { match: BETS + 3 }, luck: { counted: 8402 } };

test('a long session goes on from its checkpoint, without its early pages', async () => {
  expect(await playOn(losePage)).toMatchObject(ALL_MATCH);
});

test('another release reads the file instead', async () => {
  expect(await playOn(losePage, { version: '1.0.1' })).toMatchObject({ rounds: BETS + 3 - 1000 });
});

test('an altered round before the checkpoint is caught', async () => {
  expect(await playOn(() => {}, { alter: 77 })).toMatchObject({
    verdict: 'mismatch',
    counts: { mismatch: 1 },
  });
});

test.each([
  ['a changed result', ({ ledger }) => ledger.outcomes.numbers.pages[0].offsets.fill(7, 13, 14)],
  ['a missing field', ({ ledger }) => delete ledger.flags],
  ['a field of another kind', ({ ledger }) => Object.assign(ledger, { facts: 7 })],
])('a checkpoint with %s accuses nobody', async (_, damage) => {
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  const report = await playOn(({ database, key, checkpoint }) => {
    damage(checkpoint.fold);
    return database.put('checkpoints', checkpoint, key);
  });
  expect(report).toMatchObject(ALL_MATCH);
});
