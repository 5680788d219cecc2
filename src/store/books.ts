import { type Line, replaceLines } from '../core/books/lines.ts';
import { groupBy } from '../core/group-by.ts';
import { database, type StoreName, type Writing } from './database.ts';
import { isEvidenceKey, type Session } from './session.ts';

export const BOOK_STORES: StoreName[] = ['books', 'days'];

/** Stores a session's lines, and puts them in the place of its earlier ones in each day's totals. */
export async function writeBooks(
  transaction: Writing,
  { key, site }: Pick<Session, 'key' | 'site'>,
  lines: Line[],
): Promise<void> {
  const [books, days] = [transaction.objectStore('books'), transaction.objectStore('days')];
  const earlier: Line[] = JSON.parse((await books.get(key))?.json ?? '[]');
  const [before, now] = [groupBy(earlier, ({ day }) => day), groupBy(lines, ({ day }) => day)];
  const update = async (day: string): Promise<unknown> => {
    const [was, is] = [before.get(day) ?? [], now.get(day) ?? []];
    if (JSON.stringify(was) === JSON.stringify(is)) return undefined;
    const totals = replaceLines(JSON.parse((await days.get([day, site]))?.json ?? '[]'), was, is);
    return totals.length > 0
      ? days.put({ day, site, json: JSON.stringify(totals) })
      : days.delete([day, site]);
  };
  await Promise.all([
    // Someone's evidence is no play of the player's.
    ...(isEvidenceKey(key) ? [] : [...new Set([...before.keys(), ...now.keys()])].map(update)),
    lines.length > 0 ? books.put({ site, json: JSON.stringify(lines) }, key) : books.delete(key),
  ]);
}

export async function dropBooks(transaction: Writing, keys: readonly string[]): Promise<void> {
  // One after another, since two sessions may share a day.
  for (const key of keys) {
    const stored = await transaction.objectStore('books').get(key);
    if (stored) await writeBooks(transaction, { key, site: stored.site }, []);
  }
}

/** The player's own play from one day to another, both included. Days are written as `dayOf` does. */
export async function readDays(from = '', to = '~'): Promise<(Line & { site: string })[]> {
  const days = await (await database()).getAll('days', IDBKeyRange.bound([from], [to, []]));
  return days.flatMap(({ site, json }) => JSON.parse(json).map((line: Line) => ({ ...line, site })));
}

export async function readBooks(key: string): Promise<Line[]> {
  return JSON.parse((await (await database()).get('books', key))?.json ?? '[]');
}

/** The last day on which the player played. */
export async function lastDay(): Promise<string | undefined> {
  return (await (await database()).transaction('days').store.openKeyCursor(null, 'prev'))?.key[0];
}
