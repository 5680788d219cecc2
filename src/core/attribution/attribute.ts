import { groupBy } from '../group-by.ts';
import { isKind, type Parts } from '../journal/parts.ts';
import { joined, type Range } from '../journal/ranges.ts';
import { byTime } from '../moment.ts';
import type { SiteRules } from '../rules.ts';
import { commitmentsOf } from '../schemes/commitment.ts';
import type { MethodChoice } from '../schemes/method-choice.ts';
import { mayBeAnotherAccount } from './candidate.ts';
import { type Division, divide, isSwap } from './divide.ts';
import type { Steps } from './excerpt.ts';
import { Facts } from './facts.ts';
import { type Line, linesOf } from './lines.ts';
import { Memory } from './memory.ts';
import { endsAt, nameOf, type Pair, pairsOf } from './pairs.ts';
import { possiblePairs, type Sides, watchOf } from './possible-pairs.ts';
import { Rivals } from './rivals.ts';
import { type Border, type Piece, piecesOf } from './stretches.ts';

/** Observations that go to a session. A guest's tab may have been another account's. */
export type Share = Range & { name: string; isGuest?: boolean };

/** A border, and how its bets were shared out. */
export interface Crossing extends Sides {
  line: Line;
  shares: Share[];
  suspects: Division['suspects'];
}

export interface Attribution {
  /** Every run that no source has placed, in parts, each part once. */
  shares: Share[];
  /** The line that was used last comes last. */
  pairs: Map<Line, Pair[]>;
  crossings: Crossing[];
  facts: Facts;
  rivals: Rivals;
}

export interface Circumstances {
  /** Without a method: the rules of a listed site. */
  rulesFor(method?: MethodChoice): SiteRules | undefined;
  aliases?: readonly (readonly [string, string])[];
  memory?: Memory;
}

/** Gives every bet of a journal its likeliest pair. docs/audit.md has the reasoning, with an example. */
export function* attribute(parts: Parts, circumstances: Circumstances): Steps<Attribution> {
  const { rulesFor, aliases = [], memory = new Memory() } = circumstances;
  const listed = rulesFor();
  const method = listed ? undefined : parts.notes.filter(isKind('scheme')).sort(byTime).at(-1)?.item.method;
  const rules = listed ?? (method && rulesFor(method));
  const facts = new Facts(parts, listed?.commit ?? commitmentsOf);
  const pairs = new Map(linesOf(parts, facts, aliases).map((line) => [line, pairsOf(line)]));
  const rivals = new Rivals(pairs, facts.seeds);
  const result: Attribution = { shares: [], pairs, crossings: [], facts, rivals };

  function* cross(sides: Sides, pieces: Piece[]): Steps<Division> {
    const mentions = pieces.flatMap((piece) => facts.mentionsOf(piece));
    const named = [...new Set([...pieces, ...mentions].flatMap(({ names }) => facts.hashAmong(names) ?? []))];
    const candidates = possiblePairs(sides, pieces, named, facts);
    const watch = watchOf(sides.earlier, sides.later);
    const [first, ...others] = candidates;
    if (!first || pieces.every(({ bets, names }) => bets === 0 || names)) {
      return { shares: byOwnWord(pieces, first?.name ?? '', sides, facts), suspects: [] };
    }
    const isInQuestion =
      first.role === 'unseen' ||
      named.some((hash) => hash !== first.name) ||
      candidates.some(({ seed, deletedAt }) => seed !== undefined || deletedAt !== undefined) ||
      (others.some(({ role }) => role === 'later') && pieces.some(({ nonces }) => nonces));
    if (others.length === 0 || !isInQuestion) {
      return { shares: pieces.map(({ from, to }) => ({ from, to, name: first.name })), suspects: [] };
    }
    const positions = [...new Set(mentions.map(({ position }) => position))];
    const question = { ranges: joined(pieces), mentions: positions, candidates, watch };
    return yield* memory.recall([question, method], () => divide(question, rules, method?.results));
  }

  for (const [line, own] of pairs) {
    const borders = [...own, undefined].map((later, index): Border => {
      const earlier = own[index - 1];
      const isWatched = earlier && later && endsAt(earlier, later, facts.seeds);
      return { from: isWatched ? later.first : earlier?.last, to: later?.first };
    });
    const pieces: Piece[] = [];
    for (const run of line.runs) pieces.push(...(yield* piecesOf(run, borders, memory)));
    const isGuest = guestTest(line, own);
    const others = new Map(
      pieces.map((piece) => [
        piece,
        line.assumed.has(piece.run) && !piece.names ? rivals.beside(line, own, piece) : [],
      ]),
    );
    const visitors = pieces.filter((piece) => others.get(piece)?.length);
    for (const some of groupBy(visitors, ({ stretch, recorder }) => `${stretch} ${recorder}`).values()) {
      const index = Math.floor(((some[0]?.stretch ?? 0) - 1) / 2);
      const beside = [...new Set(some.flatMap((piece) => others.get(piece) ?? []))];
      const later = some[0] && some[0].stretch % 2 === 0 ? own[index + 1] : undefined;
      const { shares } = yield* cross({ earlier: own[index], later, rivals: beside }, some);
      for (const share of shares) result.shares.push({ ...share, isGuest: true });
    }

    const residents = pieces.filter((piece) => !others.get(piece)?.length);
    for (const [stretch, some] of groupBy(residents, ({ stretch }) => stretch)) {
      const pair = own[Math.floor(stretch / 2)];
      if (stretch % 2 === 1 && pair) {
        for (const piece of some) {
          const name = withinPair(piece, pair, facts);
          result.shares.push({ from: piece.from, to: piece.to, name, isGuest: isGuest(piece, name) });
        }
        continue;
      }
      const earlier = own[stretch / 2 - 1] ?? (pair && rivals.before.get(pair));
      const sides = {
        earlier,
        later: pair,
        rivals: (earlier?.line === line && rivals.after.get(earlier)) || [],
      };
      const { shares: divided, suspects } = yield* cross(sides, some);
      const isRival = (name: string): boolean => sides.rivals.some((rival) => nameOf(rival) === name);
      const shares = within(some, divided).map(({ piece, ...share }) => ({
        ...share,
        isGuest: (isRival(share.name) && !piece.names) || isGuest(piece, share.name),
      }));
      for (const share of shares) result.shares.push(share);
      result.crossings.push({ ...sides, line, shares, suspects });
    }
  }
  return result;
}

/** Between two sightings of a pair, a bet that names another hash stays, and the judge calls it swapped. */
function withinPair({ names, clientSeed, began }: Piece, pair: Pair, facts: Facts): string {
  const hash = facts.hashAmong(names);
  if (hash === undefined || hash === pair.hash) return nameOf(pair);
  const watch = watchOf(pair);
  const isRead = pair.readings.some((reading) => reading.time <= began.time);
  return watch && isRead && !mayBeAnotherAccount(watch, clientSeed) ? watch.hash : hash;
}

/** Where every bet names its hash, nothing has to be read. What is no bet goes with the bet before it. */
function byOwnWord(pieces: Piece[], first: string, { earlier, later }: Sides, facts: Facts): Share[] {
  const watch = watchOf(earlier, later);
  const lastOwn = pieces.findLast(({ names }) => watch && names?.includes(watch.hash))?.ended;
  let name = first;
  return pieces.map(({ from, to, names, clientSeed, ended: moment }) => {
    const hash = facts.hashAmong(names);
    if (hash) name = watch && isSwap(watch, { hash, clientSeed, moment }, lastOwn) ? watch.hash : hash;
    return { from, to, name };
  });
}

/** Cuts shares where the pieces that they cover end. They come in the pieces' order. */
function within(pieces: Piece[], shares: Share[]): (Share & { piece: Piece })[] {
  const sorted = shares.toSorted((a, b) => a.from - b.from);
  const parts = new Map<Piece, (Share & { piece: Piece })[]>();
  let at = 0;
  for (const piece of pieces.toSorted((a, b) => a.from - b.from)) {
    const own: (Share & { piece: Piece })[] = [];
    for (let share = sorted[at]; share && share.from < piece.to; share = sorted[++at]) {
      own.push({
        name: share.name,
        from: Math.max(share.from, piece.from),
        to: Math.min(share.to, piece.to),
        piece,
      });
      if (share.to > piece.to) break;
    }
    parts.set(piece, own);
  }
  return pieces.flatMap((piece) => parts.get(piece) ?? []);
}

/** A line that returns to a pair mixes two accounts, so a bet is surely a pair's only if its own tab showed that pair. */
function guestTest(line: Line, pairs: Pair[]): (piece: Piece, name: string) => boolean {
  const hashes = pairs.flatMap(({ hash }) => hash ?? []);
  const hasReturned = line.account === undefined && new Set(hashes).size < hashes.length;
  return ({ run, names }, name) => hasReturned && !names && line.shown.get(run) !== name;
}
