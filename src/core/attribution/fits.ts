import type { Column } from '../audit/columns/column.ts';
import type { MergedRounds } from '../audit/merged-rounds.ts';
import { type Anchor, anchorsOf, boundsOf } from '../audit/nonces/anchors.ts';
import { assignNonces } from '../audit/nonces/assign.ts';
import { type Bets, FITS } from '../audit/nonces/constraints.ts';
import { RoundChecker } from '../audit/round-checker.ts';
import { COUNTED, type RoundColumns } from '../audit/round-columns.ts';
import { keepRounds, Timeline } from '../audit/timeline.ts';
import type { SiteRules } from '../rules.ts';
import { versionedGames } from '../versions.ts';
import type { Candidate } from './candidates.ts';

const ROUNDS_PER_STEP = 4096;
const MAX_MISSES = 10;
/** Fits that luck gives once in a million settle the first nonce. */
const SETTLING = 14;
/** What a bet that does not fit weighs against a pair. It is little, since the bet may have been altered. */
export const MISS = -2;

export interface BorderRounds {
  columns: RoundColumns;
  merged: MergedRounds;
  rules?: SiteRules;
}

/**
 * By round: how well a pair's seed explains it, as the logarithm of the odds against a lucky fit. It is 0 for a round
 * that cannot be checked. `mayStartAnywhere`: nothing tells where among the rounds the pair began.
 */
export function* fitsOf(
  borderRounds: BorderRounds,
  candidate: Candidate,
  rounds: Uint32Array,
  mayStartAnywhere: boolean,
): Generator<number, Float32Array> {
  const fit = () => fitsAsDealt(borderRounds, candidate, rounds, mayStartAnywhere);
  const sumOf = (scores: Float32Array): number => scores.reduce((sum, score) => sum + score, 0);
  let best: Float32Array | undefined;
  for (const [game, versions] of versionedGames(borderRounds.rules)) {
    for (const { name } of versions) {
      borderRounds.merged.dealAs(game, name);
      const scores = yield* fit();
      if (!best || sumOf(scores) > sumOf(best)) best = scores;
      if (!best.includes(MISS)) break;
    }
  }
  return best ?? (yield* fit());
}

function* fitsAsDealt(
  { columns, merged, rules }: BorderRounds,
  { seed, clientSeeds, count }: Candidate,
  rounds: Uint32Array,
  mayStartAnywhere: boolean,
): Generator<number, Float32Array> {
  const scores = new Float32Array(columns.size);
  if (seed === undefined || !rules) return scores;
  const checker = new RoundChecker(rules, merged, () => clientSeeds);
  const falseFitChanceOf = (round: number): number => {
    const falseFitChance = checker.falseFitChance(round);
    return typeof falseFitChance === 'string' ? 1 : Math.max(falseFitChance, 1e-30);
  };
  let hasUnstated = false;
  for (const [index, round] of rounds.entries()) {
    const [falseFitChance, nonce] = [falseFitChanceOf(round), merged.nonce(round)];
    if (falseFitChance >= 1) continue;
    const isUnstated = Number.isNaN(nonce) && checker.usesNonce(round);
    hasUnstated ||= isUnstated;
    if (isUnstated) scores[round] = columns.has(round, COUNTED) ? MISS : 0;
    else scores[round] = checker.fits(round, seed, nonce || 0) ? -Math.log(falseFitChance) : MISS;
    if (index % ROUNDS_PER_STEP === 0) yield ROUNDS_PER_STEP;
  }
  if (!hasUnstated) return scores;

  const timeline = new Timeline(
    columns,
    keepRounds(rounds, (round) => columns.has(round, COUNTED)),
    checker.noncesOf,
  );
  const bets: Bets = {
    ...timeline.order(),
    falseFitChance: (bet) => falseFitChanceOf(timeline.round(bet)),
    fits: (bet, nonce) => bets.falseFitChance(bet) >= 1 || checker.fits(timeline.round(bet), seed, nonce),
  };
  const counts = count
    ? [{ ...count, before: timeline.before(count), after: timeline.after(count), ref: { position: 0 } }]
    : [];
  const unfit = (): boolean => timeline.rounds.some((round) => scores[round] === MISS);
  for (const firstNonce of rules.firstNonces) {
    const stated = (): Iterable<Anchor> => anchorsOf({ counts, timeline, merged }, firstNonce, true);
    const anywhere = {
      before: 0,
      after: 0,
      least: firstNonce - bets.offset(bets.size),
      most: Number.POSITIVE_INFINITY,
    };
    const isAnchored = !stated()[Symbol.iterator]().next().done;
    const bounds = boundsOf(bets, isAnchored || !mayStartAnywhere ? stated : () => [anywhere]);
    const { states, nonces } = yield* assignNonces(bets, bounds, firstNonce);
    countOn(bets, states, nonces, firstNonce);
    timeline.rounds.forEach((round, bet) => {
      if (states[bet] === FITS && scores[round] === MISS) scores[round] = -Math.log(falseFitChanceOf(round));
    });
    if (
      !unfit() ||
      timeline.rounds.reduce((sum, round) => sum + Math.max(0, scores[round] ?? 0), 0) > SETTLING
    )
      break;
  }
  return scores;
}

/** Counts on from the fits, both ways and past bets that fail: a few bets beyond an altered one are the pair's too. */
function countOn(
  { size, offset, fits, falseFitChance }: Bets,
  states: Uint8Array,
  nonces: Column,
  firstNonce: number,
): void {
  for (const direction of [1, -1]) {
    let [shift, misses] = [Number.NaN, 0];
    for (let bet = direction > 0 ? 0 : size - 1; bet >= 0 && bet < size; bet += direction) {
      if (falseFitChance(bet) >= 1) continue;
      const nonce = offset(bet) + shift;
      const isCounted =
        states[bet] !== FITS && misses < MAX_MISSES && nonce >= firstNonce && fits(bet, nonce);
      if (isCounted) {
        states[bet] = FITS;
        nonces.set(bet, nonce);
      }
      if (states[bet] === FITS) [shift, misses] = [nonces.get(bet) - offset(bet), 0];
      else misses++;
    }
  }
}
