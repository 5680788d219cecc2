import type { Batch, Observation } from '../core/observation.ts';
import { database, type StagedPart, writing } from './database.ts';
import { pack, unpack } from './packing.ts';
import { findBets } from './pages.ts';
import { isEvidenceKey } from './session.ts';
import { appendToFile, FILE_STORES, newcomersTo } from './write.ts';

const ABANDONED_AFTER = 24 * 60 * 60_000;
const PARTS_PER_WRITE = 20;

export interface Committed {
  sessions: string[];
  added: number;
  known: number;
}

/** Runs one write when no other is under way. */
export type InTurn = <T>(write: () => Promise<T>) => Promise<T>;

export function stage(
  upload: string,
  parts: { head: StagedPart['head']; batches: Batch[] }[],
): Promise<unknown> {
  return writing(
    ['staged'],
    (transaction) =>
      Promise.all(
        parts.map(({ head, batches }) =>
          transaction.objectStore('staged').add({ upload, stagedAt: Date.now(), head, json: pack(batches) }),
        ),
      ),
    'relaxed',
  );
}

/** An upload whose commit has begun is past dropping. */
export function dropStaged(upload: string): Promise<unknown> {
  return writing(['staged', 'commits'], async (transaction) => {
    if (await transaction.objectStore('commits').get(upload)) return;
    const staged = transaction.objectStore('staged');
    await Promise.all((await staged.index('upload').getAllKeys(upload)).map((key) => staged.delete(key)));
  });
}

/** Marks an upload as to be applied, whatever happens. An empty log takes over the backup's salt. */
export function beginCommit(upload: string, salt?: string): Promise<void> {
  return writing(['commits', 'secrets', 'sessions'], async (transaction) => {
    await transaction.objectStore('commits').put(true, upload);
    if (salt !== undefined && (await transaction.objectStore('sessions').count()) === 0) {
      await transaction.objectStore('secrets').put(salt, 'salt');
    }
  });
}

/** Moves an upload into the log. Each part leaves the staging in the transaction that files it. */
export async function finishCommit(upload: string, inTurn: InTurn): Promise<Committed> {
  const opened = await database();
  const filters = new Map<string, (batch: Batch) => Batch>();
  const nameless = new Map<string, string[]>();
  const touched = new Set<string>();
  const totals = { added: 0, known: 0 };
  const sizeOf = (batches: Batch[]): number => batches.reduce((sum, { items }) => sum + items.length, 0);
  const rows = await opened.getAllKeysFromIndex('staged', 'upload', upload);

  const apply = async (group: number[]): Promise<void> => {
    const appends: { head: StagedPart['head']; batches: Batch[] }[] = [];
    for (const part of await Promise.all(group.map((row) => opened.get('staged', row)))) {
      if (!part) continue;
      const { head } = part;
      const keepNew = filters.get(head.key) ?? (await newcomersTo(head.key));
      filters.set(head.key, keepNew);
      const all = unpack(part.json);
      const batches = all.map(keepNew);
      totals.added += sizeOf(batches);
      totals.known += sizeOf(all) - sizeOf(batches);
      appends.push({ head, batches });
      if (!nameless.has(head.site)) nameless.set(head.site, await namelessKeys(head.site));
      for (const key of head.hash && !head.evidence ? (nameless.get(head.site) ?? []) : []) {
        const details = await detailsFor(key, batches);
        if (details.length > 0) appends.push({ head: { key, site: head.site }, batches: details });
      }
    }
    await writing([...FILE_STORES, 'staged'], async (transaction) => {
      // The player is looking at what they brought in, so it raises no notification.
      for (const { head, batches } of appends)
        await appendToFile(transaction, { ...head, notified: true }, batches);
      await Promise.all(group.map((row) => transaction.objectStore('staged').delete(row)));
    });
    for (const { head } of appends) touched.add(head.key);
  };

  for (let from = 0; from < rows.length; from += PARTS_PER_WRITE) {
    await inTurn(() => apply(rows.slice(from, from + PARTS_PER_WRITE)));
  }
  await opened.delete('commits', upload);
  return { sessions: [...touched], ...totals };
}

async function namelessKeys(site: string): Promise<string[]> {
  const keys = await (await database()).getAllKeysFromIndex('sessions', 'site', site);
  return keys.filter((key) => !isEvidenceKey(key) && !/^[0-9a-f]{64,}@/.test(key));
}

/** An import can name the hash of bets that were recorded without one. */
async function detailsFor(key: string, batches: Batch[]): Promise<Batch[]> {
  const ids = batches.flatMap(({ items }) => items.flatMap((item) => (item.kind === 'round' ? item.id : [])));
  const recorded = new Set((await findBets(ids, key)).map(({ id }) => id));
  const asDetail = (item: Observation): Observation | [] => {
    if (item.kind !== 'round' || item.source !== 'imported' || !recorded.has(item.id)) return [];
    const { id, nonce, hash, clientSeed, seq, at, source } = item;
    return { kind: 'detail', id, nonce, hash, clientSeed, seq, at, source };
  };
  return batches
    .map((batch) => ({ ...batch, items: batch.items.flatMap(asDetail) }))
    .filter(({ items }) => items.length);
}

/** The uploads whose commit was cut off. Those that were abandoned before it are dropped. */
export async function unfinishedCommits(): Promise<string[]> {
  const opened = await database();
  const [oldest] = await opened.getAll('staged', undefined, 1);
  if (oldest && Date.now() - oldest.stagedAt > ABANDONED_AFTER) await dropStaged(oldest.upload);
  return opened.getAllKeys('commits');
}
