import { type Course, FITS, NEGLIGIBLE, type Placement, UNDECIDED } from './course.ts';
import { ranksOf } from './seating.ts';

const LONGEST_HOP = 200;
/** A bet may hop only so far that a lucky fit stays this rare. */
const HOP_RISK = 0.01;
const MISSES_BEFORE_GIVING_UP = 50;

/**
 * Gives undecided bets a probable nonce by short hops, for stretches with many small gaps or long overlaps.
 * Those that land on adjacent nonces beyond luck fit.
 */
export function placeLeftovers(course: Course, placement: Placement, from: number): void {
  const { nonces, states } = placement;
  for (let start = states.indexOf(UNDECIDED, from); start >= 0; ) {
    let end = start;
    while (states[end] === UNDECIDED) end++;
    let after = Number.NEGATIVE_INFINITY;
    let before = Number.POSITIVE_INFINITY;
    if (start > from) {
      for (let bet = course.earliest(start - 1); bet < start; bet++) after = Math.max(after, nonces.get(bet));
    }
    if (end < course.size) {
      for (let bet = course.latest(end); bet >= end; bet--) before = Math.min(before, nonces.get(bet));
    }
    acceptRuns(course, placement, hop(course, placement, { start, end, after, before }));
    start = states.indexOf(UNDECIDED, end);
  }
}

interface Stretch {
  start: number;
  end: number;
  /** The nonces of the decided bets on either side. */
  after: number;
  before: number;
}

function hop(
  course: Course,
  { nonces }: Placement,
  { start, end, after, before }: Stretch,
): Map<number, number> {
  const betAt = new Map<number, number>();
  for (let bet = start; bet < end; bet++) nonces.set(bet, Number.NaN);
  let shift = after + 1 - start;
  for (let bet = start, misses = 0; bet < end && misses < MISSES_BEFORE_GIVING_UP; bet++) {
    if (course.luck(bet) >= 1) continue;
    shift = Math.max(shift, course.least(bet));
    const highest = Math.min(before - 1, course.latest(bet) + course.most(bet));
    misses++;
    for (const nonce of noncesWithinHop(course, bet, shift)) {
      if (nonce > highest || betAt.has(nonce) || !course.fits(bet, nonce)) continue;
      betAt.set(nonce, bet);
      nonces.set(bet, nonce);
      shift = Math.max(shift, nonce - course.latest(bet));
      misses = 0;
      break;
    }
  }
  return betAt;
}

function hopLength(course: Course, bet: number): number {
  return Math.min(LONGEST_HOP, Math.floor(HOP_RISK / course.luck(bet)));
}

function* noncesWithinHop(course: Course, bet: number, shift: number): Generator<number> {
  for (const rank of ranksOf(course, bet)) yield rank + shift;
  const length = hopLength(course, bet);
  for (let skipped = 1; skipped <= length; skipped++) yield course.latest(bet) + shift + skipped;
}

function acceptRuns(course: Course, { states }: Placement, betAt: Map<number, number>): void {
  for (const [first, firstBet] of betAt) {
    if (betAt.has(first - 1)) continue;
    const run: number[] = [];
    let luck = 1 + hopLength(course, firstBet);
    for (let bet: number | undefined = firstBet; bet !== undefined; bet = betAt.get(first + run.length)) {
      run.push(bet);
      luck *= Math.min(1, course.luck(bet) * (course.latest(bet) - course.earliest(bet) + 1));
    }
    if (luck < NEGLIGIBLE) for (const bet of run) states[bet] = FITS;
  }
}
