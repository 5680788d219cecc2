import { groupBy } from '../group-by.ts';
import { latestScheme, type OutlineContents, type Run } from '../journal/outline-contents.ts';
import type { Range } from '../journal/ranges.ts';
import type { SiteRules } from '../rules.ts';
import { commitmentsOf } from '../schemes/commitment.ts';
import type { MethodChoice } from '../schemes/method-choice.ts';
import { type AccountHistory, accountHistoriesOf } from './accounts.ts';
import { type BorderInputs, decideBorder } from './border.ts';
import { type BorderPairs, hasOtherClientSeed, watchedPairOf } from './candidates.ts';
import type { Division } from './divide.ts';
import { type AttributionSteps, DecisionCache } from './excerpt.ts';
import { JournalIndex } from './journal-index.ts';
import { endsAt, nameOf, type Pair, pairsOf } from './pairs.ts';
import { type Border, type Piece, piecesOf } from './stretches.ts';
import { UnlinkedPairs } from './unlinked-pairs.ts';

/** Observations that go to a session. `isAccountUnsure`: their tab may have been another account's. */
export type Share = Range & { name: string; isAccountUnsure?: boolean };

/** A border, and how its bets were shared out. */
export interface DecidedBorder extends BorderPairs {
  history: AccountHistory;
  shares: Share[];
  suspects: Division['suspects'];
}

export interface Attribution {
  /** Every run that no source has placed, in parts, each part once. */
  shares: Share[];
  /** The account that was used last comes last. */
  pairs: Map<AccountHistory, Pair[]>;
  decidedBorders: DecidedBorder[];
  openEnds: OpenEnds;
  journalIndex: JournalIndex;
  unlinked: UnlinkedPairs;
}

export interface AttributionOptions {
  /** Without a method: the rules of a listed site. */
  rulesFor(method?: MethodChoice): SiteRules | undefined;
  aliases?: readonly (readonly [string, string])[];
  /** The recorders of the deletion marks that a restore has undone. */
  restored?: readonly string[];
  cache?: DecisionCache;
}

/** Gives every bet of a journal its likeliest pair. docs/audit.md has the reasoning, with an example. */
export function* attribute(
  contents: OutlineContents,
  options: AttributionOptions,
): AttributionSteps<Attribution> {
  const { rulesFor, aliases = [], restored = [], cache = new DecisionCache() } = options;
  const listed = rulesFor();
  const method = listed ? undefined : latestScheme(contents.notes)?.item.method;
  const rules = listed ?? (method && rulesFor(method));
  const journalIndex = new JournalIndex(contents, listed?.commit ?? commitmentsOf, restored);
  const pairs = new Map(
    accountHistoriesOf(contents, journalIndex, aliases).map((history) => [history, pairsOf(history)]),
  );
  const unlinked = new UnlinkedPairs(pairs, journalIndex);
  const result: Attribution = {
    shares: [],
    pairs,
    decidedBorders: [],
    openEnds: new Map(),
    journalIndex,
    unlinked,
  };
  for (const [history, own] of pairs)
    yield* attributeAccount(history, own, result, { journalIndex, cache, rules, method });
  return result;
}

function* attributeAccount(
  history: AccountHistory,
  own: Pair[],
  result: Attribution,
  inputs: BorderInputs,
): AttributionSteps<void> {
  const { journalIndex, unlinked } = result;
  const borders = [...own, undefined].map((later, index): Border => {
    const earlier = own[index - 1];
    const isWatched = earlier && later && endsAt(earlier, later, journalIndex.seeds);
    return { from: isWatched ? later.first : earlier?.last, to: later?.first };
  });
  const surePieces: Piece[] = [];
  const unsurePieces = new Map<Piece, Pair[]>();
  for (const run of history.runs) {
    for (const piece of yield* piecesOf(run, borders, inputs.cache)) {
      const others = history.assumed.has(run) && !run.names ? unlinked.beside(history, own, piece) : [];
      if (others.length > 0) unsurePieces.set(piece, others);
      else surePieces.push(piece);
    }
  }

  // Each tab that may be another account's is decided by itself.
  for (const pieces of groupBy(
    unsurePieces.keys(),
    ({ stretch, recorder }) => `${stretch} ${recorder}`,
  ).values()) {
    const stretch = pieces[0]?.stretch ?? 0;
    const pairsAtBorder = {
      earlier: own[Math.floor((stretch - 1) / 2)],
      later: stretch % 2 === 0 ? own[stretch / 2] : undefined,
      unlinked: [...new Set(pieces.flatMap((piece) => unsurePieces.get(piece) ?? []))],
    };
    for (const share of (yield* decideBorder(pairsAtBorder, pieces, inputs)).shares)
      result.shares.push({ ...share, isAccountUnsure: true });
  }

  const isAccountUnsure = unsureAccountTest(history, own);
  const indexOfHash = new Map(own.map(({ hash }, index) => [hash, index]));
  // While this pair may be an older account's next one, any bet can tell which, so none goes without question.
  const isUnlinked = own.length === 1 && unlinked.histories.has(history);
  for (const [stretch, pieces] of groupBy(surePieces, ({ stretch }) => stretch)) {
    const pair = own[Math.floor(stretch / 2)];
    if (stretch % 2 === 1 && pair) {
      for (const piece of pieces) {
        const name = withinPair(piece, pair, journalIndex);
        result.shares.push({
          from: piece.from,
          to: piece.to,
          name,
          isAccountUnsure: isAccountUnsure(piece, name),
        });
      }
      continue;
    }
    const earlier = own[stretch / 2 - 1] ?? (pair && unlinked.before.get(pair));
    const pairsAtBorder = {
      earlier,
      later: pair,
      unlinked: (earlier?.history === history && unlinked.after.get(earlier)) || [],
      isRetired: (hash: string): boolean => (indexOfHash.get(hash) ?? own.length) < stretch / 2 - 1,
    };
    const { shares, suspects, isPlain } = yield* decideBorder(pairsAtBorder, pieces, inputs);
    for (const { piece, ...share } of shares) {
      const goesToUnlinked =
        !piece.names && pairsAtBorder.unlinked.some((other) => nameOf(other) === share.name);
      result.shares.push({
        ...share,
        isAccountUnsure: goesToUnlinked || isAccountUnsure(piece, share.name),
      });
      const isSettled =
        !isUnlinked &&
        (piece.account !== undefined || history.shown.has(piece.run) || result.pairs.size === 1);
      if (
        isPlain &&
        isSettled &&
        piece.bets > 0 &&
        !pair &&
        pairsAtBorder.unlinked.length === 0 &&
        !isAccountUnsure(piece, share.name)
      ) {
        result.openEnds.set(kindOf(piece), { name: share.name, since: piece.ended.time });
      }
    }
    result.decidedBorders.push({ ...pairsAtBorder, history, shares, suspects });
  }
}

/** Hash A is read, a bet names hash X, and A is read again: the bet stays with A, whose audit calls it swapped. */
function withinPair({ names, clientSeed, began }: Piece, pair: Pair, journalIndex: JournalIndex): string {
  const hash = journalIndex.hashAmong(names);
  if (hash === undefined || hash === pair.hash) return nameOf(pair);
  const watched = watchedPairOf(pair);
  const isRead = pair.readings.some((reading) => reading.time <= began.time);
  return watched && isRead && !hasOtherClientSeed(watched, clientSeed) ? watched.hash : hash;
}

/**
 * An account never returns to a pair, so a history that goes A, B, A mixes two accounts. A bet is then surely A's only
 * if its own tab showed A.
 */
function unsureAccountTest(history: AccountHistory, pairs: Pair[]): (piece: Piece, name: string) => boolean {
  const hashes = pairs.flatMap(({ hash }) => hash ?? []);
  const hasReturned = history.account === undefined && new Set(hashes).size < hashes.length;
  return ({ run, names }, name) => hasReturned && !names && history.shown.get(run) !== name;
}

/** By the kind of run: the session that takes more bets of that kind without question, and since when. */
export type OpenEnds = Map<string, { name: string; since: number }>;

export const kindOf = ({ recorder, account, scope, names, clientSeed }: Run): string =>
  JSON.stringify([recorder, account, scope, names?.[0], clientSeed]);
