import type { Claims } from '../audit/claims.ts';
import type { Column } from '../audit/column.ts';
import { Dealer } from '../audit/dealer.ts';
import { COUNTED, type Ledger } from '../audit/ledger.ts';
import { FITS } from '../audit/nonces/course.ts';
import { type Anchor, type Bets, boundsOf, placeBets } from '../audit/nonces/place.ts';
import { anchorsOf } from '../audit/pair/anchors.ts';
import { keepRounds, Timeline } from '../audit/timeline.ts';
import type { SiteRules } from '../rules.ts';
import type { Candidate } from './candidate.ts';

const ROUNDS_PER_STEP = 4096;
const MAX_MISSES = 10;
/** Fits that luck gives once in a million settle the first nonce. */
const SETTLING = 14;
/** What a bet that does not fit weighs against a pair. It is little, since the bet may have been altered. */
export const MISS = -2;

export interface Table {
  ledger: Ledger;
  claims: Claims;
  rules?: SiteRules;
}

/**
 * By round: how well a pair's seed explains it, as the logarithm of the odds against a lucky fit. It is 0 for a round
 * that cannot be checked. `mayStartAnywhere`: nothing tells where among the rounds the pair began.
 */
export function* fitsOf(
  { ledger, claims, rules }: Table,
  { seed, clientSeeds, count }: Candidate,
  rounds: Uint32Array,
  mayStartAnywhere: boolean,
): Generator<number, Float32Array> {
  const scores = new Float32Array(ledger.size);
  if (seed === undefined || !rules) return scores;
  const dealer = new Dealer(rules, claims, () => clientSeeds);
  const luckOf = (round: number): number => {
    const luck = dealer.luck(round);
    return typeof luck === 'string' ? 1 : Math.max(luck, 1e-30);
  };
  let hasUnstated = false;
  for (const [index, round] of rounds.entries()) {
    const [luck, nonce] = [luckOf(round), claims.nonce(round)];
    if (luck >= 1) continue;
    const isUnstated = Number.isNaN(nonce) && dealer.usesNonce(round);
    hasUnstated ||= isUnstated;
    if (isUnstated) scores[round] = ledger.has(round, COUNTED) ? MISS : 0;
    else scores[round] = dealer.fits(round, seed, nonce || 0) ? -Math.log(luck) : MISS;
    if (index % ROUNDS_PER_STEP === 0) yield ROUNDS_PER_STEP;
  }
  if (!hasUnstated) return scores;

  const timeline = new Timeline(
    ledger,
    keepRounds(rounds, (round) => ledger.has(round, COUNTED)),
  );
  const size = timeline.rounds.length;
  const bets: Bets = {
    size,
    earliest: (bet) => timeline.earliest(bet),
    latest: (bet) => timeline.latest(bet),
    luck: (bet) => luckOf(timeline.round(bet)),
    fits: (bet, nonce) => bets.luck(bet) >= 1 || dealer.fits(timeline.round(bet), seed, nonce),
  };
  const counts = count
    ? [{ ...count, before: timeline.before(count), after: timeline.after(count), ref: { position: 0 } }]
    : [];
  const unfit = (): boolean => timeline.rounds.some((round) => scores[round] === MISS);
  for (const firstNonce of rules.firstNonces) {
    const stated = (): Iterable<Anchor> => anchorsOf({ counts, timeline, claims }, firstNonce, true);
    const anywhere = { before: 0, after: 0, least: firstNonce - size, most: Number.POSITIVE_INFINITY };
    const isAnchored = !stated()[Symbol.iterator]().next().done;
    const bounds = boundsOf(bets, isAnchored || !mayStartAnywhere ? stated : () => [anywhere]);
    const { states, nonces } = yield* placeBets(bets, bounds, firstNonce);
    countOn(bets, states, nonces, firstNonce);
    timeline.rounds.forEach((round, bet) => {
      if (states[bet] === FITS && scores[round] === MISS) scores[round] = -Math.log(luckOf(round));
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
function countOn({ size, fits, luck }: Bets, states: Uint8Array, nonces: Column, firstNonce: number): void {
  for (const direction of [1, -1]) {
    let [shift, misses] = [Number.NaN, 0];
    for (let bet = direction > 0 ? 0 : size - 1; bet >= 0 && bet < size; bet += direction) {
      if (luck(bet) >= 1) continue;
      const isCounted =
        states[bet] !== FITS && misses < MAX_MISSES && bet + shift >= firstNonce && fits(bet, bet + shift);
      if (isCounted) {
        states[bet] = FITS;
        nonces.set(bet, bet + shift);
      }
      if (states[bet] === FITS) [shift, misses] = [nonces.get(bet) - bet, 0];
      else misses++;
    }
  }
}
