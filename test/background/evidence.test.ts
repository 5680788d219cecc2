import { beforeEach, expect, test } from 'vitest';
import { altered, House } from '../core/audit/support/house.ts';
import { resealed } from '../formats/sample-session.ts';
import { round, stamper } from '../store/support.ts';
import { openExtension } from './extension.ts';

let extension: Awaited<ReturnType<typeof openExtension>>;
const { hash, serverSeed } = new House().pair;
const OWN = `${hash}@stake`;

/** Every call deals the same five bets under the same hash, in a tab of the same name. */
async function play({ isRigged = false, isRevealed = true, bets = 5 } = {}) {
  const house = new House();
  const opening = house.reading();
  const rounds = Array.from({ length: bets }, () => house.bet()).map((bet, index) =>
    round({ ...bet, play: { ...(isRigged && index === 2 ? altered(bet.play) : bet.play), amount: '1' } }),
  );
  const closing = house.reading();
  const rotation = { kind: 'rotation', hash: house.rotate('next').hash };
  const reveal = isRevealed ? [{ kind: 'reveal', serverSeed, hash }] : [];
  await extension.record('tab', stamper()(opening, ...rounds, closing, rotation, house.reading(), ...reveal));
  return extension.audited(OWN);
}

/** Plays in another browser, and leaves a new one open. */
async function strangersEvidence(how) {
  await play(how);
  const file = await extension.exportEvidence(OWN);
  extension = await openExtension();
  return file;
}

async function listed() {
  await expect.poll(async () => (await extension.allSessions()).filter(({ due }) => due)).toEqual([]);
  const sessions = await extension.listSessions({ limit: 9 });
  return sessions
    .map(({ evidence, report }) => `${evidence?.origins ?? 'own'} ${report.verdict} ${report.rounds}`)
    .sort();
}

beforeEach(async () => {
  extension = await openExtension();
});

test("a forged mismatch under the player's own hash stays apart, also through a backup, and raises no alarm", async () => {
  const file = await strangersEvidence({ isRigged: true });
  const forged = resealed(file.replaceAll('https://stake.com', 'https://stake.example'));
  const before = await play();
  await extension.importFile(forged);
  const log = ['https://stake.example mismatch 5', 'own match 5'];
  expect(await listed()).toEqual(log);
  expect(await extension.getSession(hash)).toEqual(before);
  expect(before.report.leftOut.payouts).toBe(5);
  await expect.poll(extension.toolbar).toEqual({ title: 'toolbarResultsMatch', badge: '' });
  expect(await extension.recentSessions('stake', 1)).toEqual([before]);
  expect(extension.notified()).toEqual([]);

  const backup = await extension.backUp();
  extension = await openExtension();
  await extension.restore(backup);
  await extension.importFile(forged);
  expect(await listed()).toEqual(log);
});

test("a forged match does not clear the player's mismatch, and two files of one hash are judged apart", async () => {
  const files = [await strangersEvidence({}), await strangersEvidence({ isRigged: true, bets: 7 })];
  await play({ isRigged: true });
  for (const file of files) await extension.importFile(file);
  expect(await listed()).toEqual([
    'https://stake.com match 5',
    'https://stake.com mismatch 7',
    'own mismatch 5',
  ]);
});

test('play that comes after the import does not join it', async () => {
  const file = await strangersEvidence({ isRigged: true });
  const { sessions } = await extension.importFile(file);
  expect((await extension.audited(hash)).key).toBe(sessions[0]);
  await expect.poll(extension.toolbar).toMatchObject({ title: 'toolbarNoHash' });
  await play();
  expect(await listed()).toEqual(['https://stake.com mismatch 5', 'own match 5']);
  expect((await extension.getSession(hash)).key).toBe(OWN);
});

test.each([
  ['fits', serverSeed, 'own match 5'],
  ['does not fit', 'another seed', 'own waiting 5'],
])("the player's session takes nothing from a file but a seed that fits (it %s)", async (_, seed, own) => {
  const file = await strangersEvidence({ isRigged: true });
  await play({ isRevealed: false });
  await extension.importFile(resealed(file.replaceAll(serverSeed, seed)));
  expect(await listed()).toEqual(['https://stake.com mismatch 5', own]);
});

test.each([false, true])(
  "the player's own evidence adds nothing (ids and amounts hidden: %s)",
  async (hide) => {
    await play();
    const file = await extension.exportEvidence(OWN, { betIds: hide, amounts: hide });
    expect(await extension.importFile(file)).toMatchObject({ added: 0, sessions: [OWN] });
    expect(await listed()).toEqual(['own match 5']);
  },
);

test('an imported record that is exported and imported again is still one record', async () => {
  const file = await strangersEvidence({});
  const { sessions } = await extension.importFile(file);
  const again = await extension.exportEvidence(sessions[0]);
  expect(await extension.importFile(again)).toMatchObject({ added: 0, sessions });
  expect(await listed()).toEqual(['https://stake.com match 5']);
});

test('an import keeps the times and sources', async () => {
  const stamps = async (key: string) => {
    const items = [];
    for await (const batch of extension.readBatches(key)) items.push(...batch.items);
    return items.map(({ at, source }) => [at, source]);
  };
  await play();
  const [recorded, file] = [await stamps(OWN), await extension.exportEvidence(OWN)];
  extension = await openExtension();
  expect(await stamps((await extension.importFile(file)).sessions[0])).toEqual(recorded);
});
