import { MergedRounds } from '../audit/merged-rounds.ts';
import type { Range } from '../journal/ranges.ts';
import { byTime, type Moment, precedes } from '../moment.ts';
import type { ResultField } from '../result-fields.ts';
import type { SiteRules } from '../rules.ts';
import { commitmentsOf } from '../schemes/commitment.ts';
import { type Candidate, hasOtherClientSeed, type Watch } from './candidate.ts';
import { type Excerpt, read, type Steps } from './excerpt.ts';
import type { BorderRounds } from './fits.ts';
import { likeliestPairs } from './likeliest.ts';
import { oddsOf } from './odds.ts';
import { type Suspect, suspectsOf } from './suspects.ts';

/** The pairs that only a bet's own word puts in question are each tried, up to this many. */
const MAX_CANDIDATES = 12;

/** The bets between the last sighting of one pair and the first of the next. */
export interface Question {
  ranges: Range[];
  mentions: number[];
  /** In the order in which they would have followed each other. Those that bets name are sorted by those bets. */
  candidates: Candidate[];
  watch?: Watch;
}

export interface Division {
  shares: (Range & { name: string })[];
  suspects: Suspect[];
}

/** Whether a bet that names another hash was swapped, because the watched pair was in use after it as well. */
export function isSwap(
  watch: Watch,
  { hash, clientSeed, moment }: { hash: string; clientSeed?: string; moment: Moment },
  lastOwn: Moment | undefined,
): boolean {
  // A screen may go on showing a pair that has been replaced, so it tells nothing against the next one.
  const isOnScreen = watch.screen && !watch.next.includes(hash) && precedes(moment, watch.screen);
  const isFollowed = lastOwn && byTime(moment, lastOwn) < 0;
  return Boolean(isOnScreen || isFollowed) && !hasOtherClientSeed(watch, clientSeed);
}

/** Gives each bet at a border its likeliest pair, by the site's word, its counts and the seeds that are known. */
export function* divide(question: Question, rules?: SiteRules, fields?: ResultField[]): Steps<Division> {
  const excerpt = yield* read(question);
  const { columns, rounds } = excerpt;
  const borderRounds: BorderRounds = { columns, rules, merged: new MergedRounds(columns, fields) };
  const pins = pinsOf(question, excerpt, borderRounds);
  const candidates = inOrder(
    question.candidates.filter(({ role }) => role !== 'retired'),
    pins,
  );
  const odds = yield* oddsOf(candidates, pins, rounds, borderRounds);
  const path = likeliestPairs(rounds.length, candidates.length, odds.score, odds.step);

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

  return { shares, suspects: suspectsOf(candidates, path, pins, odds, excerpt, borderRounds) };
}

/** By bet: the hash that the site itself gives for it. A swapped one stays with the watched pair, to be judged there. */
function pinsOf(
  { candidates, watch }: Question,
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
    if (hash === watch?.hash) lastOwn ??= moment;
    pins.set(bet, watch && isSwap(watch, { hash, clientSeed, moment }, lastOwn) ? watch.hash : hash);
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
