import { isOwn } from '../core/attribution/slice.ts';
import { groupBy } from '../core/group-by.ts';
import { betFinder } from '../core/journal/bet-index.ts';
import { joined, rangeAt, rangeWith, sizeOf } from '../core/journal/ranges.ts';
import { meaningFinder, offsetFinder } from '../core/journal/search-keys.ts';
import type { ObservationOf } from '../core/observation.ts';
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

/** The observations of a journal that have one of these texts for an id. `limit` keeps only the last. */
async function observationsMeantBy(texts: readonly string[], rows: BetIdBlock[], limit = 0) {
  const [offsetsIn, textsOf] = [offsetFinder(texts), meaningFinder(texts)];
  const key = rows[0]?.key ?? '';
  const positions = rows.flatMap(({ from, searchKeys }) =>
    searchKeys ? offsetsIn(searchKeys).map((offset) => from + offset) : [],
  );
  const meant: { key: string; at: number; text: string; bet: ObservationOf<'round'> }[] = [];
  for await (const { batch, position } of readRanges(key, joined(positions.slice(-limit).map(rangeAt)))) {
    for (const [index, bet] of batch.items.entries()) {
      if (bet.kind === 'round')
        meant.push(...textsOf(bet).map((text) => ({ key, at: position + index, text, bet })));
    }
  }
  return meant;
}

const printsByJournal = async (): Promise<BetIdBlock[][]> => [
  ...groupBy(await (await database()).getAll('prints'), ({ key }) => key).values(),
];

/** The bets that a player may mean by `text`, up to `limit` in each journal. One whose id is just that comes first. */
export async function searchBets(text: string, limit: number): Promise<FoundBet[]> {
  const located: FoundBet[] = [];
  for (const rows of await printsByJournal()) {
    const ids = new Set((await observationsMeantBy([text], rows, limit)).map(({ bet }) => bet.id));
    if (ids.size > 0) located.push(...(await locate([...ids], rows)).slice(-limit));
  }
  const isExact = ({ id }: FoundBet): number => Number(id === text.trim());
  return located.sort((a, b) => isExact(b) - isExact(a));
}

/** Each bet that has one of these texts for an id, as it was first seen, with its session. */
export async function betsMeantBy(texts: readonly string[]) {
  const journals = await printsByJournal();
  return inSessions((await Promise.all(journals.map((rows) => observationsMeantBy(texts, rows)))).flat());
}

function locate(ids: readonly string[], rows: BetIdBlock[], only?: Session): Promise<FoundBet[]> {
  const find = betFinder(ids);
  const found = rows.flatMap(({ key, from, prints }) =>
    find(prints).map(([id, offset]) => ({ key, id, at: from + offset })),
  );
  return inSessions(found, only);
}

/** `key` and `at` are a journal and a position in it. */
async function inSessions<T extends { key: string; at: number }>(found: T[], only?: Session) {
  const opened = await database();
  const located: (T & Omit<FoundBet, 'id'>)[] = [];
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
      for (const bet of bets) {
        const { at } = bet;
        const range = at >= from && at < to ? rangeWith(ranges, at) : undefined;
        if (range)
          located.push({
            ...bet,
            session,
            position: sizeOf(session.slice?.slice(0, range.index) ?? []) + at - range.from,
          });
      }
    }
  }
  return located;
}
