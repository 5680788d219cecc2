import { type Arrival, admitted, needsOutline } from '../core/journal/admit.ts';
import type { JournalBatch } from '../core/journal/names.ts';
import type { Outline } from '../core/journal/outline.ts';
import type { Batch, BatchHead } from '../core/observation.ts';
import { hashText } from '../core/schemes/commitment.ts';
import { admittedShared } from '../core/sittings/admit.ts';
import { routed } from '../core/sittings/routing.ts';
import { database, type Journal, writing } from './database.ts';
import { addAlias, append, JOURNAL_STORES, journalKey, newJournal, sharedJournalKey } from './journal.ts';
import { addOtherIds } from './other-ids.ts';

const MAX_RANGES = 100;
const CLOCK_SLIP = 1000;

type SeqRange = [number, number];

export interface Delivery {
  head: Omit<BatchHead, 'skew'>;
  /** In the order of `seq`. */
  arrivals: Arrival[];
  /** The document's last reading, which is stored if it never was: the site was paused, or the log deleted. */
  lastReading?: Arrival;
  /** What a new journal starts with. */
  firstBatch?: Batch;
  outline(journal: Journal): Promise<Outline>;
}

/**
 * Appends a delivery to its site's journals, and returns the keys of those that grew. When it resolves, the delivery is
 * on disk; a second delivery of it changes nothing. Calls must not overlap.
 */
export async function recordDelivery(delivery: Delivery): Promise<string[]> {
  const grown = await appendDelivery(delivery);
  const items = delivery.arrivals.map(({ item }) => item);
  if (items.some((item) => item.kind === 'detail' && item.otherId !== undefined)) {
    const journal = await (await database()).get('journals', journalKey(delivery.head.site));
    if (journal) await addOtherIds(journal, await delivery.outline(journal), items);
  }
  return grown;
}

async function appendDelivery({
  head,
  arrivals,
  lastReading,
  firstBatch,
  outline,
}: Delivery): Promise<string[]> {
  const { site, recorder } = head;
  const key = journalKey(site);
  const reading = (await database()).transaction(['journals', 'deliveries', 'secrets']);
  const [journal = newJournal(key, site), sharedJournal, ranges = [], salts] = await Promise.all([
    reading.objectStore('journals').get(key),
    reading.objectStore('journals').get(sharedJournalKey(site)),
    reading.objectStore('deliveries').get([site, recorder]),
    reading.objectStore('secrets').getAll(),
  ]);
  const isUnseen = ({ item }: Arrival): boolean =>
    !ranges.some(([low, high]) => item.seq >= low && item.seq <= high);
  const unseen = arrivals.filter(isUnseen);
  const [first, last] = [unseen.at(0), unseen.at(-1)];
  if (!first || !last) return [];
  const missed =
    lastReading && lastReading.item.seq < first.item.seq && isUnseen(lastReading) ? [lastReading] : [];

  const salted = withSaltedAccounts([...missed, ...unseen], salts, journal);
  const { own, shared } = routed(salted, sharedJournal !== undefined);
  const items = own.some(needsOutline) ? admitted(await outline(journal), own) : own.map(({ item }) => item);
  const opening = firstBatch && journal.length === 0 ? [firstBatch] : [];
  const appends: [Journal, JournalBatch[]][] =
    items.length > 0 ? [[journal, [...opening, { ...head, items }]]] : [];
  if (shared.length > 0) {
    const target = sharedJournal ?? newJournal(sharedJournalKey(site), site);
    const kept = admittedShared(await outline(target), head, shared);
    if (kept.length > 0) appends.push([target, [{ ...head, items: kept }]]);
  }
  if (appends.length === 0) return [];
  const added = missed.map(({ item }): SeqRange => [item.seq, item.seq]);
  await writing([...JOURNAL_STORES, 'deliveries'], (transaction) =>
    Promise.all([
      ...appends.map(([target, batches]) => {
        const skew = advanceClock(target) || undefined;
        return append(
          transaction,
          target,
          batches.map((batch) => ({ ...batch, skew })),
        );
      }),
      transaction
        .objectStore('deliveries')
        .put(merged([...ranges, ...added, [first.item.seq, last.item.seq]]), [site, recorder]),
    ]),
  );
  return appends.map(([target]) => target.key);
}

/** Returns what must be added to the time so that it never runs backwards. */
export function advanceClock({ clock }: Journal): number {
  const now = Date.now();
  if (now < clock.last - CLOCK_SLIP) clock.skew += clock.last - now + CLOCK_SLIP;
  clock.last = now;
  return clock.skew;
}

/** The log's own salt comes first. Under each salt of a restored backup, the account has another hash. */
function withSaltedAccounts(arrivals: Arrival[], salts: string[], journal: Journal): Arrival[] {
  const salted = new Map<string, string>();
  const hashOf = (id: string): string => {
    const [own = '', ...others] = salts.map((salt) =>
      hashText('sha256', `${salt}:${journal.site}:${id}`).slice(0, 12),
    );
    for (const other of others) addAlias(journal, own, other);
    salted.set(id, own);
    return own;
  };
  return arrivals.map((arrival) => {
    const id = arrival.item.account;
    return id === undefined
      ? arrival
      : { ...arrival, item: { ...arrival.item, account: salted.get(id) ?? hashOf(id) } };
  });
}

function merged(ranges: SeqRange[]): SeqRange[] {
  const result: SeqRange[] = [];
  for (const [index, [low, high]] of ranges.sort((a, b) => a[0] - b[0]).entries()) {
    const last = result.at(-1);
    // Past the limit the oldest hole is closed: what has not come by now never will.
    const isJoined = last && (low <= last[1] + 1 || (index === 1 && ranges.length > MAX_RANGES));
    if (isJoined) last[1] = Math.max(last[1], high);
    else result.push([low, high]);
  }
  return result;
}
