import { type Erasure, leftOf } from '../core/journal/erasure.ts';
import type { JournalBatch } from '../core/journal/names.ts';
import { unpack } from '../core/journal/packing.ts';
import { firstWhere, joined, type Range, rangeWith } from '../core/journal/ranges.ts';
import { BOOK_STORES } from './books.ts';
import { chunkOf, chunksOf, isIntact } from './chunks.ts';
import {
  type Chunk,
  database,
  type Journal,
  newSalt,
  type StoreName,
  startingWith,
  type Writing,
  writing,
} from './database.ts';
import { append, journalKey, sharedJournalKey } from './journal.ts';
import { dropDerived, forgetOutline } from './outlines.ts';
import { dropSessions, forgetPublished } from './publish.ts';
import { isEvidenceKey } from './session.ts';

export const STORES: StoreName[] = [
  'journals',
  'pages',
  'outlines',
  'prints',
  'divisions',
  'sessions',
  'tables',
  ...BOOK_STORES,
];

/** Erases a session from its site's journal. Returns false if the journal was rewritten since `erasure` was made. */
export function eraseSession(
  key: string,
  { key: journalKey, incarnation }: Journal,
  erasure: Erasure,
): Promise<boolean> {
  return writing(STORES, async (transaction) => {
    const journal = await transaction.objectStore('journals').get(journalKey);
    if (journal?.incarnation !== incarnation) return false;
    await eraseChunks(transaction, journal, erasure);
    await dropSessions(transaction, [key]);
    const renewed = await dropDerived(transaction, journal);
    if (erasure.mark) await append(transaction, renewed, [{ ...erasure.mark, site: journal.site }]);
    return true;
  });
}

/** Erases without a trace. `journal` is as it stands on disk. */
export async function eraseRanges(transaction: Writing, journal: Journal, erased: Range[]): Promise<void> {
  await eraseChunks(transaction, journal, { name: '', erased, traced: [], links: [], suspects: new Map() });
  await dropDerived(transaction, journal);
}

async function eraseChunks(transaction: Writing, { key, length }: Journal, erasure: Erasure): Promise<void> {
  const store = transaction.objectStore('pages');
  const starts = (await store.getAllKeys(startingWith(key))).map(([, start]) => start);
  const touched = joined([...erasure.erased, ...erasure.traced]);
  const writes: Promise<unknown>[] = [];
  for (const [index, start] of starts.entries()) {
    const end = starts[index + 1] ?? length;
    const next = touched[firstWhere(0, touched.length, (at) => (touched[at]?.to ?? 0) > start)];
    if (!next || next.from >= end) continue;
    const isWhole = (rangeWith(erasure.erased, start)?.to ?? 0) >= end;
    const chunk = isWhole ? undefined : await store.get([key, start]);
    if (chunk && !isIntact(chunk)) continue;
    const left = chunk ? whatIsLeft(chunk, erasure) : [chunkOf(key, start, end - start)];
    writes.push(...left.map((part) => store.put(part)));
  }
  await Promise.all(writes);
}

/** A chunk in parts, each all erased or all kept, so that no position moves. */
function whatIsLeft({ key, start, json }: Chunk, erasure: Erasure): Chunk[] {
  const parts: { from: number; to: number; batches?: JournalBatch[] }[] = [];
  let position = start;
  for (const { items, ...head } of unpack(json)) {
    for (const item of items) {
      const left = leftOf(erasure, { ...head, items: [item] }, position);
      const isKept = left !== undefined;
      let part = parts.at(-1);
      if (!part || isKept !== (part.batches !== undefined)) {
        part = { from: position, to: position, batches: isKept ? [] : undefined };
        parts.push(part);
      }
      if (left) part.batches?.push(left);
      part.to = ++position;
    }
  }
  return parts.flatMap(({ from, to, batches }) =>
    batches ? chunksOf(key, from, batches) : chunkOf(key, from, to - from),
  );
}

function forget(journal: string): void {
  forgetOutline(journal);
  forgetPublished(journal);
}

export async function dropJournal(transaction: Writing, key: string): Promise<void> {
  forget(key);
  await Promise.all([
    transaction.objectStore('journals').delete(key),
    transaction.objectStore('divisions').delete(key),
    ...(['pages', 'outlines', 'prints'] as const).map((name) =>
      transaction.objectStore(name).delete(startingWith(key)),
    ),
  ]);
}

export function deleteEvidence(key: string): Promise<unknown> {
  return writing(STORES, (transaction) =>
    Promise.all([dropJournal(transaction, key), dropSessions(transaction, [key])]),
  );
}

/** Returns the keys of the site's sessions, and the hashes of its accounts. */
export function deleteSite(site: string): Promise<{ keys: string[]; accounts: string[] }> {
  return writing([...STORES, 'deliveries', 'searches', 'strides'], async (transaction) => {
    const sessions = await transaction.objectStore('sessions').index('site').getAll(site);
    const journal = await transaction.objectStore('journals').get(journalKey(site));
    const keys = sessions.map(({ key }) => key);
    await Promise.all([
      transaction.objectStore('deliveries').delete(startingWith(site)),
      transaction.objectStore('strides').delete(startingWith(site)),
      transaction.objectStore('searches').delete(site),
      ...[journalKey(site), sharedJournalKey(site), ...keys.filter(isEvidenceKey)].map((key) =>
        dropJournal(transaction, key),
      ),
      dropSessions(transaction, keys),
    ]);
    return {
      keys,
      accounts: [...sessions.flatMap(({ account }) => account ?? []), ...(journal?.aliases.flat() ?? [])],
    };
  });
}

export async function deleteEverything(): Promise<void> {
  const opened = await database();
  const stores = [...opened.objectStoreNames];
  for (const key of await opened.getAllKeys('journals')) forget(key);
  await writing(stores, async (transaction) => {
    await Promise.all(stores.map((name) => transaction.objectStore(name).clear()));
    await transaction.objectStore('secrets').put(newSalt(), 'salt');
  });
}
