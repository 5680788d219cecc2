import {
  FITS,
  lastOffset,
  NEGLIGIBLE,
  type NonceAssignment,
  type NonceConstraints,
  noncesOf,
  UNDECIDED,
} from './constraints.ts';
import { ranksOf } from './matching.ts';

const LONGEST_HOP = 200;
/** A bet may hop only so far that a lucky fit stays this rare. */
const HOP_RISK = 0.01;
const MISSES_BEFORE_GIVING_UP = 50;

/**
 * Gives undecided bets a probable nonce by short hops, for stretches with many small gaps or long overlaps.
 * Those that land on adjacent nonces beyond luck fit.
 */
export function assignLeftovers(
  constraints: NonceConstraints,
  assignment: NonceAssignment,
  from: number,
): void {
  const { nonces, states } = assignment;
  for (let start = states.indexOf(UNDECIDED, from); start >= 0; ) {
    let end = start;
    while (states[end] === UNDECIDED) end++;
    let after = Number.NEGATIVE_INFINITY;
    let before = Number.POSITIVE_INFINITY;
    if (start > from) {
      for (let bet = constraints.earliest(start - 1); bet < start; bet++)
        after = Math.max(after, nonces.get(bet) + noncesOf(constraints, bet) - 1);
    }
    if (end < constraints.size) {
      for (let bet = constraints.latest(end); bet >= end; bet--) before = Math.min(before, nonces.get(bet));
    }
    acceptStreaks(constraints, assignment, hop(constraints, assignment, { start, end, after, before }));
    start = states.indexOf(UNDECIDED, end);
  }
}

interface UndecidedBets {
  start: number;
  end: number;
  /** The nonces of the decided bets on either side. */
  after: number;
  before: number;
}

function hop(
  constraints: NonceConstraints,
  { nonces }: NonceAssignment,
  { start, end, after, before }: UndecidedBets,
): Map<number, number> {
  const betAt = new Map<number, number>();
  for (let bet = start; bet < end; bet++) nonces.set(bet, Number.NaN);
  let shift = after + 1 - constraints.offset(start);
  for (let bet = start, misses = 0; bet < end && misses < MISSES_BEFORE_GIVING_UP; bet++) {
    if (constraints.falseFitChance(bet) >= 1) continue;
    shift = Math.max(shift, constraints.least(bet));
    const highest = Math.min(
      before - noncesOf(constraints, bet),
      lastOffset(constraints, bet) + constraints.most(bet),
    );
    misses++;
    for (const nonce of noncesWithinHop(constraints, bet, shift)) {
      if (nonce > highest || betAt.has(nonce) || !constraints.fits(bet, nonce)) continue;
      betAt.set(nonce, bet);
      nonces.set(bet, nonce);
      shift = Math.max(shift, nonce - lastOffset(constraints, bet));
      misses = 0;
      break;
    }
  }
  return betAt;
}

function hopLength(constraints: NonceConstraints, bet: number): number {
  return Math.min(LONGEST_HOP, Math.floor(HOP_RISK / constraints.falseFitChance(bet)));
}

function* noncesWithinHop(constraints: NonceConstraints, bet: number, shift: number): Generator<number> {
  for (const rank of ranksOf(constraints, bet)) yield constraints.offset(rank) + shift;
  const length = hopLength(constraints, bet);
  for (let skipped = 1; skipped <= length; skipped++) yield lastOffset(constraints, bet) + shift + skipped;
}

function acceptStreaks(
  constraints: NonceConstraints,
  { states }: NonceAssignment,
  betAt: Map<number, number>,
): void {
  const followed = new Set([...betAt].map(([nonce, bet]) => nonce + noncesOf(constraints, bet)));
  for (const [first, firstBet] of betAt) {
    if (followed.has(first)) continue;
    const streak: number[] = [];
    let falseFitChance = 1 + hopLength(constraints, firstBet);
    let next = first;
    for (let bet: number | undefined = firstBet; bet !== undefined; bet = betAt.get(next)) {
      streak.push(bet);
      next += noncesOf(constraints, bet);
      falseFitChance *= Math.min(
        1,
        constraints.falseFitChance(bet) * (constraints.latest(bet) - constraints.earliest(bet) + 1),
      );
    }
    if (falseFitChance < NEGLIGIBLE) for (const bet of streak) states[bet] = FITS;
  }
}
