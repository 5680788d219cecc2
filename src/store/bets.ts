import { isOwn } from '../core/attribution/slice.ts';
import { groupBy } from '../core/group-by.ts';
import { betFinder } from '../core/journal/bet-index.ts';
import { joined, rangeAt, rangeWith, sizeOf } from '../core/journal/ranges.ts';
import { isMeantBy, offsetsOf } from '../core/journal/search-keys.ts';
import { readRanges } from './chunks.ts';
import { type BetIdBlock, database, startingWith } from './database.ts';
import { journalOf } from './journal.ts';
import type { Session } from './session.ts';

export interface FoundBet {
  id: string;
  session: Session;
  /** In the session. */
  position: number;
}

/** Where bets lie in one session, or in any. */
export async function findBets(ids: readonly string[], only?: Session): Promise<FoundBet[]> {
  const rows = await (await database()).getAll('prints', only && startingWith(journalOf(only)));
  return locate(ids, rows, only);
}

/** The bets that a player may mean by `text`, up to `limit` in each journal. One whose id is just that comes first. */
export async function searchBets(text: string, limit: number): Promise<FoundBet[]> {
  const located: FoundBet[] = [];
  for (const [key, rows] of groupBy(await (await database()).getAll('prints'), ({ key }) => key)) {
    const positions = rows.flatMap(({ from, searchKeys }) =>
      searchKeys ? offsetsOf(text, searchKeys).map((offset) => from + offset) : [],
    );
    const ids = new Set<string>();
    for await (const { batch } of readRanges(key, joined(positions.slice(-limit).map(rangeAt)))) {
      for (const item of batch.items) {
        if (item.kind === 'round' && (isMeantBy(text, item.id) || isMeantBy(text, item.otherId)))
          ids.add(item.id);
      }
    }
    if (ids.size > 0) located.push(...(await locate([...ids], rows)).slice(-limit));
  }
  const isExact = ({ id }: FoundBet): number => Number(id === text.trim());
  return located.sort((a, b) => isExact(b) - isExact(a));
}

async function locate(ids: readonly string[], rows: BetIdBlock[], only?: Session): Promise<FoundBet[]> {
  const opened = await database();
  const find = betFinder(ids);
  const found = rows.flatMap(({ key, from, prints }) =>
    find(prints).map(([id, offset]) => ({ key, id, at: from + offset })),
  );
  const located: FoundBet[] = [];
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
          located.push({
            id,
            session,
            position: sizeOf(session.slice?.slice(0, range.index) ?? []) + at - range.from,
          });
      }
    }
  }
  return located;
}
