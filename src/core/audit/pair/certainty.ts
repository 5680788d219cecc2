import { spotsBetween } from '../blind-spots.ts';
import type { Hearing } from '../hearing.ts';
import { countEnd } from './count.ts';
import type { Numbering, Table } from './numbering.ts';
import { closedAsPromised, closedWithSeed, type Story } from './story.ts';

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
export function certaintyOf(hearing: Hearing, story: Story, table: Table, numbering: Numbering): Certainty {
  const { claims, placing } = hearing;
  const { timeline } = table;
  const { outcomes, firstNonce } = numbering;
  const size = timeline.rounds.length;

  const isPromised = closedAsPromised(story);
  const isClosed = isPromised || closedWithSeed(story);
  const witness = isPromised ? story.closing : story.fresh.at(-1);
  const witnessed = witness ? timeline.before(witness) : 0;
  const [unfit, unproven] = beforeSign(
    hearing,
    table,
    numbering,
    size - witnessed,
    (step) => size - 1 - step,
  );
  const tail = size - unfit;
  // The nonce of the bet before, once more, is reuse only if the pair lasted: a new pair may have counted as far.
  const end = countEnd(hearing, table, firstNonce, size - unproven, Number(isClosed));
  const overtaken = story.successor && !isClosed ? timeline.before(story.successor) : size;
  const [spot] = witness
    ? spotsBetween(story.blindSpots, witness, { time: Number.POSITIVE_INFINITY })
    : story.blindSpots;
  const unwatched =
    spot && !isPromised ? timeline.before({ ...spot.entry, took: spot.entry.time - spot.from }) : size;
  // Bets from before the pair was first shown may be an unseen pair's, unless we watched it begin.
  const [first] = story.readings;
  const [head] = story.opening
    ? [0]
    : beforeSign(hearing, table, numbering, first ? timeline.after(first) : size, (step) => step);

  const isStranger = (round: number): boolean =>
    placing.isGuest(round) && !isNamed(hearing, round) && outcomes.state(round) !== 'match';
  // Another account's bets would upset every nonce that is counted out.
  const isMixed = timeline.rounds.some(isStranger);
  const nonce = (bet: number): boolean => {
    const round = timeline.round(bet);
    if (bet < head || bet >= end || bet >= Math.max(tail, Math.min(overtaken, unwatched))) return false;
    return !isMixed || !(isStranger(round) || Number.isNaN(claims.nonce(round)));
  };
  const ownSince = firstOwnNonce(hearing, story, firstNonce);
  // A nonce ties a bet to the pair only by carrying on from a bet that is the pair's.
  const isTied = (bet: number): boolean => tail > 0 && claims.nonce(timeline.round(bet)) >= ownSince;
  return { nonce, pair: (bet) => nonce(bet) && (bet < tail || isClosed || isTied(bet)), countEnd: end };
}

/** The one rule: a result that fails is a mismatch only where its pair is certain, and no two fit one nonce by luck. */
export function judgeByCertainty(
  { claims }: Hearing,
  { timeline }: Table,
  { outcomes }: Numbering,
  certainty: Certainty,
): void {
  const { rounds } = timeline;
  const counted = certainty.countEnd < rounds.length ? rounds.subarray(0, certainty.countEnd) : [];
  const taken = new Set(Array.from(counted, (round) => claims.nonce(round)));
  rounds.forEach((round, bet) => {
    const state = outcomes.state(round);
    const isRepeat = state === 'match' && bet >= certainty.countEnd && taken.has(outcomes.nonce(round));
    if (isRepeat || (state === 'mismatch' && !certainty.pair(bet))) outcomes.set(round, 'nonce-undecidable');
  });
}

function isNamed({ claims, hash: own }: Hearing, round: number): boolean {
  const { hash, serverSeed } = claims.terms(round);
  return hash === undefined ? serverSeed !== undefined : hash === own;
}

/** How many bets, counted from one end, come before a sign that the pair was in use: its first bet and its last. */
function beforeSign(
  hearing: Hearing,
  { timeline, dealer }: Table,
  { outcomes }: Numbering,
  limit: number,
  betAt: (step: number) => number,
): [first: number, last: number] {
  let odds = 0;
  let afterFit = limit;
  for (let step = 0; step < limit; step++) {
    const round = timeline.round(betAt(step));
    if (isNamed(hearing, round)) return [step, step];
    const state = outcomes.state(round);
    if (state === 'mismatch') {
      odds -= Math.LN2;
      afterFit = limit;
    }
    if (state !== 'match') continue;
    afterFit = Math.min(afterFit, step);
    odds -= Math.log(2 * Number(dealer.luck(round)));
    if (odds >= ODDS) return [afterFit, step];
  }
  return [limit, limit];
}

/**
 * The lowest nonce that no later pair can have dealt to a bet of ours. Only the promised pair's count gives one:
 * before any other, an unseen pair may have counted as far as ours.
 */
function firstOwnNonce({ placing }: Hearing, { successor, promise }: Story, firstNonce: number): number {
  const { hash = successor?.item.hash, nonce = Number.NaN } = placing.next ?? {};
  if (hash === undefined || hash !== promise?.item.nextHash) return Number.POSITIVE_INFINITY;
  return Number.isNaN(nonce) ? firstNonce + (successor?.item.counter ?? Number.POSITIVE_INFINITY) : nonce;
}
