import { groupEnd, groupFalseFitChance, NEGLIGIBLE, type NonceConstraints, noncesOf } from './constraints.ts';
import { groupFits } from './matching.ts';

/** How many bets ahead a proof may look. */
const HORIZON = 5000;
/** The share of rounds that a cheating site is taken to leave alone. Any share keeps the proof sound. */
const HONEST_SHARE = 0.9;
/** By how many bets a shift may fall, which happens when bets share a nonce or a game takes none. */
const MAX_FALL = 8;

/**
 * Whether the bets from `from` on prove that no nonce went unseen before them. The likelihood ratio is a
 * martingale under a wrong shift, so it passes 1 / NEGLIGIBLE that rarely however many failures it skips.
 */
export function provesNoGap(constraints: NonceConstraints, from: number, shift: number): boolean {
  const limit = Math.min(constraints.size, from + HORIZON);
  let ratio = 1;
  for (let start = from, end = from; start < limit && constraints.least(start) <= shift; start = end) {
    end = groupEnd(constraints, start);
    const falseFitChance = groupFalseFitChance(constraints, start, end);
    if (falseFitChance >= HONEST_SHARE) continue;
    ratio *= groupFits(constraints, start, end, shift)
      ? HONEST_SHARE / falseFitChance
      : (1 - HONEST_SHARE) / (1 - falseFitChance);
    if (ratio * NEGLIGIBLE >= 1) return true;
    if (ratio < NEGLIGIBLE) return false;
  }
  return false;
}

/** Where an unbroken streak from `from` becomes too long for luck, given the shifts tried before it. */
function provenAt(
  constraints: NonceConstraints,
  from: number,
  tries: number,
  fits: (start: number, end: number) => boolean,
): number | undefined {
  const limit = Math.min(constraints.size, from + HORIZON);
  let chance = tries;
  for (let start = from, end = from; start < limit; start = end) {
    end = groupEnd(constraints, start);
    const falseFitChance = groupFalseFitChance(constraints, start, end);
    if (falseFitChance >= 1) continue;
    if (!fits(start, end)) return undefined;
    chance *= falseFitChance;
    if (chance < NEGLIGIBLE) return end;
  }
  return undefined;
}

export interface Streak {
  start: number;
  shift: number;
  /** From this bet on, the shift is proven to be at least `shift`. */
  provenFrom: number;
}

function* shiftsToTry(shift: number, most: number, reach: number, fall: number): Generator<number> {
  if (most > shift && Number.isFinite(most)) yield most;
  for (let away = 1; away <= reach && (shift + away < most || away <= fall); away++) {
    if (shift + away < most) yield shift + away;
    if (away <= fall) yield shift - away;
  }
}

/**
 * Looks for the streak that follows a break at `from`. The bet at the break may be the altered one, so a later
 * bet is tried too, at a quarter of the pace.
 */
export function findStreak(
  constraints: NonceConstraints,
  from: number,
  shift: number,
  reach: number,
): { streak?: Streak; tries: number } {
  const fall = MAX_FALL * noncesOf(constraints, from);
  const probes = [from, groupEnd(constraints, from)]
    .filter((start) => provenAt(constraints, start, 1, () => true) !== undefined)
    .map((start) => ({ start, shifts: shiftsToTry(shift, constraints.most(start), reach, fall) }));
  let tries = 0;
  for (let probe = probes[0]; probe; probe = (tries % 5 === 4 && probes[1]) || probes[0]) {
    const next = probe.shifts.next();
    if (next.done) {
      probes.splice(probes.indexOf(probe), 1);
      continue;
    }
    const fits = (start: number, end: number): boolean => groupFits(constraints, start, end, next.value);
    const provenFrom = provenAt(constraints, probe.start, ++tries, fits);
    if (provenFrom !== undefined)
      return { streak: { start: probe.start, shift: next.value, provenFrom }, tries };
  }
  return { tries };
}
