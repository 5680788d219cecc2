import { Desk, type Shelf } from '../core/filing/desk.ts';
import { type Arrival, fileArrivals, needsOf } from '../core/filing/filer.ts';
import { type Filing, noTracks } from '../core/filing/track.ts';
import type { Batch, BatchHead } from '../core/observation.ts';
import type { SiteRules } from '../core/rules.ts';
import { hashText } from '../core/schemes/commitment.ts';
import { database, type SiteRecord, writing } from './database.ts';
import { findBets } from './pages.ts';
import { appendToFile, FILE_STORES, type FileHead } from './write.ts';

const MAX_RANGES = 100;
const CLOCK_SLIP = 1000;

type Range = [number, number];

export interface Delivery {
  head: Omit<BatchHead, 'skew'>;
  /** In the order of `seq`. */
  arrivals: Omit<Arrival, 'head'>[];
  seeding: SiteRules['seeding'];
  /** What a new file of this site starts with. */
  opening?: Batch[];
}

/**
 * Files a delivery and returns the keys of the files that grew. When it resolves, the delivery is on disk;
 * a second delivery of it changes nothing. Calls must not overlap.
 */
export async function recordDelivery({
  head: from,
  arrivals,
  seeding,
  opening,
}: Delivery): Promise<string[]> {
  const { site, recorder } = from;
  const reading = (await database()).transaction(['sites', 'deliveries', 'secrets']);
  const [record = { ...noTracks(), clock: { last: 0, skew: 0 } }, ranges = [], salt] = await Promise.all([
    reading.objectStore('sites').get(site),
    reading.objectStore('deliveries').get([site, recorder]),
    reading.objectStore('secrets').get('salt'),
  ]);
  const unseen = arrivals.filter(
    ({ item }) => !ranges.some(([low, high]) => item.seq >= low && item.seq <= high),
  );
  const [first, last] = [unseen.at(0), unseen.at(-1)];
  if (!first || !last) return [];

  const head: BatchHead = { ...from, skew: advanceClock(record) || undefined };
  const stamped = withSaltedAccounts(unseen, `${salt}:${site}`).map((arrival) => ({ ...arrival, head }));
  const desk = new Desk(site, record, await shelfFor(site, record, stamped));
  fileArrivals(desk, seeding, stamped);
  if (desk.filings.length === 0 && unseen.every(({ isCandidate }) => isCandidate)) return [];

  const files = byFile(site, desk.filings);
  await writing([...FILE_STORES, 'sites', 'deliveries'], (transaction) =>
    Promise.all([
      transaction.objectStore('sites').put(record, site),
      transaction
        .objectStore('deliveries')
        .put(withRange(ranges, [first.item.seq, last.item.seq]), [site, recorder]),
      ...files.map((file) => appendToFile(transaction, file.head, file.batches, opening)),
    ]),
  );
  return files.map((file) => file.head.key);
}

/** Returns what must be added to the time so that it never runs backwards. */
function advanceClock({ clock }: SiteRecord): number {
  const now = Date.now();
  if (now < clock.last - CLOCK_SLIP) clock.skew += clock.last - now + CLOCK_SLIP;
  clock.last = now;
  return clock.skew;
}

function withSaltedAccounts(arrivals: Delivery['arrivals'], salt: string): Delivery['arrivals'] {
  const salted = new Map<string, string>();
  return arrivals.map((arrival) => {
    const id = arrival.item.account;
    if (id === undefined) return arrival;
    const account = salted.get(id) ?? hashText('sha256', `${salt}:${id}`).slice(0, 12);
    salted.set(id, account);
    return { ...arrival, item: { ...arrival.item, account } };
  });
}

async function shelfFor(site: string, record: SiteRecord, arrivals: Arrival[]): Promise<Shelf> {
  const { keys, ids } = needsOf(site, record, arrivals);
  const { store } = (await database()).transaction('sessions');
  const shelf: Shelf = { files: new Map(), homes: new Map() };
  for (const session of await Promise.all(keys.map((key) => store.get(key)))) {
    if (session) shelf.files.set(session.key, { hash: session.hash, isRevealed: !!session.revealed });
  }
  const inBatch = new Set(
    arrivals.flatMap(({ item }) => (item.kind === 'round' && !item.continued ? item.id : [])),
  );
  // The likely files come first; only a bet that is in none of them costs a search of the whole log.
  for (const key of [...shelf.files.keys(), undefined]) {
    const lost = ids.filter((id) => !shelf.homes.has(id) && !inBatch.has(id));
    if (lost.length === 0) break;
    for (const place of await findBets(lost, key)) {
      if (!place.key.endsWith(`@${site}`)) continue;
      shelf.homes.set(place.id, [...new Set([...(shelf.homes.get(place.id) ?? []), place.key])]);
      if (!shelf.files.has(place.key)) shelf.files.set(place.key, { isRevealed: false });
    }
  }
  return shelf;
}

function byFile(site: string, filings: Filing[]): { head: FileHead; batches: Batch[] }[] {
  const files = new Map<string, { head: FileHead; batches: Batch[] }>();
  for (const { file, head, item } of filings) {
    const entry = files.get(file.key) ?? { head: { ...file, site }, batches: [] };
    files.set(file.key, entry);
    entry.head.account = file.account ?? entry.head.account;
    // The file's head says whose it is, so a million rounds need not repeat that.
    const { account: _, ...ownerless } = item;
    entry.batches.push({ ...head, items: [item.kind === 'round' ? ownerless : item] });
  }
  return [...files.values()];
}

function withRange(ranges: Range[], added: Range): Range[] {
  const merged: Range[] = [];
  const all = [...ranges, added].sort((a, b) => a[0] - b[0]);
  for (const [index, [low, high]] of all.entries()) {
    const last = merged.at(-1);
    // Past the limit the oldest hole is closed: what has not come by now never will.
    const isJoined = last && (low <= last[1] + 1 || (index === 1 && all.length > MAX_RANGES));
    if (isJoined) last[1] = Math.max(last[1], high);
    else merged.push([low, high]);
  }
  return merged;
}
