import { describe, expect, test } from 'vitest';
import { Rig } from '../rig/rig.ts';
import { archiveOf, diceCsv, sha256 } from './imported-files.ts';
import { testAtTable } from './table/at-table.ts';

const atTable = await testAtTable();

const FIRST = diceCsv({ seed: 'first', from: 1, to: 10 });
const OVERLAPPING = diceCsv({ seed: 'first', from: 6, to: 15 });
const SECOND = diceCsv({ seed: 'second', from: 1, to: 4 });

/** All that the player is shown. */
async function shown(rig) {
  const sessions = (await rig.sessions()).map(({ hash, report, money }) => ({ hash, report, money }));
  return { sessions, days: await (await rig.pages.database()).getAll('days') };
}
const roundsOf = async (rig) =>
  Object.fromEntries((await rig.sessions()).map(({ hash, report }) => [hash, report.counts.match]));
const listed = (rig) => rig.ask('list-imports');
const undo = (rig, { imports: [id] }) => rig.ask('undo-import', { id });

/** Stores what the import of an earlier release did: the batches, and nothing of their import. */
async function importAsBefore(rig, ...texts: string[]) {
  for (const text of texts) await rig.import(text);
  await (await rig.pages.database()).clear('imports');
}

test('undoing the only import leaves nothing, not even a seed that was pasted for it', async () => {
  const rig = await Rig.start();
  const imported = await rig.import(diceCsv({ seed: 'first', from: 1, to: 10, shows: 'hash' }), SECOND);
  await rig.ask('paste-seeds', { seeds: ['first'] });
  expect(await listed(rig)).toMatchObject([{ files: ['0.json', '1.json'], rounds: 14 }]);
  await undo(rig, imported);
  const opened = await rig.pages.database();
  for (const store of opened.objectStoreNames)
    expect(await opened.count(store), store).toBe(Number(store === 'secrets'));
});

test.for([
  ['the earlier', 0, { [sha256('first')]: 10, [sha256('second')]: 4 }],
  ['the later', 1, { [sha256('first')]: 10 }],
])('undoing %s of two imports keeps the bets that both hold', async ([, which, left]) => {
  for (const later of [OVERLAPPING, FIRST]) {
    const rig = await Rig.start();
    const imports = [await rig.import(FIRST), await rig.import(later, SECOND)];
    const restored = await Rig.start();
    await restored.restore(await rig.backup());
    expect(await listed(restored)).toEqual(await listed(rig));
    for (const each of [rig, restored]) {
      await undo(each, imports[which]);
      expect(await roundsOf(each)).toEqual(left);
      await undo(each, imports[1 - which]);
      expect([await roundsOf(each), await listed(each)]).toEqual([{}, []]);
    }
  }
});

test('a board that the player marked goes with its imported round', async () => {
  const rig = await Rig.start();
  const seeds = { serverSeed: 'marked', clientSeed: 'c', nonce: 1 };
  await rig.import(SECOND);
  const imported = await rig.import(JSON.stringify({ site: 'stake', game: 'mines', id: 'bet', ...seeds }));
  const { key } = await rig.session(sha256('marked'));
  await rig.ask('compare-round', { session: key, id: 'bet', params: { mines: 1 }, outcome: { mines: [3] } });
  await undo(rig, imported);
  expect(await roundsOf(rig)).toEqual({ [sha256('second')]: 4 });
});

test('the same file again is the same import', async () => {
  const rig = await Rig.start();
  const [first, again] = [await rig.import(FIRST), await rig.import(FIRST)];
  expect([again.added, again.imports, (await listed(rig)).length]).toEqual([0, first.imports, 1]);
});

test('an import lets go of a deleted session, and is no longer listed without any', async () => {
  const rig = await Rig.start();
  await rig.import(FIRST, SECOND);
  await rig.ask('delete', { what: 'session', session: (await rig.session(sha256('first'))).key });
  await undo(rig, await rig.import(FIRST));
  expect(await roundsOf(rig)).toEqual({ [sha256('second')]: 4 });
  await rig.ask('delete', { what: 'site', site: 'stake' });
  expect(await (await rig.pages.database()).count('imports')).toBe(0);
});

test("an earlier release's imports are listed a session at a time, and outlast a new one of the same file", async () => {
  const rig = await Rig.start();
  await importAsBefore(rig, FIRST, OVERLAPPING, SECOND);
  await undo(rig, await rig.import(FIRST, SECOND));
  const earlier = await listed(rig);
  expect(earlier.map(({ rounds }) => rounds).sort()).toEqual([10, 10, 4]);
  const [one, other] = earlier.filter(({ rounds }) => rounds === 10);
  await rig.ask('undo-import', { id: one.id });
  expect(await roundsOf(rig)).toEqual({ [sha256('first')]: 10, [sha256('second')]: 4 });
  await rig.ask('undo-import', { id: other.id });
  expect(await roundsOf(rig)).toEqual({ [sha256('second')]: 4 });
});

test('a replacement or an undo that is cut off at any write is done whole or not at all', async () => {
  const [before, replaced] = [{ [sha256('first')]: 10 }, { [sha256('second')]: 4 }];
  for (const [step, after] of [
    [(rig, { imports }) => rig.importWith({ replaces: imports[0] }, SECOND), replaced],
    [undo, {}],
  ]) {
    const seen = new Set();
    for (let writes = 1, isCutOff = true; isCutOff; writes++) {
      const rig = await Rig.start();
      const imported = await rig.import(FIRST);
      await rig.audited();
      rig.cutOffAfter(writes);
      void step(rig, imported).catch(() => {});
      await rig.advance(200);
      isCutOff = rig.isCutOff;
      rig.cutOffAfter(Number.POSITIVE_INFINITY);
      await rig.restartBackground();
      const rounds = await roundsOf(rig);
      expect([before, after]).toContainEqual(rounds);
      expect(await listed(rig)).toHaveLength(Object.keys(rounds).length);
      seen.add(JSON.stringify(rounds));
    }
    expect(seen).toContain(JSON.stringify(after));
  }
});

describe('beside recorded play', () => {
  atTable('an undone archive leaves the log as it was', async ({ table }) => {
    const hash = await table.begin();
    await table.player.betMany('dice', 4);
    table.account.bet('dice', { amount: 1, currency: 'usdt', target: 50, condition: 'above' });
    await table.player.betMany('dice', 4);
    await table.reveal();
    const before = await shown(table.rig);
    const imported = await table.rig.import(archiveOf(table, hash), SECOND);
    expect(await roundsOf(table.rig)).toEqual({ [hash]: 9, [sha256('second')]: 4 });
    await undo(table.rig, imported);
    expect(await shown(table.rig)).toEqual(before);
  });

  atTable("a file's seed goes with it, and the casino's own word of it stays", async ({ table }) => {
    const { rig } = table;
    const hash = await table.begin();
    await table.player.betMany('dice', 3);
    await table.player.cheat('alter-result');
    await table.player.betMany('dice', 4);
    const { serverSeed } = table.account.pair;
    await table.changeSeed('next');
    const file = archiveOf(table, hash, { serverSeed });
    const verdict = async () => (await rig.session(hash)).verdict;

    const first = await rig.import(file);
    expect(await verdict()).toBe('mismatch');
    await undo(rig, first);
    expect(await verdict()).toBe('waiting');

    const second = await rig.import(file);
    await table.player.openBet([...table.account.bets.keys()][0]);
    await undo(rig, second);
    expect(await verdict()).toBe('mismatch');
  });

  atTable("someone's evidence goes with the seed that it gave", async ({ table }) => {
    const hash = await table.begin();
    await table.player.betMany('dice', 3);
    await table.reveal();
    const rig = await Rig.start();
    await rig.import(archiveOf(table, hash));
    const before = await shown(rig);
    const imported = await rig.import(await table.evidence(hash));
    expect((await rig.sessions()).map(({ report }) => report.counts.match)).toEqual([3, 3]);
    await undo(rig, imported);
    expect(await shown(rig)).toEqual(before);
  });
});
