import { COUNTED } from '../audit/ledger.ts';
import { keepRounds } from '../audit/timeline.ts';
import { byTime, precedes } from '../moment.ts';
import type { Candidate } from './candidate.ts';
import { fitsOf, MISS, type Table } from './fits.ts';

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
/** Where nothing else shows that a pair dealt bets here, one lucky fit must not. */
const TO_UNSHOWN = -5;
/** A bet that names another pair while the earlier one goes on. Only fits beyond luck outweigh it. */
const STRAY = -14;
/** The player has deleted the pair's bets of that time, so one that is left was placed with another. */
const DELETED = -6;
/** A deleted bet had shown a later pair in use before this one, or an earlier pair after it. */
const OUT_OF_TURN = -14;
const IMPOSSIBLE = -1e6;

export interface Odds {
  /** That a pair dealt a bet, and that the pair changed just before a bet or did not. */
  score(bet: number, pair: number): number;
  step(bet: number, from: number, to: number): number;
  hasFit(round: number, pair: number): boolean;
}

/** `pins`: by bet, in order, the hash that the site gives for it. */
export function* oddsOf(
  candidates: Candidate[],
  pins: Map<number, string>,
  rounds: Uint32Array,
  table: Table,
): Generator<number, Odds> {
  const { ledger, claims, rules } = table;
  const lowest = Math.min(...(rules?.firstNonces ?? [0]));
  const pairOfHash = new Map(candidates.map(({ name }, pair) => [name, pair]));
  const fits: Float32Array[] = [];
  const rooms: Room[] = [];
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
    const stated = own.flatMap((bet) => claims.terms(rounds[bet] ?? 0).clientSeed ?? []);
    const clientSeeds = [...new Set([...stated, ...candidate.clientSeeds])].slice(0, 3);
    const start = own.length > 0 || candidate.count ? from : Math.max(from, taken);
    const isStartHidden = candidates.slice(0, pair).some(({ seed }) => seed === undefined);
    const scores = yield* fitsOf(
      table,
      { ...candidate, clientSeeds },
      keepRounds(
        rounds.subarray(start, to),
        (_, index) => (pins.get(start + index) ?? candidate.name) === candidate.name,
      ),
      isStartHidden,
    );
    fits.push(scores);
    taken = Math.max(taken, 1 + rounds.findLastIndex((round) => (scores[round] ?? 0) > 0));
    rooms.push(roomOf(candidate, own[0], rounds, table, lowest));
  }

  const takeovers = candidates.flatMap(({ tookOver }, next) => (tookOver ? { tookOver, next } : []));
  const score = (bet: number, pair: number): number => {
    const [candidate, roomFor, round = 0] = [candidates[pair], rooms[pair], rounds[bet]];
    if (!candidate || !roomFor) return IMPOSSIBLE;
    const pin = pins.get(bet);
    if (pin === candidate.name || (pin !== undefined && !pairOfHash.has(pin))) return 0;
    if (pin !== undefined) return candidate.role === 'earlier' ? STRAY : IMPOSSIBLE;
    const { opening, revealed, deletedAt = 0 } = candidate;
    const moment = opening && ledger.moment(round);
    const isEarly = moment && byTime(moment, opening) < 0;
    // One reply may bring a bet and then the rotation that ends its pair.
    const isBefore = isEarly && moment.recorder === opening.recorder && moment.time === opening.time;
    if (isBefore || (isEarly && precedes(moment, opening))) return IMPOSSIBLE;
    const fit = fits[pair]?.[round] ?? 0;
    const isOver =
      revealed && ledger.time.get(round) > revealed.time && precedes(revealed, ledger.moment(round));
    const room = roomFor(bet, claims.nonce(round));
    const prior = (isEarly ? UNSHOWN : 0) + (ledger.time.get(round) <= deletedAt ? DELETED : 0);
    if (fit > 0) return fit + prior + (room === NO_ROOM ? room : 0);
    const isOutOfTurn = takeovers.some(({ tookOver, next }) =>
      byTime(tookOver, ledger.moment(round)) <= 0 ? pair < next : pair > next,
    );
    return fit + prior + room + (isOver ? MISS : 0) + (isOutOfTurn ? OUT_OF_TURN : 0);
  };
  return {
    score,
    step: stepsOf(candidates, pins, rounds, table),
    hasFit: (round, pair) => (fits[pair]?.[round] ?? 0) > 0,
  };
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

function stepsOf(
  candidates: Candidate[],
  pins: Map<number, string>,
  rounds: Uint32Array,
  { ledger, claims, rules }: Table,
): Odds['step'] {
  const pinned = new Set(pins.values());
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
    const { role, seed, count, name = '' } = candidates[to] ?? {};
    const isUnshown =
      role !== 'rival' &&
      seed !== undefined &&
      !count &&
      !pinned.has(name) &&
      candidates[from]?.role !== 'unseen';
    return (isRival ? TO_RIVAL : 0) + (isUnshown ? TO_UNSHOWN : 0) + (carriesOn ? CARRY_ON : 0);
  };
}
