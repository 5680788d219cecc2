import type { SessionVerdict } from '../../../core/verdict.ts';
import { readSettings } from '../../../platform/settings.ts';
import { findSessions, listSessions } from '../../../store/read.ts';
import { isListed, type Session } from '../../../store/session.ts';

export const PAGE_SIZE = 100;

export interface Query {
  /** A bet id, or the start of a hash. */
  search: string;
  site?: string | undefined;
  verdict?: SessionVerdict | undefined;
  limit: number;
}

export interface Entry {
  session: Session;
  /** The round that a search found, from 0. */
  round?: number | undefined;
}

async function readEntries({ search, site, verdict, limit }: Query): Promise<Entry[]> {
  const wanted = ({ session }: Entry) =>
    (site === undefined || session.site === site) &&
    (verdict === undefined || session.report?.verdict === verdict);
  if (search.trim())
    return (await findSessions(search)).filter((entry) => isListed(entry.session) && wanted(entry));
  const entries: Entry[] = [];
  let after: Session | undefined;
  do {
    const page = await listSessions({ site, after, limit: limit + 1 });
    entries.push(...page.map((session) => ({ session })).filter(wanted));
    after = page[limit];
  } while (after && entries.length <= limit);
  return entries;
}

/** Reads no further than the page needs, so a long log opens as fast as a short one. */
export async function readList(query: Query) {
  const [entries, settings] = await Promise.all([readEntries(query), readSettings()]);
  return { query, settings, entries: entries.slice(0, query.limit), more: entries.length > query.limit };
}
