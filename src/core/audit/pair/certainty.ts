import { spotsBetween } from '../blind-spots.ts';
import type { AuditContext } from '../context.ts';
import { lastOffset } from '../nonces/constraints.ts';
import { closedAsPromised, closedWithSeed, type PairHistory } from './history.ts';
import type { Numbering, PairRounds } from './numbering.ts';

/** Fits show the pair in use when another pair's bets would give them less than once in this many times. */
const ODDS = Math.log(1000);

/** How sure it is, for each bet of the timeline, that this pair dealt it. */
export interface Certainty {
  /** No other pair is possible: a sign of this one comes before the bet and after it. */
  pair(bet: number): boolean;
  /** Nothing speaks for another pair, so the bet's nonce counts among this pair's. */
  nonce(bet: number): boolean;
  /** From this bet on, the stated nonces no longer carry the count on. */
  countEnd: number;
}

/** An account never returns to a pair, so whatever lies between two signs of a pair is that pair's. */
export function certaintyOf(
  context: AuditContext,
  history: PairHistory,
  pairRounds: PairRounds,
  numbering: Numbering,
): Certainty {
  const { merged, membership } = context;
  const { timeline } = pairRounds;
  const { roundStates, firstNonce } = numbering;
  const size = timeline.rounds.length;

  const isPromised = closedAsPromised(history);
  const isClosed = isPromised || closedWithSeed(history);
  const lastSign = isPromised ? history.closing : history.fresh.at(-1);
  const betsBeforeLastSign = lastSign ? timeline.before(lastSign) : 0;
  const [unfit, unproven] = beforeSign(
    context,
    pairRounds,
    numbering,
    size - betsBeforeLastSign,
    (step) => size - 1 - step,
  );
  const tail = size - unfit;
  // The nonce of the bet before, once more, is reuse only if the pair lasted: a new pair may have counted as far.
  const end = countEnd(context, pairRounds, firstNonce, size - unproven, Number(isClosed));
  const overtaken = history.successor && !isClosed ? timeline.before(history.successor) : size;
  const [spot] = lastSign
    ? spotsBetween(history.blindSpots, lastSign, { time: Number.POSITIVE_INFINITY })
    : history.blindSpots;
  const unwatched =
    spot && !isPromised ? timeline.before({ ...spot.gap, took: spot.gap.time - spot.from }) : size;
  // Bets from before the pair was first shown may be an unseen pair's, unless we watched it begin.
  const [first] = history.readings;
  const [head] = history.opening
    ? [0]
    : beforeSign(context, pairRounds, numbering, first ? timeline.after(first) : size, (step) => step);

  const mayBeOtherAccounts = (round: number): boolean =>
    membership.isAccountUnsure(round) && !isNamed(context, round) && roundStates.state(round) !== 'match';
  // Another account's bets would upset every nonce that is counted out.
  const isMixed = timeline.rounds.some(mayBeOtherAccounts);
  const nonce = (bet: number): boolean => {
    const round = timeline.round(bet);
    if (bet < head || bet >= end || bet >= Math.max(tail, Math.min(overtaken, unwatched))) return false;
    return !isMixed || !(mayBeOtherAccounts(round) || Number.isNaN(merged.nonce(round)));
  };
  const ownSince = firstOwnNonce(context, history, firstNonce);
  // A nonce ties a bet to the pair only by carrying on from a bet that is the pair's.
  const isTied = (bet: number): boolean => tail > 0 && merged.nonce(timeline.round(bet)) >= ownSince;
  return { nonce, pair: (bet) => nonce(bet) && (bet < tail || isClosed || isTied(bet)), countEnd: end };
}

/** The one rule: a result that fails is a mismatch only where its pair is certain, and no two fit one nonce by luck. */
export function judgeByCertainty(
  { merged }: AuditContext,
  { timeline }: PairRounds,
  { roundStates }: Numbering,
  certainty: Certainty,
): void {
  const { rounds } = timeline;
  const counted = certainty.countEnd < rounds.length ? rounds.subarray(0, certainty.countEnd) : [];
  const taken = new Set(Array.from(counted, (round) => merged.nonce(round)));
  rounds.forEach((round, bet) => {
    const state = roundStates.state(round);
    const isRepeat = state === 'match' && bet >= certainty.countEnd && taken.has(roundStates.nonce(round));
    if (isRepeat || (state === 'mismatch' && !certainty.pair(bet)))
      roundStates.set(round, 'nonce-undecidable');
  });
}

export function unplacedRounds(
  { timeline }: PairRounds,
  { roundStates }: Numbering,
  certainty: Certainty,
): number[] {
  if (!roundStates.some('nonce-undecidable')) return [];
  return [...timeline.rounds].filter(
    (round, bet) => roundStates.state(round) === 'nonce-undecidable' && certainty.pair(bet),
  );
}

function isNamed({ merged, hash: own }: AuditContext, round: number): boolean {
  const { hash, serverSeed } = merged.terms(round);
  return hash === undefined ? serverSeed !== undefined : hash === own;
}

/** How many bets, counted from one end, come before a sign that the pair was in use: its first bet and its last. */
function beforeSign(
  context: AuditContext,
  { timeline, checker }: PairRounds,
  { roundStates }: Numbering,
  limit: number,
  betAt: (step: number) => number,
): [first: number, last: number] {
  let odds = 0;
  let afterFit = limit;
  for (let step = 0; step < limit; step++) {
    const round = timeline.round(betAt(step));
    if (isNamed(context, round)) return [step, step];
    const state = roundStates.state(round);
    if (state === 'mismatch') {
      odds -= Math.LN2;
      afterFit = limit;
    }
    if (state !== 'match') continue;
    afterFit = Math.min(afterFit, step);
    odds -= Math.log(2 * Number(checker.falseFitChance(round)));
    if (odds >= ODDS) return [afterFit, step];
  }
  return [limit, limit];
}

/**
 * The lowest nonce that no later pair can have dealt to a bet of ours. If the promised pair has had 4 bets when it is
 * read, a bet with nonce 40 cannot be one of them. Only the promised pair gives such a bound: before any other, an
 * unseen pair may have counted as far as ours.
 */
function firstOwnNonce(
  { membership }: AuditContext,
  { successor, promise }: PairHistory,
  firstNonce: number,
): number {
  const { hash = successor?.item.hash, nonce = Number.NaN } = membership.next ?? {};
  if (hash === undefined || hash !== promise?.item.nextHash) return Number.POSITIVE_INFINITY;
  return Number.isNaN(nonce) ? firstNonce + (successor?.item.counter ?? Number.POSITIVE_INFINITY) : nonce;
}

/**
 * The first bet, from `from` on, whose stated nonce does not carry the pair's count on, or the number of bets if all
 * do. In 7, 8, 9, 1 that is the last. A nonce may fall short by `repeat`.
 */
function countEnd(
  { merged }: AuditContext,
  { timeline, counts }: PairRounds,
  firstNonce: number,
  from: number,
  repeat: number,
): number {
  const { rounds } = timeline;
  const count = counts.findLast(({ counter, after }) => counter !== undefined && after <= from);
  let shift =
    count?.counter === undefined ? Number.NaN : firstNonce + count.counter - timeline.offset(count.after);
  for (let bet = count?.after ?? 0; bet < rounds.length; bet++) {
    const nonce = merged.nonce(timeline.round(bet));
    const earliest = timeline.earliest(bet);
    const latest = timeline.latest(bet);
    const [lowest, highest] = [timeline.offset(earliest) + shift, lastOffset(timeline, bet) + shift];
    if (bet >= from && (nonce < lowest - repeat || nonce > highest)) return bet;
    if (earliest === latest && !Number.isNaN(nonce)) shift = nonce - timeline.offset(bet);
  }
  return rounds.length;
}
