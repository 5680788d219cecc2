import { Column } from '../columns/column.ts';

/** A fit counts as proof only when luck would give it less often than this. */
export const NEGLIGIBLE = 1e-9;

/**
 * The counted bets of one seed pair, in the order answered. A bet's nonce is its rank plus a *shift*, which grows by
 * one for each nonce that we did not see used: nonces 1, 2 and 5 are ranks 0, 1 and 2 with shifts 1, 1 and 3.
 * Where a bet takes several nonces, its `offset` stands for its rank. docs/audit.md has the reasoning.
 */
export interface NonceConstraints {
  size: number;
  /** The lowest and highest rank that the site can have given a bet. Neither falls from one bet to the next. */
  earliest(bet: number): number;
  latest(bet: number): number;
  /** How many nonces the first `rank` bets take: `rank` itself, where each takes one. */
  offset(rank: number): number;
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

export const noncesOf = (constraints: Pick<NonceConstraints, 'offset'>, bet: number): number =>
  constraints.offset(bet + 1) - constraints.offset(bet);

/** A bet's offset if it was dealt as late as it can have been. */
export const lastOffset = (constraints: Pick<NonceConstraints, 'offset' | 'latest'>, bet: number): number =>
  constraints.offset(constraints.latest(bet) + 1) - noncesOf(constraints, bet);

/** Bets that were in flight together, from `start` up to and without `end`, and the shift at which they are tried. */
export interface Group {
  start: number;
  end: number;
  shift: number;
}

/** The nonce that a bet of a group is given. One that fits none takes what is left. */
export interface Place {
  nonce: number;
  fits: boolean;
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

/** Counted down, a bet begins at its last nonce: one that takes 9 to 16 is at -16, and the other way round. */
export const mirroredNonce = (constraints: NonceConstraints, bet: number, nonce: number): number =>
  1 - nonce - noncesOf(constraints, bet);

/** The first `size` bets back to front with negated nonces, so that counting down is counting up. */
export function mirrored(constraints: NonceConstraints, size: number): NonceConstraints {
  const last = size - 1;
  const taken = constraints.offset(size);
  return {
    size,
    earliest: (bet) => last - constraints.latest(last - bet),
    latest: (bet) => last - constraints.earliest(last - bet),
    offset: (rank) => taken - constraints.offset(size - rank),
    least: (bet) => 1 - taken - constraints.most(last - bet),
    most: (bet) => 1 - taken - constraints.least(last - bet),
    enclosed: () => false,
    fits: (bet, nonce) => constraints.fits(last - bet, mirroredNonce(constraints, last - bet, nonce)),
    falseFitChance: (bet) => constraints.falseFitChance(last - bet),
    mayBeMisread: (bet) => constraints.mayBeMisread?.(last - bet) === true,
  };
}

export type Bets = Omit<NonceConstraints, 'least' | 'most' | 'enclosed'>;
