import { dayOf } from '../../../core/books/lines.ts';
import type { SessionVerdict } from '../../../core/verdict.ts';
import { readSettings } from '../../../platform/settings.ts';
import { readBooks } from '../../../store/books.ts';
import { findSessions, listSessions } from '../../../store/read.ts';
import { isListed, type Session } from '../../../store/session.ts';

export const PAGE_SIZE = 100;

export interface Query {
  /** A bet id, or the start of a hash. */
  search: string;
  site?: string | undefined;
  verdict?: SessionVerdict | undefined;
  game?: string | undefined;
  /** As the books write it. */
  day?: string | undefined;
  limit: number;
}

export interface ListEntry {
  session: Session;
  /** The round that a search found, from 0. */
  round?: number | undefined;
}

export const isFiltered = ({ search, site, verdict, game, day }: Query): boolean =>
  Boolean(search || site || verdict || game || day);

async function fits(session: Session, { site, verdict, game, day }: Query): Promise<boolean> {
  const { report } = session;
  if (!report || (site ?? session.site) !== session.site || (verdict ?? report.verdict) !== report.verdict)
    return false;
  if (game !== undefined && !Object.hasOwn(report.games, game)) return false;
  if (day === undefined) return true;
  const [first, last] = [dayOf(report.firstAt), dayOf(report.lastAt)];
  if (first === last || day < first || day > last) return day === first;
  // A pair can lie unplayed for days.
  return (await readBooks(session.key)).some((line) => line.day === day && (game ?? line.game) === line.game);
}

async function* candidates({ search, site, limit }: Query): AsyncGenerator<ListEntry[]> {
  if (search.trim()) {
    yield (await findSessions(search)).filter(({ session }) => isListed(session));
    return;
  }
  let after: Session | undefined;
  do {
    const page = await listSessions({ site, after, limit: limit + 1 });
    yield page.map((session) => ({ session }));
    after = page[limit];
  } while (after);
}

/** The sessions that fit, in the log's order. They are read a page at a time. */
export async function* entriesOf(query: Query): AsyncGenerator<ListEntry> {
  for await (const page of candidates(query)) {
    for (const entry of page) if (await fits(entry.session, query)) yield entry;
  }
}

async function firstEntries(query: Query): Promise<ListEntry[]> {
  const entries: ListEntry[] = [];
  for await (const entry of entriesOf(query)) if (entries.push(entry) > query.limit) break;
  return entries;
}

/** Reads no further than the page needs, so a long log opens as fast as a short one. */
export async function readList(query: Query) {
  const [entries, settings] = await Promise.all([firstEntries(query), readSettings()]);
  return { query, settings, entries: entries.slice(0, query.limit), more: entries.length > query.limit };
}

export type List = Awaited<ReturnType<typeof readList>>;
