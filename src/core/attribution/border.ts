import { firstWhere, joined, type Range } from '../journal/ranges.ts';
import type { SiteRules } from '../rules.ts';
import type { MethodChoice } from '../schemes/method-choice.ts';
import { type BorderPairs, isSwap, possiblePairs, watchedPairOf } from './candidates.ts';
import { type Division, divide } from './divide.ts';
import type { AttributionSteps, DecisionCache } from './excerpt.ts';
import type { JournalIndex } from './journal-index.ts';
import type { Piece } from './stretches.ts';

/** What all of a journal's borders are decided with. */
export interface BorderInputs {
  journalIndex: JournalIndex;
  cache: DecisionCache;
  rules?: SiteRules;
  method?: MethodChoice;
}

export interface Decision {
  /** In the order of the pieces, and none across two. */
  shares: (Range & { name: string; piece: Piece })[];
  suspects: Division['suspects'];
  /** Nothing speaks for any pair but the earlier one. */
  isPlain: boolean;
}

/** Shares out the bets at a border. They are read one by one only if a seed, a nonce or a look-up can tell them apart. */
export function* decideBorder(
  pairsAtBorder: BorderPairs,
  pieces: Piece[],
  { journalIndex, cache, rules, method }: BorderInputs,
): AttributionSteps<Decision> {
  const mentions = pieces.flatMap((piece) => journalIndex.mentionsOf(piece));
  const named = [
    ...new Set([...pieces, ...mentions].flatMap(({ names }) => journalIndex.hashAmong(names) ?? [])),
  ];
  const candidates = possiblePairs(pairsAtBorder, pieces, named, journalIndex);
  const [first, ...others] = candidates;
  const namesOther = named.some((hash) => hash !== first?.name);
  if (!first || pieces.every(({ bets, names }) => bets === 0 || names)) {
    return {
      shares: byNamedHash(pieces, first?.name ?? '', pairsAtBorder, journalIndex),
      suspects: [],
      isPlain: !namesOther,
    };
  }
  const isInQuestion =
    first.role === 'unseen' ||
    namesOther ||
    candidates.some(({ seed, tookOver }) => seed !== undefined || tookOver) ||
    pieces.some(({ began }) => began.time <= (first.deletedAt ?? 0)) ||
    (others.some(({ role }) => role === 'later') && pieces.some(({ nonces }) => nonces));
  if (others.length === 0 || !isInQuestion) {
    const shares = pieces.map((piece) => ({ from: piece.from, to: piece.to, name: first.name, piece }));
    return { shares, suspects: [], isPlain: true };
  }
  const question = {
    ranges: joined(pieces),
    mentions: [...new Set(mentions.map(({ position }) => position))],
    candidates,
    watched: watchedPairOf(pairsAtBorder.earlier, pairsAtBorder.later),
  };
  const { shares, suspects } = yield* cache.getOrCompute([question, method], () =>
    divide(question, rules, method?.results),
  );
  return { shares: within(pieces, shares), suspects, isPlain: false };
}

/** Where every bet names its hash, nothing has to be read. What is no bet goes with the bet before it. */
function byNamedHash(
  pieces: Piece[],
  first: string,
  { earlier, later }: BorderPairs,
  journalIndex: JournalIndex,
): Decision['shares'] {
  const watched = watchedPairOf(earlier, later);
  const lastOwn = pieces.findLast(({ names }) => watched && names?.includes(watched.hash))?.ended;
  let name = first;
  return pieces.map((piece) => {
    const { from, to, names, clientSeed, ended: moment } = piece;
    const hash = journalIndex.hashAmong(names);
    if (hash) name = watched && isSwap(watched, { hash, clientSeed, moment }, lastOwn) ? watched.hash : hash;
    return { from, to, name, piece };
  });
}

/** Cuts shares, which are in the journal's order, where the pieces that they cover end. */
function within(pieces: Piece[], shares: Division['shares']): Decision['shares'] {
  return pieces.flatMap((piece) => {
    const first = firstWhere(0, shares.length, (index) => (shares[index]?.to ?? 0) > piece.from);
    const end = firstWhere(first, shares.length, (index) => (shares[index]?.from ?? 0) >= piece.to);
    return shares.slice(first, end).map(({ from, to, name }) => ({
      from: Math.max(from, piece.from),
      to: Math.min(to, piece.to),
      name,
      piece,
    }));
  });
}
