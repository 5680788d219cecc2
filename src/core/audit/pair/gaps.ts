import type { AuditContext, RoundStates } from '../context.ts';
import { groupEnd, noncesOf } from '../nonces/constraints.ts';
import { COUNTED, IMPORTED } from '../round-columns.ts';
import type { Timeline } from '../timeline.ts';
import type { Numbering, PairRounds } from './numbering.ts';

const MAX_TRIES = 50;
/** A fit counts while all its tries together would give it by luck less often than this. */
const MAX_FALSE_FIT_CHANCE = 0.05;

/** Nonces without a round, and the bet of the timeline that followed them (its length if none did). */
export interface Hole {
  nonce: number;
  length: number;
  nextBet: number;
}

/** The nonces of the recorded stretch that no round has: how many, and where those lie that can be placed. */
export function findGaps(
  { columns, merged }: AuditContext,
  { rounds, timeline, counts, checker }: PairRounds,
  { roundStates, firstNonce }: Numbering,
): { missing: number; holes: Hole[] } {
  let [lowest, highest] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const { counter } of counts) {
    if (counter === undefined) continue;
    lowest = Math.min(lowest, firstNonce + counter);
    highest = Math.max(highest, firstNonce + counter - 1);
  }
  timeline.rounds.forEach((round, bet) => {
    const state = roundStates.state(round);
    if (state !== 'match' && state !== 'mismatch' && Number.isNaN(merged.nonce(round))) return;
    const nonce = roundStates.nonce(round);
    lowest = Math.min(lowest, nonce);
    highest = Math.max(highest, nonce + noncesOf(timeline, bet) - 1);
  });
  const unrecorded = highest - lowest + 1 - timeline.offset(timeline.rounds.length);
  if (!(unrecorded > 0)) return { missing: 0, holes: [] };

  const filled = new Set<number>();
  const forNoncesOf = (round: number, visit: (nonce: number) => void): void => {
    const taken = checker.noncesOf?.(round) ?? 1;
    for (let step = 0; step < taken; step++) visit(roundStates.nonce(round) + step);
  };
  const fill = (nonce: number) => nonce >= lowest && nonce <= highest && filled.add(nonce);
  for (const round of rounds) if (!columns.has(round, COUNTED)) forNoncesOf(round, fill);
  if (filled.size > 0)
    for (const round of timeline.rounds) forNoncesOf(round, (nonce) => filled.delete(nonce));
  const holes = holesBetween(timeline, roundStates, lowest, highest);
  return {
    missing: Math.max(0, unrecorded - filled.size),
    holes: holes.filter(({ nonce, length }) => !filled.has(nonce + length - 1)),
  };
}

/**
 * A hole is sure only where no bet without a nonce may lie in it: 4, 7 has a hole of two, and 4, unknown, 7 has none.
 */
function holesBetween(timeline: Timeline, roundStates: RoundStates, lowest: number, highest: number): Hole[] {
  const size = timeline.rounds.length;
  const nonceOf = (bet: number): number => roundStates.nonce(timeline.round(bet));
  const holes: Hole[] = [];
  let previous = lowest - 1;
  const reach = (nonce: number, nextBet: number): void => {
    if (nonce - previous > 1) holes.push({ nonce: previous + 1, length: nonce - previous - 1, nextBet });
    previous = nonce + (nextBet < size ? noncesOf(timeline, nextBet) - 1 : 0);
  };
  const ranges = { latest: (bet: number) => timeline.latest(bet) };
  for (let start = 0, end = 0; start < size; start = end) {
    end = groupEnd(ranges, start);
    const group = Array.from({ length: end - start }, (_, index) => start + index);
    if (group.some((bet) => Number.isNaN(nonceOf(bet)))) previous = Number.NaN;
    else for (const bet of group.sort((a, b) => nonceOf(a) - nonceOf(b))) reach(nonceOf(bet), bet);
  }
  reach(highest + 1, size);
  return holes;
}

/** The rounds that we saw go on but not begin, and whose nonce the site did not state. */
export function resumedRounds({ columns, merged }: AuditContext, { rounds }: PairRounds): Uint32Array {
  return rounds.filter(
    (round) => !columns.has(round, COUNTED | IMPORTED) && Number.isNaN(merged.nonce(round)),
  );
}

/**
 * Gives a resumed round the missing nonce that it fits, such as the one that a lost reply took. It began
 * unseen, so one that fits none stays undecided.
 */
export function assignResumedNonces(
  context: AuditContext,
  pairRounds: PairRounds,
  numbering: Numbering,
): void {
  const { checker, serverSeed, timeline, counts } = pairRounds;
  const { roundStates, firstNonce } = numbering;
  const resumed = serverSeed === undefined ? [] : resumedRounds(context, pairRounds);
  if (serverSeed === undefined || resumed.length === 0) return;
  const { holes } = findGaps(context, pairRounds, numbering);
  const taken = new Set<number>();
  // The last bet before the first count may be a round that another device left open.
  const counted = counts.find(({ counter }) => counter !== undefined)?.counter;
  const earlier = counted ? [firstNonce + counted - 1] : [];
  for (const round of resumed) {
    const falseFitChance = checker.falseFitChance(round);
    if (typeof falseFitChance === 'string') continue;
    const placed = timeline.after(context.columns.moment(round));
    const missing = holes
      .filter(({ nextBet }) => nextBet <= placed)
      .slice(-MAX_TRIES)
      .flatMap(({ nonce, length }) =>
        Array.from({ length: Math.min(length, MAX_TRIES) }, (_, back) => nonce + length - 1 - back).reverse(),
      );
    const tries = (missing.length > 0 ? missing : earlier)
      .filter((nonce) => !taken.has(nonce))
      .slice(-MAX_TRIES);
    if (tries.length > 1 && tries.length * falseFitChance > MAX_FALSE_FIT_CHANCE) continue;
    const nonce = tries.findLast((one) => checker.fits(round, serverSeed, one));
    if (nonce === undefined) continue;
    taken.add(nonce);
    roundStates.nonces.set(round, nonce);
    roundStates.set(round, 'match');
  }
  if (taken.size === 0 || findGaps(context, pairRounds, numbering).missing > 0) return;
  // No nonce is missing any more, so a fit beside the resumed round need not be beyond luck.
  for (const round of timeline.rounds) {
    const nonce = roundStates.nonce(round);
    const isFree = roundStates.state(round) === 'nonce-undecidable' && nonce >= 0 && !taken.has(nonce);
    if (isFree && checker.fits(round, serverSeed, nonce)) roundStates.set(round, 'match');
  }
}
