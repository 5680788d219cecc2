import { groupBy } from '../group-by.ts';
import { isKind, type Parts } from '../journal/parts.ts';
import type { Range } from '../journal/ranges.ts';
import { byTime } from '../moment.ts';
import type { SiteRules } from '../rules.ts';
import { commitmentsOf } from '../schemes/commitment.ts';
import type { MethodChoice } from '../schemes/method-choice.ts';
import { decideBorder, type Means } from './border.ts';
import { hasOtherClientSeed } from './candidate.ts';
import type { Division } from './divide.ts';
import type { Steps } from './excerpt.ts';
import { Facts } from './facts.ts';
import { type Line, linesOf } from './lines.ts';
import { Memory } from './memory.ts';
import { kindOf, type OpenEnds } from './more-bets.ts';
import { endsAt, nameOf, type Pair, pairsOf } from './pairs.ts';
import { type Sides, watchOf } from './possible-pairs.ts';
import { Rivals } from './rivals.ts';
import { type Border, type Piece, piecesOf } from './stretches.ts';

/** Observations that go to a session. A guest's tab may have been another account's. */
export type Share = Range & { name: string; isAccountUnsure?: boolean };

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
  openEnds: OpenEnds;
  facts: Facts;
  rivals: Rivals;
}

export interface Circumstances {
  /** Without a method: the rules of a listed site. */
  rulesFor(method?: MethodChoice): SiteRules | undefined;
  aliases?: readonly (readonly [string, string])[];
  /** The recorders of the deletion marks that a restore has undone. */
  restored?: readonly string[];
  memory?: Memory;
}

/** Gives every bet of a journal its likeliest pair. docs/audit.md has the reasoning, with an example. */
export function* attribute(parts: Parts, circumstances: Circumstances): Steps<Attribution> {
  const { rulesFor, aliases = [], restored = [], memory = new Memory() } = circumstances;
  const listed = rulesFor();
  const method = listed ? undefined : parts.notes.filter(isKind('scheme')).sort(byTime).at(-1)?.item.method;
  const rules = listed ?? (method && rulesFor(method));
  const facts = new Facts(parts, listed?.commit ?? commitmentsOf, restored);
  const pairs = new Map(linesOf(parts, facts, aliases).map((line) => [line, pairsOf(line)]));
  const rivals = new Rivals(pairs, facts);
  const result: Attribution = { shares: [], pairs, crossings: [], openEnds: new Map(), facts, rivals };
  for (const [line, own] of pairs) yield* attributeLine(line, own, result, { facts, memory, rules, method });
  return result;
}

function* attributeLine(line: Line, own: Pair[], result: Attribution, means: Means): Steps<void> {
  const { facts, rivals } = result;
  const borders = [...own, undefined].map((later, index): Border => {
    const earlier = own[index - 1];
    const isWatched = earlier && later && endsAt(earlier, later, facts.seeds);
    return { from: isWatched ? later.first : earlier?.last, to: later?.first };
  });
  const residents: Piece[] = [];
  const visitors = new Map<Piece, Pair[]>();
  for (const run of line.runs) {
    for (const piece of yield* piecesOf(run, borders, means.memory)) {
      const others = line.assumed.has(run) && !run.names ? rivals.beside(line, own, piece) : [];
      if (others.length > 0) visitors.set(piece, others);
      else residents.push(piece);
    }
  }

  // Each tab that may be another account's is decided by itself.
  for (const pieces of groupBy(
    visitors.keys(),
    ({ stretch, recorder }) => `${stretch} ${recorder}`,
  ).values()) {
    const stretch = pieces[0]?.stretch ?? 0;
    const sides = {
      earlier: own[Math.floor((stretch - 1) / 2)],
      later: stretch % 2 === 0 ? own[stretch / 2] : undefined,
      rivals: [...new Set(pieces.flatMap((piece) => visitors.get(piece) ?? []))],
    };
    for (const share of (yield* decideBorder(sides, pieces, means)).shares)
      result.shares.push({ ...share, isAccountUnsure: true });
  }

  const isAccountUnsure = unsureAccountTest(line, own);
  const places = new Map(own.map(({ hash }, index) => [hash, index]));
  // While a line's first pair may be another line's rival, each bet can tell the two apart.
  const isRival = own.length === 1 && rivals.lines.has(line);
  for (const [stretch, pieces] of groupBy(residents, ({ stretch }) => stretch)) {
    const pair = own[Math.floor(stretch / 2)];
    if (stretch % 2 === 1 && pair) {
      for (const piece of pieces) {
        const name = withinPair(piece, pair, facts);
        result.shares.push({
          from: piece.from,
          to: piece.to,
          name,
          isAccountUnsure: isAccountUnsure(piece, name),
        });
      }
      continue;
    }
    const earlier = own[stretch / 2 - 1] ?? (pair && rivals.before.get(pair));
    const sides = {
      earlier,
      later: pair,
      rivals: (earlier?.line === line && rivals.after.get(earlier)) || [],
      isRetired: (hash: string): boolean => (places.get(hash) ?? own.length) < stretch / 2 - 1,
    };
    const { shares, suspects, isPlain } = yield* decideBorder(sides, pieces, means);
    for (const { piece, ...share } of shares) {
      const isRivals = !piece.names && sides.rivals.some((rival) => nameOf(rival) === share.name);
      result.shares.push({ ...share, isAccountUnsure: isRivals || isAccountUnsure(piece, share.name) });
      const isSettled =
        !isRival && (piece.account !== undefined || line.shown.has(piece.run) || result.pairs.size === 1);
      if (
        isPlain &&
        isSettled &&
        piece.bets > 0 &&
        !pair &&
        sides.rivals.length === 0 &&
        !isAccountUnsure(piece, share.name)
      ) {
        result.openEnds.set(kindOf(piece), { name: share.name, since: piece.ended.time });
      }
    }
    result.crossings.push({ ...sides, line, shares, suspects });
  }
}

/** Between two sightings of a pair, a bet that names another hash stays, and the judge calls it swapped. */
function withinPair({ names, clientSeed, began }: Piece, pair: Pair, facts: Facts): string {
  const hash = facts.hashAmong(names);
  if (hash === undefined || hash === pair.hash) return nameOf(pair);
  const watch = watchOf(pair);
  const isRead = pair.readings.some((reading) => reading.time <= began.time);
  return watch && isRead && !hasOtherClientSeed(watch, clientSeed) ? watch.hash : hash;
}

/** A line that returns to a pair mixes two accounts, so a bet is surely a pair's only if its own tab showed that pair. */
function unsureAccountTest(line: Line, pairs: Pair[]): (piece: Piece, name: string) => boolean {
  const hashes = pairs.flatMap(({ hash }) => hash ?? []);
  const hasReturned = line.account === undefined && new Set(hashes).size < hashes.length;
  return ({ run, names }, name) => hasReturned && !names && line.shown.get(run) !== name;
}
