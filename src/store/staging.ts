import { unpack } from '../core/journal/packing.ts';
import { withSeen } from './alarms.ts';
import { type Addition, countOf } from './chunks.ts';
import { withComplaint } from './complaints.ts';
import { type Commit, database, type Journal, type StagedPart, type Writing, writing } from './database.ts';
import { addClaims, type Claim, reviewImports } from './imports.ts';
import { indexed } from './indexes.ts';
import { append, JOURNAL_STORES, readJournal, siteJournalOf } from './journal.ts';
import { JournalMerge, type OutlineOf } from './journal-merge.ts';
import { forgetPublished } from './publish.ts';

const ABANDONED_AFTER = 24 * 60 * 60_000;
const PARTS_PER_WRITE = 50;

/** Runs one write when no other is under way. */
export type WithLock = <T>(write: () => Promise<T>) => Promise<T>;

export function stage(upload: string, parts: Omit<StagedPart, 'upload' | 'stagedAt'>[]): Promise<unknown> {
  const add = (transaction: Writing): Promise<unknown> =>
    Promise.all(
      parts.map((part) => transaction.objectStore('staged').add({ ...part, upload, stagedAt: Date.now() })),
    );
  return writing(['staged'], add, 'relaxed');
}

/** An upload whose commit has begun is past dropping. */
export function dropStaged(upload: string): Promise<unknown> {
  return writing(['staged', 'commits'], async (transaction) => {
    if (await transaction.objectStore('commits').get(upload)) return;
    const staged = transaction.objectStore('staged');
    await Promise.all((await staged.index('upload').getAllKeys(upload)).map((key) => staged.delete(key)));
  });
}

/** Marks an upload as to be applied, whatever happens. An empty log takes over the backup's salt, and any other adds it. */
export function beginCommit(
  upload: string,
  { salts = [], ...intent }: { salts?: string[] } & Pick<Commit, 'choices' | 'imports' | 'replaces'>,
): Promise<void> {
  return writing(['commits', 'secrets', 'journals'], async (transaction) => {
    const [commits, secrets] = [transaction.objectStore('commits'), transaction.objectStore('secrets')];
    if (await commits.get(upload)) return;
    await commits.put({ ...intent, sessions: [], added: 0, known: 0 }, upload);
    const [first] = salts;
    if (first !== undefined && (await transaction.objectStore('journals').count()) === 0)
      await secrets.put(first, 'salt');
    const known = await secrets.getAll();
    for (const salt of salts) if (!known.includes(salt)) await secrets.put(salt, `salt ${salt}`);
  });
}

export async function readCommit(upload: string): Promise<Commit> {
  const commit = await (await database()).get('commits', upload);
  return typeof commit === 'object' ? commit : { sessions: [], added: 0, known: 0 };
}

/** Moves an upload into the journals. Each part leaves the staging in the transaction that appends it. */
export async function applyCommit(
  upload: string,
  withWriteLock: WithLock,
  outlineOf: OutlineOf,
): Promise<Commit> {
  const opened = await database();
  const merges = new Map<string, JournalMerge>();
  const commit = await readCommit(upload);
  const touched = new Set(commit.sessions);
  const rows = await opened.getAllKeysFromIndex('staged', 'upload', upload);

  const apply = async (group: number[]): Promise<void> => {
    const parts = (await Promise.all(group.map((row) => opened.get('staged', row)))).filter((part) => !!part);
    const appends = new Map<string, { journal: Journal; added: Addition[] }>();
    const claims: Claim[] = [];
    for (const { head, json, recorder = '', count = 0, imports = [] } of parts) {
      const key = head.evidence ? head.key : siteJournalOf(head);
      // What an earlier release imported must have its own holder before this upload holds it too.
      if (!merges.has(key) && imports.length > 0) await reviewImports(key, outlineOf);
      const { journal, added } = appends.get(key) ?? {
        journal: await readJournal(key, head.site),
        added: [],
      };
      const merge = merges.get(key) ?? new JournalMerge(outlineOf);
      appends.set(key, { journal, added });
      merges.set(key, merge);
      touched.add(head.key);
      const howMuch = count > 0 ? await merge.howMuchIsNew(journal, recorder) : 'some';
      const all = howMuch === 'some' ? unpack(json) : [];
      const taken = await merge.take(journal, head, all);
      const recorders = count > 0 ? [recorder] : all.map((batch) => batch.recorder);
      claims.push(...imports.map((id) => ({ id, journal: key, recorders })));
      added.push(...(howMuch === 'all' ? [{ json, count }] : taken));
      commit.added += howMuch === 'all' ? count : countOf(taken);
      commit.known += howMuch === 'none' ? count : countOf(all) - countOf(taken);
    }
    commit.sessions = [...touched];
    await writing(
      [...JOURNAL_STORES, 'sessions', 'staged', 'commits', 'imports'],
      async (transaction) => {
        for (const head of new Map(parts.map(({ head }) => [head.key, head])).values())
          await putMarks(transaction, head);
        await Promise.all([
          addClaims(transaction, claims, commit.imports ?? []),
          ...[...appends.values()].map(({ journal, added }) => append(transaction, journal, added)),
          ...group.map((row) => transaction.objectStore('staged').delete(row)),
          transaction.objectStore('commits').put(commit, upload),
        ]);
      },
      'relaxed',
    );
    for (const key of appends.keys()) forgetPublished(key);
  };

  for (let from = 0; from < rows.length; from += PARTS_PER_WRITE) {
    await withWriteLock(() => apply(rows.slice(from, from + PARTS_PER_WRITE)));
  }
  return commit;
}

/** What a crash loses before this is still staged, so only this write has to wait for the disk. */
export function endCommit(upload: string): Promise<unknown> {
  return writing(['commits'], (transaction) => transaction.objectStore('commits').delete(upload));
}

/** Gives a session its marks, ahead of its slice. The player is looking at what they brought in, so it raises no notification. */
async function putMarks(
  transaction: Writing,
  { seen, complaint, ...head }: StagedPart['head'],
): Promise<void> {
  const sessions = transaction.objectStore('sessions');
  const stored = await sessions.get(head.key);
  if (stored && typeof seen !== 'object' && !complaint) return;
  const session = stored ?? { ...head, slice: [], length: 0, updatedAt: Date.now(), notified: true };
  const marked = typeof seen === 'object' ? { ...session, seen: withSeen(session, seen) } : session;
  await sessions.put(indexed(withComplaint(marked, complaint)));
}

/** The uploads whose commit was cut off. Those that were abandoned before it are dropped. */
export async function unfinishedCommits(): Promise<string[]> {
  const opened = await database();
  const [oldest] = await opened.getAll('staged', undefined, 1);
  if (oldest && Date.now() - oldest.stagedAt > ABANDONED_AFTER) await dropStaged(oldest.upload);
  return opened.getAllKeys('commits');
}
