import { type AuditContext, type RoundStates, roundRef } from '../context.ts';
import { groupEnd } from '../nonces/constraints.ts';
import { COUNTED } from '../round-columns.ts';
import type { Timeline } from '../timeline.ts';
import type { Certainty } from './certainty.ts';
import type { Numbering, PairRounds } from './numbering.ts';

/** Nonces without a round, and the bet of the timeline that followed them (its length if none did). */
export interface Hole {
  nonce: number;
  length: number;
  nextBet: number;
}

/** How far back a game that we cannot check may explain why two bets seem to share a nonce. */
const UNCHECKED_REACH = 50;

/** The nonces of the recorded stretch that no round has: how many, and where those lie that can be placed. */
export function findGaps(
  { columns, merged }: AuditContext,
  { rounds, timeline, counts }: PairRounds,
  { roundStates, firstNonce }: Numbering,
): { missing: number; holes: Hole[] } {
  let [lowest, highest] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const { counter } of counts) {
    if (counter === undefined) continue;
    lowest = Math.min(lowest, firstNonce + counter);
    highest = Math.max(highest, firstNonce + counter - 1);
  }
  timeline.rounds.forEach((round) => {
    const state = roundStates.state(round);
    if (state !== 'match' && state !== 'mismatch' && Number.isNaN(merged.nonce(round))) return;
    const nonce = roundStates.nonce(round);
    lowest = Math.min(lowest, nonce);
    highest = Math.max(highest, nonce);
  });
  const unrecorded = highest - lowest + 1 - timeline.rounds.length;
  if (!(unrecorded > 0)) return { missing: 0, holes: [] };

  const filled = new Set<number>();
  for (const round of rounds) {
    const nonce = roundStates.nonce(round);
    if (!columns.has(round, COUNTED) && nonce >= lowest && nonce <= highest) filled.add(nonce);
  }
  if (filled.size > 0) for (const round of timeline.rounds) filled.delete(roundStates.nonce(round));
  const holes = holesBetween(timeline, roundStates, lowest, highest);
  return {
    missing: Math.max(0, unrecorded - filled.size),
    holes: holes.filter(({ nonce, length }) => !filled.has(nonce + length - 1)),
  };
}

/** A hole is sure only where no bet without a nonce may lie in it. */
function holesBetween(timeline: Timeline, roundStates: RoundStates, lowest: number, highest: number): Hole[] {
  const size = timeline.rounds.length;
  const nonceOf = (bet: number): number => roundStates.nonce(timeline.round(bet));
  const holes: Hole[] = [];
  let previous = lowest - 1;
  const reach = (nonce: number, nextBet: number): void => {
    if (nonce - previous > 1) holes.push({ nonce: previous + 1, length: nonce - previous - 1, nextBet });
    previous = nonce;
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

export function reportReusedNonces(
  context: AuditContext,
  { timeline, checker }: PairRounds,
  { roundStates }: Numbering,
  certainty: Certainty,
): void {
  const { merged, findings } = context;
  let last = -1;
  const isRising = (round: number): boolean => {
    const before = last;
    last = roundStates.nonce(round);
    return last > before;
  };
  if (timeline.rounds.every(isRising)) return;
  const isStated = (round: number): boolean => !Number.isNaN(merged.nonce(round));
  const isSure = (round: number, bet: number): boolean =>
    certainty.nonce(bet) && (isStated(round) || roundStates.state(round) === 'match');
  const sure = timeline.rounds.filter(isSure);
  const sorted = new Float64Array(sure.length).map((_, index) => roundStates.nonce(sure[index] ?? 0)).sort();
  const repeated = new Set(sorted.filter((nonce, index) => nonce === sorted[index - 1]));
  if (repeated.size === 0) return;

  const holders = new Map<string, number>();
  let lastUnchecked = Number.NEGATIVE_INFINITY;
  timeline.rounds.forEach((round, bet) => {
    const nonce = roundStates.nonce(round);
    if (typeof checker.falseFitChance(round) === 'string' && !isStated(round)) lastUnchecked = bet;
    if (!repeated.has(nonce) || !isSure(round, bet)) return;
    // A new client seed may start the count again, and only a fit shows which seed a round had.
    if (checker.clientSeeds(round).length > 1 && roundStates.state(round) !== 'match' && !context.isListed)
      return;
    const key = `${nonce}:${checker.variantsUsed.get(round)?.clientSeed ?? checker.clientSeeds(round)[0]}`;
    const holder = holders.get(key);
    holders.set(key, round);
    if (holder === undefined) return;
    if ((isStated(round) && isStated(holder)) || bet - lastUnchecked > UNCHECKED_REACH) {
      findings.add('nonce-reused', { nonce }, [roundRef(context, holder), roundRef(context, round)]);
    }
  });
}
