import { groupBy } from '../core/group-by.ts';
import type { Batch } from '../core/observation.ts';
import { countOf, readRanges } from './chunks.ts';
import { database, writing } from './database.ts';
import { append, JOURNAL_STORES, journalKey, newJournal, readJournal } from './journal.ts';
import { JournalMerge, type OutlineOf } from './journal-merge.ts';
import type { Session } from './session.ts';

const ITEMS_PER_WRITE = 20_000;

/**
 * Copies the sessions of a version 1 database into their sites' journals. It can be cut off anywhere and run again,
 * since a journal takes nothing twice. A session's own chunks go only when its slice is published.
 */
export async function migrate(outlineOf: OutlineOf, yieldToBrowser: () => Promise<void>): Promise<void> {
  const opened = await database();
  if (!(await opened.get('commits', 'migration'))) return;
  const sessions = (await opened.getAll('sessions')).filter(({ slice }) => !slice);
  for (const { key, site, length } of sessions.filter(({ evidence }) => evidence)) {
    await opened.put('journals', { ...newJournal(key, site), length, due: 1 });
  }
  const own = sessions.filter(({ evidence }) => !evidence);
  for (const [site, files] of groupBy(own, ({ site }) => site)) {
    const merge = new JournalMerge(outlineOf);
    const journal = await readJournal(journalKey(site), site);
    journal.clock = (await opened.get('sites', site))?.clock ?? journal.clock;
    let taken: Batch[] = [];
    const write = async (): Promise<void> => {
      await writing(JOURNAL_STORES, (transaction) => append(transaction, journal, taken));
      journal.length += countOf(taken);
      taken = [];
    };
    for (const file of await inOrderOfPlay(files)) {
      for await (const { batch } of readRanges(file.key, [{ from: 0, to: file.length }])) {
        taken.push(...(await merge.take(journal, file, [batch])));
        if (taken.length >= ITEMS_PER_WRITE / 10 || countOf(taken) >= ITEMS_PER_WRITE) await write();
        await yieldToBrowser();
      }
    }
    await write();
  }
  await writing(['sites', 'commits'], (transaction) =>
    Promise.all([
      transaction.objectStore('sites').clear(),
      transaction.objectStore('commits').delete('migration'),
    ]),
  );
}

async function inOrderOfPlay(files: Session[]): Promise<Session[]> {
  const starts = new Map<Session, number>();
  for (const file of files) {
    for await (const { batch } of readRanges(file.key, [{ from: 0, to: Math.min(file.length, 2) }])) {
      // An unlisted site's session opens with its method, which is dated when the session was.
      const first = batch.items.find(({ kind }) => kind !== 'scheme');
      if (first && !starts.has(file)) starts.set(file, first.at + (batch.skew ?? 0));
    }
  }
  return files.toSorted((a, b) => (starts.get(a) ?? 0) - (starts.get(b) ?? 0));
}
