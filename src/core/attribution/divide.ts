import { Claims } from '../audit/claims.ts';
import { COUNTED } from '../audit/ledger.ts';
import type { Range } from '../journal/ranges.ts';
import { byTime, type Moment, precedes } from '../moment.ts';
import type { ResultField } from '../result-fields.ts';
import type { SiteRules } from '../rules.ts';
import { commitmentsOf } from '../schemes/commitment.ts';
import { type Candidate, mayBeAnotherAccount, type Watch } from './candidate.ts';
import { type Excerpt, read, type Steps } from './excerpt.ts';
import { fitsOf, MISS, type Table } from './fits.ts';
import { likeliestPairs } from './likeliest.ts';

// Logarithms of odds. A dice roll that fits weighs 9, a one-mine board 3, and a bet that does not fit -2.
/** Nothing shows that the pair dealt any bet here. This outweighs a miss, so an altered bet cannot slip away. */
const UNSHOWN = -3;
const UNSEEN = -6;
const NO_ROOM = -10;
/** A stated nonce that falls within a pair, and one that carries on across a change. */
const FALL = -4;
const CARRY_ON = -8;
/** Taking a bet to what may be another account needs fits that luck gives once in a million. */
const TO_RIVAL = -14;
const IMPOSSIBLE = -1e6;

/** The pairs that only a bet's own word puts in question are each tried, up to this many. */
const MAX_CANDIDATES = 12;
const MAX_SUSPECTS = 20;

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
  /** The last bets that no seed explains, which a rival may have dealt. */
  suspects: (Moment & { position: number })[];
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
  return Boolean(isOnScreen || isFollowed) && !mayBeAnotherAccount(watch, clientSeed);
}

/** Gives each bet at a border its likeliest pair, by the site's word, its counts and the seeds that are known. */
export function* divide(question: Question, rules?: SiteRules, fields?: ResultField[]): Steps<Division> {
  const excerpt = yield* read(question);
  const { ledger, rounds } = excerpt;
  const table: Table = { ledger, rules, claims: new Claims(ledger, fields) };
  const pins = pinsOf(question, excerpt, table);
  const candidates = inOrder(question.candidates, pins);
  const odds = yield* oddsOf(candidates, pins, rounds, table);
  const steps = stepsOf(candidates, rounds, table);
  const path = likeliestPairs(rounds.length, candidates.length, odds.score, steps);

  const pairOf = new Uint8Array(ledger.size);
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

  const suspects: Division['suspects'] = [];
  const hasRival = candidates.some(({ role }) => role === 'rival');
  for (let bet = rounds.length - 1; hasRival && bet >= 0 && suspects.length < MAX_SUSPECTS; bet--) {
    const [round = 0, pair = 0] = [rounds[bet], path[bet]];
    if (pins.has(bet) || odds.hasFit(round, pair) || !ledger.has(round, COUNTED)) continue;
    suspects.push({ ...ledger.moment(round), position: excerpt.positionOf(round) });
  }
  return { shares, suspects };
}

/** By bet: the hash that the site itself gives for it. A swapped one stays with the watched pair, to be judged there. */
function pinsOf(
  { candidates, watch }: Question,
  { rounds }: Excerpt,
  { ledger, claims }: Table,
): Map<number, string> {
  const known = new Set<string | undefined>(candidates.map(({ name }) => name));
  const pins = new Map<number, string>();
  let lastOwn: Moment | undefined;
  for (let bet = rounds.length - 1; bet >= 0; bet--) {
    const round = rounds[bet] ?? 0;
    const { hash: stated, serverSeed } = claims.terms(round);
    const hashes = stated === undefined && serverSeed !== undefined ? commitmentsOf(serverSeed) : [stated];
    const hash = hashes.find((one) => known.has(one));
    if (hash === undefined) continue;
    const moment = ledger.moment(round);
    const clientSeed = ledger.terms.get(round)?.clientSeed;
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

function* oddsOf(candidates: Candidate[], pins: Map<number, string>, rounds: Uint32Array, table: Table) {
  const { ledger, claims, rules } = table;
  const lowest = Math.min(...(rules?.firstNonces ?? [0]));
  const pairOfHash = new Map(candidates.map(({ name }, pair) => [name, pair]));
  const fits: Float32Array[] = [];
  const limits: { from: number; to: number; room: Room }[] = [];
  let taken = 0;
  for (const [pair, candidate] of candidates.entries()) {
    let [from, to] = [0, rounds.length];
    const own: number[] = [];
    for (const [bet, hash] of pins) {
      const holder = pairOfHash.get(hash) ?? pair;
      if (hash === candidate.name) own.push(bet);
      else if (holder < pair && own.length === 0) from = bet + 1;
      else if (holder > pair && to === rounds.length) to = bet;
    }
    to = Math.max(to, (own.at(-1) ?? -1) + 1);
    const stated = own.flatMap((bet) => claims.terms(rounds[bet] ?? 0).clientSeed ?? []);
    const clientSeeds = [...new Set([...stated, ...candidate.clientSeeds])].slice(0, 3);
    const start = own.length > 0 || candidate.count ? from : Math.max(from, taken);
    const isStartHidden = candidates.slice(0, pair).some(({ seed }) => seed === undefined);
    const scores = yield* fitsOf(
      table,
      { ...candidate, clientSeeds },
      rounds.subarray(start, to),
      isStartHidden,
    );
    fits.push(scores);
    taken = Math.max(taken, 1 + rounds.findLastIndex((round) => (scores[round] ?? 0) > 0));
    limits.push({ from, to, room: roomOf(candidate, own[0], rounds, table, lowest) });
  }

  const score = (bet: number, pair: number): number => {
    const [candidate, limit, round = 0] = [candidates[pair], limits[pair], rounds[bet]];
    if (!candidate || !limit) return IMPOSSIBLE;
    const pin = pins.get(bet);
    if (pin !== undefined && pairOfHash.has(pin)) return pin === candidate.name ? 0 : IMPOSSIBLE;
    const { opening, revealed, deletedAt = 0 } = candidate;
    if (ledger.time.get(round) <= deletedAt) return IMPOSSIBLE;
    if (opening && precedes(ledger.moment(round), opening)) return IMPOSSIBLE;
    const fit = fits[pair]?.[round] ?? 0;
    const isOver =
      revealed && ledger.time.get(round) > revealed.time && precedes(revealed, ledger.moment(round));
    const room = limit.room(bet, claims.nonce(round));
    if (fit > 0) return room === NO_ROOM ? fit + room : fit;
    return fit + room + (isOver ? MISS : 0);
  };
  return { score, hasFit: (round: number, pair: number): boolean => (fits[pair]?.[round] ?? 0) > 0 };
}

type Room = (bet: number, nonce: number) => number;

/** What the count of a pair, or the nonce of the first bet that names it, says of the bets before. */
function roomOf(
  { role, count, opening }: Candidate,
  firstPin: number | undefined,
  rounds: Uint32Array,
  { ledger, claims }: Table,
  lowest: number,
): Room {
  if (role === 'earlier' || opening) return () => 0;
  if (role === 'unseen') return () => UNSEEN;
  const pinned = firstPin === undefined ? Number.NaN : claims.nonce(rounds[firstPin] ?? 0) - lowest;
  const isCounted = Number.isNaN(pinned) && role === 'later' && count !== undefined;
  const dealt = isCounted ? count.counter : pinned;
  const end = isCounted
    ? rounds.findLastIndex((round) => !precedes(count, ledger.moment(round))) + 1
    : firstPin;
  let start = end ?? 0;
  for (let left = dealt; start > 0 && left > 0; start--)
    left -= Number(ledger.has(rounds[start - 1] ?? 0, COUNTED));
  return (bet, nonce) => {
    if (bet >= (firstPin ?? rounds.length) || (end !== undefined && bet >= end)) return 0;
    if (Number.isNaN(dealt)) return firstPin === undefined ? UNSHOWN : -0.5;
    return bet < start || nonce > dealt + lowest ? NO_ROOM : 0;
  };
}

function stepsOf(candidates: Candidate[], rounds: Uint32Array, { ledger, claims, rules }: Table) {
  const first = candidates[0]?.count;
  const firstNonces = rules?.firstNonces ?? [0, 1];
  return (bet: number, from: number, to: number): number => {
    const [round = 0, before] = [rounds[bet], rounds[bet - 1]];
    const nonce = claims.nonce(round);
    const isInTurn = before === undefined || ledger.lag.get(round) === 0;
    const previous = before === undefined ? (first?.counter ?? Number.NaN) - 1 : claims.nonce(before);
    if (from === to) return isInTurn && nonce <= previous ? FALL : 0;
    const isRival = candidates[to]?.role === 'rival' && candidates[from]?.role !== 'rival';
    const carriesOn = before !== undefined && nonce === previous + 1 && !firstNonces.includes(nonce);
    return (isRival ? TO_RIVAL : 0) + (carriesOn ? CARRY_ON : 0);
  };
}
