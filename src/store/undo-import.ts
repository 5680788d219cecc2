import type { Replaced } from '../core/journal/import-head.ts';
import { rangesImportedBy } from '../core/journal/imported.ts';
import type { Run } from '../core/journal/outline-contents.ts';
import { joined, type Range, rangeAt, rangeWith, without } from '../core/journal/ranges.ts';
import { readRanges } from './chunks.ts';
import { database, type Journal, writing } from './database.ts';
import { dropJournal, eraseRanges, STORES } from './deleting.ts';
import { holdersAmong, holdingOnly, putImport, readImports } from './imports.ts';
import type { OutlineOf } from './journal-merge.ts';
import { dropSessions } from './publish.ts';
import { isEvidenceKey } from './session.ts';

/** What the player marked by hand on bets that go. Left alone, each mark would pass for a bet. */
async function marksOn(key: string, runs: readonly Run[], erased: Range[]): Promise<Range[]> {
  const marks: Range[] = [];
  const followers = runs.filter(({ follows }) => follows !== undefined && rangeWith(erased, follows));
  for await (const { position, batch } of readRanges(key, followers)) {
    for (const [index, { source }] of batch.items.entries())
      if (source === 'typed') marks.push(rangeAt(position + index));
  }
  return marks;
}

/**
 * Takes an import out of the log in one transaction, but for the batches that another holds too. Returns the keys of
 * the sessions that went with their journal; the rest are derived again. Calls must not overlap with any other write.
 */
export async function undoImport({ id, recorders }: Replaced, outlineOf: OutlineOf): Promise<string[]> {
  const opened = await database();
  const imports = await readImports();
  const undone = imports.find((past) => past.id === id);
  if (!undone) return [];
  const only = new Set(recorders);
  const rest = holdingOnly(undone, (_, name) => recorders !== undefined && !only.has(name));
  const holdersAfter = holdersAmong(imports.map((past) => (past === undone ? rest : past)));
  const heldBefore = holdersAmong([undone]);
  const isLetGo = (key: string, name: string): boolean =>
    heldBefore(key, name).length > 0 && holdersAfter(key, name).length === 0;

  const evidence = Object.keys(undone.recorders).filter((key) => isEvidenceKey(key) && isLetGo(key, ''));
  const emptied = [...evidence];
  const dropped = [...evidence];
  const erasures: { journal: Journal; erased: Range[] }[] = [];
  for (const journal of await opened.getAll('journals')) {
    const { key, site } = journal;
    if (isEvidenceKey(key) || !(key in undone.recorders || evidence.length > 0)) continue;
    const contents = (await outlineOf(journal)).contents();
    const isGone = (name: string): boolean =>
      isLetGo(key, name) || evidence.some((one) => name.startsWith(one));
    // Earlier releases dropped the casino's own word of a seed that an import had already given.
    const imported = rangesImportedBy(contents, isGone, undone.fileCount === 0);
    const erased = joined([...imported, ...(await marksOn(key, contents.runs, imported))]);
    if (erased.length === 0) continue;
    const all = joined([...contents.runs, ...contents.notes.map(({ position }) => rangeAt(position))]);
    if (without(all, erased).length > 0) erasures.push({ journal, erased });
    else {
      emptied.push(key);
      const sessions = await opened.getAllKeysFromIndex('sessions', 'site', site);
      dropped.push(...sessions.filter((session) => !isEvidenceKey(session)));
    }
  }
  await writing([...STORES, 'imports'], async (transaction) => {
    for (const { journal, erased } of erasures) await eraseRanges(transaction, journal, erased);
    for (const key of emptied) await dropJournal(transaction, key);
    await Promise.all([dropSessions(transaction, dropped), putImport(transaction, rest)]);
  });
  return dropped;
}
