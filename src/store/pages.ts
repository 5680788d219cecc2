import { fingerprint } from '../core/fingerprint.ts';
import { type Batch, type BatchHead, MAX_BATCH_ITEMS, type Observation } from '../core/observation.ts';
import { database, type Page, startingWith, type Writing } from './database.ts';
import { pack, unpack } from './packing.ts';

/** A page takes more observations only while it is this short, so that one bet rewrites little. */
const OPEN_PAGE_ITEMS = 50;
/** Larger reads are no faster, and make the engine keep a larger heap. */
const ITEMS_PER_READ = 1000;

export function isIntact(page: Page): boolean {
  return typeof page.json === 'string' && fingerprint(page.json) === page.checksum;
}

/** Stands in for observations that cannot be read, so that the later ones keep their positions. */
function damaged(start: number, count: number): Batch[] {
  const items = Array.from(
    { length: count },
    (_, index): Observation => ({
      kind: 'gap',
      reason: 'damaged',
      seq: start + index,
      at: 0,
      source: 'typed',
    }),
  );
  return split(
    [{ recorder: 'damaged', origin: '', site: 'damaged', adapterVersion: 0, items }],
    MAX_BATCH_ITEMS,
  ).flat();
}

function sameHead(a: BatchHead, b: BatchHead): boolean {
  return a.recorder === b.recorder && a.origin === b.origin && a.skew === b.skew;
}

/** Cuts batches into pages of at most `size` observations, joining neighbours with one head. */
function split(batches: readonly Batch[], size: number): Batch[][] {
  const pages: Batch[][] = [];
  let room = 0;
  for (const { items, ...head } of batches) {
    for (let from = 0; from < items.length; ) {
      if (room === 0) {
        pages.push([]);
        room = size;
      }
      const page = pages.at(-1) ?? [];
      const last = page.at(-1);
      const taken = items.slice(from, from + room);
      if (last && sameHead(last, head)) last.items.push(...taken);
      else page.push({ ...head, items: taken });
      from += taken.length;
      room -= taken.length;
    }
  }
  return pages;
}

/** Writes batches after the file's `length` observations. */
export async function appendPages(
  transaction: Writing,
  { key, length }: { key: string; length: number },
  batches: readonly Batch[],
): Promise<void> {
  const pages = transaction.objectStore('pages');
  const tail = IDBKeyRange.bound([key, length - OPEN_PAGE_ITEMS], [key, length], true);
  const open = length > 0 ? await pages.get(tail) : undefined;
  const isOpen = open && open.start + open.count === length && isIntact(open);
  let start = isOpen ? open.start : length;
  const writes = split(isOpen ? [...unpack(open.json), ...batches] : batches, MAX_BATCH_ITEMS).flatMap(
    (page) => {
      const items = page.flatMap((batch) => batch.items);
      const json = pack(page);
      const prints = Uint32Array.from(
        items.flatMap((item) => (item.kind === 'round' ? fingerprint(item.id) : [])),
      );
      const place = { key, start };
      start += items.length;
      return [
        pages.put({ ...place, count: items.length, json, checksum: fingerprint(json) }),
        transaction.objectStore('bets').put({ ...place, prints }),
      ];
    },
  );
  await Promise.all(writes);
}

/** The observations at positions `from` to `to`. What is missing or damaged reads as gaps. */
export async function* readRange(key: string, from: number, to: number): AsyncGenerator<Batch> {
  const opened = await database();
  const fetch = (start: number): Promise<Page[]> =>
    opened.getAll(
      'pages',
      IDBKeyRange.bound([key, start], [key, Math.min(to, start + ITEMS_PER_READ)], false, true),
    );
  const first = from > 0 ? await pageAt(key, from) : undefined;
  let position = from;
  let start = first?.start ?? from;
  // The next read runs while this one is being parsed and audited.
  for (let reading = start < to ? fetch(start) : undefined; reading; ) {
    const pages = await reading;
    start += ITEMS_PER_READ;
    reading = start < to ? fetch(start) : undefined;
    reading?.catch(() => undefined);
    for (const page of pages) {
      if (!isIntact(page)) continue;
      if (page.start > position) yield* damaged(position, page.start - position);
      let at = page.start;
      for (const batch of unpack(page.json)) {
        const items = batch.items.slice(Math.max(0, position - at), Math.max(0, to - at));
        at += batch.items.length;
        if (items.length > 0) yield { ...batch, items };
      }
      position = Math.max(position, Math.min(at, to));
    }
  }
  if (position < to) yield* damaged(position, to - position);
}

async function pageAt(key: string, position: number): Promise<Page | undefined> {
  const { store } = (await database()).transaction('pages');
  return (await store.openCursor(IDBKeyRange.bound([key, 0], [key, position]), 'prev'))?.value;
}

/** Each observation in a batch of its own, in the order asked for. */
export async function readAt(key: string, positions: readonly number[]): Promise<Batch[]> {
  const found = new Map<number, Batch>();
  const wanted = new Set(positions);
  for (const position of wanted) {
    const page = found.has(position) ? undefined : await pageAt(key, position);
    if (!page || !isIntact(page)) continue;
    let at = page.start;
    for (const { items, ...head } of unpack(page.json)) {
      for (const item of items) if (wanted.has(at++)) found.set(at - 1, { ...head, items: [item] });
    }
  }
  return positions.flatMap((position) => found.get(position) ?? damaged(position, 1));
}

export interface BetPlace {
  id: string;
  key: string;
  position: number;
}

/** Where bets lie in one file, or in any. The newest pages are searched first. */
export async function findBets(ids: readonly string[], key?: string): Promise<BetPlace[]> {
  const opened = await database();
  const wanted = new Set(ids);
  const prints = new Set(ids.map((id) => fingerprint(id)));
  const places: BetPlace[] = [];
  const search = async (rows: { key: string; start: number; prints: Uint32Array }[]): Promise<void> => {
    for (const row of rows) {
      const page =
        row.prints.some((print) => prints.has(print)) && (await opened.get('pages', [row.key, row.start]));
      if (!page || !isIntact(page)) continue;
      unpack(page.json)
        .flatMap(({ items }) => items)
        .forEach((item, index) => {
          if (item.kind === 'round' && wanted.has(item.id)) {
            places.push({ id: item.id, key: row.key, position: page.start + index });
          }
        });
    }
  };
  if (key !== undefined) {
    const last = await opened.transaction('bets').store.openCursor(startingWith(key), 'prev');
    if (!last) return [];
    await search([last.value]);
    if (new Set(places.map(({ id }) => id)).size === wanted.size) return places;
    places.length = 0;
  }
  await search(await opened.getAll('bets', key === undefined ? undefined : startingWith(key)));
  return places;
}
