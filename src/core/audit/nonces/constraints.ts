import { Column } from '../columns/column.ts';

/** A fit counts as proof only when luck would give it less often than this. */
export const NEGLIGIBLE = 1e-9;

/**
 * The counted bets of one seed pair, in the order answered. A bet's nonce is its rank plus a *shift*, which grows by
 * one for each nonce that we did not see used: nonces 1, 2 and 5 are ranks 0, 1 and 2 with shifts 1, 1 and 3.
 * docs/audit.md has the reasoning.
 */
export interface NonceConstraints {
  size: number;
  /** The lowest and highest rank that the site can have given a bet. Neither falls from one bet to the next. */
  earliest(bet: number): number;
  latest(bet: number): number;
  /** The bounds that anchors put on a bet's shift. Neither falls from one bet to the next. */
  least(bet: number): number;
  most(bet: number): number;
  /** Anchors on both sides of the bet state the site's count. */
  enclosed(bet: number): boolean;
  fits(bet: number, nonce: number): boolean;
  /** The chance that a wrong nonce fits; 1 for a bet that cannot be checked, which fits every nonce. */
  falseFitChance(bet: number): number;
  /** The bet may fit no nonce at all because we misread it, so a search from it is worth less. */
  mayBeMisread?(bet: number): boolean;
}

export const UNDECIDED = 0;
export const FITS = 1;
export const FAILS = 2;

export interface NonceAssignment {
  /** NaN where unknown. An undecided bet may have a probable nonce. */
  nonces: Column;
  states: Uint8Array;
}

export function emptyAssignment(size: number): NonceAssignment {
  return { nonces: new Column(Number.NaN), states: new Uint8Array(size) };
}

/** One past the last bet that was in flight with `start` or with its companions. */
export function groupEnd(constraints: Pick<NonceConstraints, 'latest'>, start: number): number {
  let last = start;
  while (constraints.latest(last) > last) last = constraints.latest(last);
  return last + 1;
}

export function groupStart(constraints: Pick<NonceConstraints, 'earliest'>, bet: number): number {
  let first = bet;
  while (constraints.earliest(first) < first) first = constraints.earliest(first);
  return first;
}

/**
 * Under a wrong shift a group fits only if some bet of it fits a nonce that is not the group's. Three bets at 4, 5 and
 * 6 that are tried at 5, 6 and 7 need just one false fit, so their chances add up and do not multiply.
 */
export function groupFalseFitChance(constraints: NonceConstraints, start: number, end: number): number {
  let falseFitChance = 0;
  for (let bet = start; bet < end && falseFitChance < 1; bet++)
    falseFitChance += constraints.falseFitChance(bet);
  return Math.min(1, falseFitChance);
}

/** The first `size` bets back to front with negated nonces, so that counting down is counting up. */
export function mirrored(constraints: NonceConstraints, size: number): NonceConstraints {
  const last = size - 1;
  return {
    size,
    earliest: (bet) => last - constraints.latest(last - bet),
    latest: (bet) => last - constraints.earliest(last - bet),
    least: (bet) => -constraints.most(last - bet) - last,
    most: (bet) => -constraints.least(last - bet) - last,
    enclosed: () => false,
    fits: (bet, nonce) => constraints.fits(last - bet, 0 - nonce),
    falseFitChance: (bet) => constraints.falseFitChance(last - bet),
    mayBeMisread: (bet) => constraints.mayBeMisread?.(last - bet) === true,
  };
}

export type Bets = Omit<NonceConstraints, 'least' | 'most' | 'enclosed'>;
