import { isOwn } from '../core/attribution/slice.ts';
import { groupBy } from '../core/group-by.ts';
import { betFinder } from '../core/journal/bet-index.ts';
import { rangeWith, sizeOf } from '../core/journal/ranges.ts';
import { database, startingWith } from './database.ts';
import { journalOf } from './journal.ts';
import type { Session } from './session.ts';

export interface BetPlace {
  id: string;
  session: Session;
  /** In the session. */
  position: number;
}

/** Where bets lie in one session, or in any. */
export async function findBets(ids: readonly string[], only?: Session): Promise<BetPlace[]> {
  const opened = await database();
  const find = betFinder(ids);
  const rows = await opened.getAll('prints', only && startingWith(journalOf(only)));
  const found = rows.flatMap(({ key, from, prints }) =>
    find(prints).map(([id, offset]) => ({ key, id, at: from + offset })),
  );
  const places: BetPlace[] = [];
  for (const [key, bets] of groupBy(found, ({ key }) => key)) {
    const site = (await opened.get('journals', key))?.site ?? '';
    const sessions = only ? [only] : await opened.getAllFromIndex('sessions', 'site', site);
    const owned = sessions
      .filter((session) => journalOf(session) === key)
      .flatMap((session) => (session.slice ?? []).map((range, index) => ({ ...range, session, index })))
      .filter(isOwn);
    // Seed facts lie in several slices, so the ranges are searched session by session.
    for (const [session, ranges] of groupBy(owned, ({ session }) => session)) {
      const [from = 0, to = 0] = [ranges[0]?.from, ranges.at(-1)?.to];
      for (const { id, at } of bets) {
        const range = at >= from && at < to ? rangeWith(ranges, at) : undefined;
        if (range)
          places.push({
            id,
            session,
            position: sizeOf(session.slice?.slice(0, range.index) ?? []) + at - range.from,
          });
      }
    }
  }
  return places;
}
