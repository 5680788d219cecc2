import { COUNTED } from '../audit/round-columns.ts';
import { keepRounds } from '../audit/timeline.ts';
import { noncesTaken, ruleOf } from '../checks/result.ts';
import { byTime, precedes } from '../moment.ts';
import type { Candidate } from './candidates.ts';
import { type BorderRounds, fitsOf, MISS } from './fits.ts';

// Logarithms of odds. A dice roll that fits weighs 9, a one-mine board 3, and a bet that does not fit -2.
/** Nothing shows that the pair dealt any bet here. This outweighs a miss, so an altered bet cannot slip away. */
const UNSHOWN = -3;
const UNSEEN = -6;
const NO_ROOM = -10;
/** With bets that cannot be checked, ours are just as many as the pair has had. It only breaks the tie. */
const FILLS = 0.001;
/** A stated nonce that falls within a pair, and one that carries on across a change. */
const FALL = -4;
const CARRY_ON = -8;
/** Taking a bet to what may be another account needs fits that luck gives once in a million. */
const TO_UNLINKED = -14;
/** Where nothing else shows that a pair dealt bets here, one lucky fit must not. */
const TO_UNSHOWN = -5;
/** A bet that names another pair while the earlier one goes on. Only fits beyond luck outweigh it. */
const STRAY = -14;
/** The player has deleted the pair's bets of that time, so one that is left was placed with another. */
const DELETED = -6;
/** A deleted bet had shown a later pair in use before this one, or an earlier pair after it. */
const OUT_OF_TURN = -14;
const IMPOSSIBLE = -1e6;

export interface PairScores {
  /** That a pair dealt a bet, and that the pair changed just before a bet or did not. */
  score(bet: number, pair: number): number;
  step(bet: number, from: number, to: number): number;
  /** Above 0 if a round fits a pair's seed, and below if it fails it. */
  fit(round: number, pair: number): number;
  rooms: (Room | undefined)[];
}

/** `pins`: by bet, in order, the hash that the site gives for it. */
export function* scoresOf(
  candidates: Candidate[],
  pins: Map<number, string>,
  rounds: Uint32Array,
  borderRounds: BorderRounds,
): Generator<number, PairScores> {
  const { columns, merged } = borderRounds;
  const pairOfHash = new Map(candidates.map(({ name }, pair) => [name, pair]));
  const fits: Float32Array[] = [];
  const rooms: PairScores['rooms'] = [];
  const firstPins: (number | undefined)[] = [];
  let taken = 0;
  for (const [pair, candidate] of candidates.entries()) {
    let [from, to] = [0, rounds.length];
    const own: number[] = [];
    for (const [bet, hash] of pins) {
      const holder = pairOfHash.get(hash) ?? pair;
      if (hash === candidate.name) own.push(bet);
      else if (holder < pair && own.length === 0) from = bet + 1;
      else if (holder > pair && to === rounds.length && candidate.role !== 'earlier') to = bet;
    }
    to = Math.max(to, (own.at(-1) ?? -1) + 1);
    const stated = own.flatMap((bet) => merged.terms(rounds[bet] ?? 0).clientSeed ?? []);
    const clientSeeds = [...new Set([...stated, ...candidate.clientSeeds])].slice(0, 3);
    const start = own.length > 0 || candidate.count ? from : Math.max(from, taken);
    const isStartHidden = candidates.slice(0, pair).some(({ seed }) => seed === undefined);
    const scores = yield* fitsOf(
      borderRounds,
      { ...candidate, clientSeeds },
      keepRounds(
        rounds.subarray(start, to),
        (_, index) => (pins.get(start + index) ?? candidate.name) === candidate.name,
      ),
      isStartHidden,
    );
    fits.push(scores);
    taken = Math.max(taken, 1 + rounds.findLastIndex((round) => (scores[round] ?? 0) > 0));
    rooms.push(candidate.role === 'earlier' ? undefined : roomOf(candidate, own[0], rounds, borderRounds));
    firstPins.push(own[0]);
  }
  const fitOf = (round: number, pair: number): number => fits[pair]?.[round] ?? 0;

  // Bets that cannot be checked fill a pair's count only if none among them fails: that one would slip away with them.
  const filled = rooms.map((room, pair) => {
    if (room?.filledFrom === undefined || candidates[0]?.seed === undefined) return undefined;
    const isExplained = (round: number): boolean => fitOf(round, pair) > 0 || fitOf(round, 0) === 0;
    const bets = rounds.subarray(room.filledFrom, firstPins[pair]);
    return bets.every(isExplained) ? room.filledFrom : undefined;
  });

  const takeovers = candidates.flatMap(({ tookOver }, next) => (tookOver ? { tookOver, next } : []));
  const score = (bet: number, pair: number): number => {
    const [candidate, round = 0] = [candidates[pair], rounds[bet]];
    if (!candidate) return IMPOSSIBLE;
    const pin = pins.get(bet);
    if (pin === candidate.name || (pin !== undefined && !pairOfHash.has(pin))) return 0;
    if (pin !== undefined) return candidate.role === 'earlier' ? STRAY : IMPOSSIBLE;
    const { opening, revealed, deletedAt = 0 } = candidate;
    const moment = opening && columns.moment(round);
    const isEarly = moment && byTime(moment, opening) < 0;
    // One reply may bring a bet and then the rotation that ends its pair.
    const isBefore = isEarly && moment.recorder === opening.recorder && moment.time === opening.time;
    if (isBefore || (isEarly && precedes(moment, opening))) return IMPOSSIBLE;
    const fit = fitOf(round, pair);
    const isOver =
      revealed && columns.time.get(round) > revealed.time && precedes(revealed, columns.moment(round));
    const room = roomScore(candidate, rooms[pair], firstPins[pair], bet, merged.nonce(round));
    const prior = (isEarly ? UNSHOWN : 0) + (columns.time.get(round) <= deletedAt ? DELETED : 0);
    if (fit > 0) return fit + prior + (room === NO_ROOM ? room : 0);
    const isOutOfTurn = takeovers.some(({ tookOver, next }) =>
      byTime(tookOver, columns.moment(round)) <= 0 ? pair < next : pair > next,
    );
    const fills = bet >= (filled[pair] ?? rounds.length) && bet < (rooms[pair]?.end ?? 0) ? FILLS : 0;
    return fit + prior + room + fills + (isOver ? MISS : 0) + (isOutOfTurn ? OUT_OF_TURN : 0);
  };
  return {
    score,
    step: stepsOf(candidates, pins, rounds, borderRounds),
    fit: fitOf,
    rooms,
  };
}

/**
 * What a pair's room weighs against a bet. An unlinked pair may be another account's, so its count weighs nothing.
 */
function roomScore(
  { role, opening }: Candidate,
  room: Room | undefined,
  firstPin: number | undefined,
  bet: number,
  nonce: number,
): number {
  if (role === 'earlier' || opening) return 0;
  if (role === 'unseen') return UNSEEN;
  if (firstPin !== undefined && bet >= firstPin) return 0;
  if (!room || (role === 'unlinked' && room.end !== firstPin)) return firstPin === undefined ? UNSHOWN : -0.5;
  return bet < room.end && (bet < room.start || nonce > room.highestNonce) ? NO_ROOM : 0;
}

function stepsOf(
  candidates: Candidate[],
  pins: Map<number, string>,
  rounds: Uint32Array,
  { columns, merged, rules }: BorderRounds,
): PairScores['step'] {
  const pinned = new Set(pins.values());
  const first = candidates[0]?.count;
  const firstNonces = rules?.firstNonces ?? [0, 1];
  // Deleted bets have already shown that the unlinked pair is this account's.
  const isOneAccount = candidates.some(({ role, tookOver }) => role === 'unlinked' && tookOver);
  return (bet: number, from: number, to: number): number => {
    const [round = 0, before] = [rounds[bet], rounds[bet - 1]];
    const nonce = merged.nonce(round);
    const isInTurn = before === undefined || columns.lag.get(round) === 0;
    const previous = before === undefined ? (first?.counter ?? Number.NaN) - 1 : merged.nonce(before);
    if (from === to) return isInTurn && nonce <= previous ? FALL : 0;
    const isUnlinked =
      !isOneAccount && candidates[to]?.role === 'unlinked' && candidates[from]?.role !== 'unlinked';
    const carriesOn = before !== undefined && nonce === previous + 1 && !firstNonces.includes(nonce);
    const { role, seed, count, name = '' } = candidates[to] ?? {};
    const isUnshown =
      role !== 'unlinked' &&
      seed !== undefined &&
      !count &&
      !pinned.has(name) &&
      candidates[from]?.role !== 'unseen';
    return (isUnlinked ? TO_UNLINKED : 0) + (isUnshown ? TO_UNSHOWN : 0) + (carriesOn ? CARRY_ON : 0);
  };
}

/**
 * What the count of a pair, or the nonce of the first bet that names it, says of the bets before. A pair that has had
 * 4 bets when it is first read can have dealt only our last 4.
 */
interface Room {
  /** It may have dealt the bets from `start` up to, and without, `end`. */
  start: number;
  end: number;
  highestNonce: number;
  /** From this bet on, ours would be just as many as it has had. Absent if ours are too few. */
  filledFrom?: number;
}

/** Undefined if nothing tells how many bets the pair had had. */
function roomOf(
  { count, opening }: Candidate,
  firstPin: number | undefined,
  rounds: Uint32Array,
  { columns, merged, rules }: BorderRounds,
): Room | undefined {
  const firstNonces = rules?.firstNonces ?? [0];
  const [lowest, highest] = [Math.min(...firstNonces), Math.max(...firstNonces)];
  const takenBy = (round = 0): number => {
    const { game, params } = merged.terms(round);
    return columns.has(round, COUNTED) ? noncesTaken(ruleOf(rules, game), params) : 0;
  };
  const startOf = (end: number, dealt: number): number | undefined => {
    let [start, left] = [end, dealt];
    while (start > 0 && left > 0) left -= takenBy(rounds[--start]);
    return left > 0 ? undefined : start;
  };
  if (opening) return undefined;
  const nonce = firstPin === undefined ? Number.NaN : merged.nonce(rounds[firstPin] ?? 0);
  if (firstPin !== undefined && !Number.isNaN(nonce)) {
    const start = startOf(firstPin, nonce - lowest) ?? 0;
    return { start, end: firstPin, highestNonce: nonce, filledFrom: startOf(firstPin, nonce - highest) };
  }
  if (!count) return undefined;
  const end = rounds.findLastIndex((round) => !precedes(count, columns.moment(round))) + 1;
  const filledFrom = startOf(end, count.counter);
  return { start: filledFrom ?? 0, end, highestNonce: count.counter + lowest, filledFrom };
}
