import { MergedRounds } from '../audit/merged-rounds.ts';
import { COUNTED } from '../audit/round-columns.ts';
import type { Range } from '../journal/ranges.ts';
import type { Moment } from '../moment.ts';
import type { ResultField } from '../result-fields.ts';
import type { SiteRules } from '../rules.ts';
import { commitmentsOf } from '../schemes/commitment.ts';
import { type Candidate, isSwap, type WatchedPair } from './candidates.ts';
import { type AttributionSteps, type Excerpt, requestExcerpt } from './excerpt.ts';
import type { BorderRounds } from './fits.ts';
import { type PairScores, scoresOf } from './scores.ts';

/** The pairs that only a bet's own word puts in question are each tried, up to this many. */
const MAX_CANDIDATES = 12;
const MAX_SUSPECTS = 20;

/** The bets between the last sighting of one pair and the first of the next. */
export interface BorderQuestion {
  ranges: Range[];
  mentions: number[];
  /** In the order in which they would have followed each other. Those that bets name are sorted by those bets. */
  candidates: Candidate[];
  watched?: WatchedPair;
}

export interface Division {
  shares: (Range & { name: string })[];
  suspects: Suspect[];
}

/** Gives each bet at a border its likeliest pair, by the site's word, its counts and the seeds that are known. */
export function* divide(
  question: BorderQuestion,
  rules?: SiteRules,
  fields?: ResultField[],
): AttributionSteps<Division> {
  const excerpt = yield* requestExcerpt(question);
  const { columns, rounds } = excerpt;
  const borderRounds: BorderRounds = { columns, rules, merged: new MergedRounds(columns, fields) };
  if (!columns.rows.isEmpty) yield* joinRows(question, excerpt, borderRounds);
  const { pins, candidates, scores, path } = yield* weigh(question, excerpt, borderRounds);

  const pairOf = new Uint8Array(columns.size);
  rounds.forEach((round, bet) => {
    pairOf[round] = path[bet] ?? 0;
  });
  const named = new Map([...pins].map(([bet, hash]) => [rounds[bet], hash]));
  const shares: Division['shares'] = [];
  let name = candidates[0]?.name ?? '';
  excerpt.each(question.ranges, (position, member) => {
    if (typeof member === 'number') name = named.get(member) ?? candidates[pairOf[member] ?? 0]?.name ?? name;
    const last = shares.at(-1);
    if (last?.name === name && last.to === position) last.to++;
    else shares.push({ from: position, to: position + 1, name });
  });

  return { shares, suspects: suspectsOf(candidates, path, pins, scores, excerpt, borderRounds) };
}

function* weigh(question: BorderQuestion, excerpt: Excerpt, borderRounds: BorderRounds) {
  const { rounds } = excerpt;
  const pins = pinsOf(question, excerpt, borderRounds);
  const candidates = inOrder(
    question.candidates.filter(({ role }) => role !== 'retired'),
    pins,
  );
  const scores = yield* scoresOf(candidates, pins, rounds, borderRounds);
  const path = likeliestPairs(rounds.length, candidates.length, scores.score, scores.step);
  return { pins, candidates, scores, path };
}

/** An imported row can pin its bet, unless the record alone shows a pair's seed still dealing after it. */
function* joinRows(
  question: BorderQuestion,
  excerpt: Excerpt,
  borderRounds: BorderRounds,
): Generator<number, void> {
  const { rounds } = excerpt;
  const { scores, path } = yield* weigh(question, excerpt, borderRounds);
  const fitting = new Set<number>();
  for (let bet = rounds.length - 1; bet >= 0; bet--) {
    const [round = 0, pair = 0] = [rounds[bet], path[bet]];
    if (scores.fit(round, pair) > 0) fitting.add(pair);
    if (!fitting.has(pair)) borderRounds.merged.joinRow(round, 'nonce-undecidable', []);
  }
}

/** By bet: the hash that the site itself gives for it. A swapped one stays with the watched pair, to be judged there. */
function pinsOf(
  { candidates, watched }: BorderQuestion,
  { rounds }: Excerpt,
  { columns, merged }: BorderRounds,
): Map<number, string> {
  const known = new Set<string | undefined>(candidates.map(({ name }) => name));
  const pins = new Map<number, string>();
  let lastOwn: Moment | undefined;
  for (let bet = rounds.length - 1; bet >= 0; bet--) {
    const round = rounds[bet] ?? 0;
    const { hash: stated, serverSeed } = merged.terms(round);
    const hashes = stated === undefined && serverSeed !== undefined ? commitmentsOf(serverSeed) : [stated];
    const hash = hashes.find((one) => known.has(one));
    if (hash === undefined) continue;
    const moment = columns.moment(round);
    const clientSeed = columns.terms.get(round)?.clientSeed;
    if (hash === watched?.hash) lastOwn ??= moment;
    pins.set(bet, watched && isSwap(watched, { hash, clientSeed, moment }, lastOwn) ? watched.hash : hash);
  }
  return new Map([...pins].reverse());
}

function inOrder(candidates: Candidate[], pins: Map<number, string>): Candidate[] {
  const firstPins = new Map([...pins].reverse().map(([bet, hash]) => [hash, bet]));
  const isPinned = ({ role, name }: Candidate): boolean => role === 'between' && firstPins.has(name);
  const pinned = candidates
    .filter(isPinned)
    .sort((a, b) => (firstPins.get(a.name) ?? 0) - (firstPins.get(b.name) ?? 0));
  const tried = new Set(pinned.toSpliced(MAX_CANDIDATES / 2, Math.max(0, pinned.length - MAX_CANDIDATES)));
  const sorted = candidates.map(
    (candidate) => (isPinned(candidate) ? pinned.shift() : candidate) ?? candidate,
  );
  const kept = sorted.filter((candidate) => !isPinned(candidate) || tried.has(candidate));
  return kept.toSpliced(2 * MAX_CANDIDATES, Math.max(0, kept.length - 2 * MAX_CANDIDATES - 1));
}

/**
 * The likeliest pair for each bet, given that an account never returns to a pair (Viterbi's method). A tie goes to
 * the earlier pair.
 */
function likeliestPairs(
  bets: number,
  pairs: number,
  /** The logarithm of the odds that a pair dealt a bet, and that the pair changed just before a bet or did not. */
  score: (bet: number, pair: number) => number,
  step: (bet: number, from: number, to: number) => number,
): Uint8Array {
  const cameFrom = new Uint8Array(bets * pairs);
  let best = Array.from({ length: pairs }, (_, pair): number => (pair === 0 ? 0 : Number.NEGATIVE_INFINITY));
  for (let bet = 0; bet < bets; bet++) {
    const before = best;
    best = before.map((_, pair) => {
      let top = Number.NEGATIVE_INFINITY;
      for (let from = pair; from >= 0; from--) {
        const total = (before[from] ?? 0) + step(bet, from, pair);
        if (total < top) continue;
        top = total;
        cameFrom[bet * pairs + pair] = from;
      }
      return top + score(bet, pair);
    });
  }
  const path = new Uint8Array(bets);
  for (let bet = bets - 1, pair = best.indexOf(Math.max(...best)); bet >= 0; bet--) {
    path[bet] = pair;
    pair = cameFrom[bet * pairs + pair] ?? 0;
  }
  return path;
}

/** A bet that no seed explains, and that another pair than its likeliest may have dealt. */
export interface Suspect extends Moment {
  position: number;
  /** That pair, if it was first shown after the bet. Without it, any unlinked pair that was in use. */
  of?: string;
}

/** `path` gives each bet's likeliest pair, and `pins` the bets whose pair the site names. */
function suspectsOf(
  candidates: Candidate[],
  path: Uint8Array,
  pins: ReadonlyMap<number, string>,
  scores: PairScores,
  excerpt: Excerpt,
  { merged }: BorderRounds,
): Suspect[] {
  const { columns, rounds } = excerpt;
  const fitOf = (bet: number): number => scores.fit(rounds[bet] ?? 0, path[bet] ?? 0);
  const isExplained = (bet: number): boolean => pins.has(bet) || fitOf(bet) > 0;
  const suspect = (bet: number, of?: string): Suspect => {
    const round = rounds[bet] ?? 0;
    return { ...columns.moment(round), position: excerpt.positionOf(round), of };
  };

  const suspects: Suspect[] = [];
  const hasUnlinked = candidates.some(({ role }) => role === 'unlinked');
  for (let bet = rounds.length - 1; hasUnlinked && bet >= 0 && suspects.length < MAX_SUSPECTS; bet--) {
    if (!isExplained(bet) && columns.has(rounds[bet] ?? 0, COUNTED)) suspects.push(suspect(bet));
  }

  // An altered bet fits neither pair at a change, so nothing tells whose it is, and neither may match.
  candidates.forEach(({ name, role, seed }, pair) => {
    const room = scores.rooms[pair];
    if (!room || seed === undefined || (role !== 'later' && role !== 'unlinked')) return;
    const limit = suspects.length + MAX_SUSPECTS;
    for (let bet = room.end - 1; bet >= room.start && suspects.length < limit; bet--) {
      if ((path[bet] ?? 0) >= pair) continue;
      if (isExplained(bet) || merged.nonce(rounds[bet] ?? 0) > room.highestNonce) break;
      if (fitOf(bet) < 0) suspects.push(suspect(bet, name));
    }
  });
  return suspects;
}
