import { spotsBetween } from '../blind-spots.ts';
import type { Hearing } from '../hearing.ts';
import type { Numbering, Table } from './numbering.ts';
import { guestsOf } from './other-tabs.ts';
import { firstBreak } from './restart.ts';
import { closedAsPromised, closedWithSeed, type Story } from './story.ts';

/** Fits show the pair in use when another pair's bets would give them less than once in this many times. */
const ODDS = Math.log(1000);

/**
 * Withdraws the verdict that a bet owes to this pair if another may have dealt it. Returns a test for the bets whose
 * nonce, too, may be another pair's.
 */
export function excuseBetsAdrift(
  hearing: Hearing,
  story: Story,
  table: Table,
  { outcomes, firstNonce }: Numbering,
): (bet: number) => boolean {
  const { ledger, claims } = hearing;
  const { timeline, dealer } = table;
  const size = timeline.rounds.length;
  const isNamed = (round: number): boolean =>
    claims.terms(round).hash !== undefined || claims.terms(round).serverSeed !== undefined;
  /** How many bets, counted from one end, come before a sign that the pair was in use: its first bet and its last. */
  const unsigned = (limit: number, betAt: (step: number) => number): [first: number, last: number] => {
    let odds = 0;
    let afterFit = limit;
    for (let step = 0; step < limit; step++) {
      const round = timeline.round(betAt(step));
      if (isNamed(round)) return [step, step];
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
  };

  const isPromised = closedAsPromised(story);
  const isClosed = isPromised || closedWithSeed(story);
  const witness = isPromised ? story.closing : story.fresh.at(-1);
  const witnessed = witness ? timeline.before(witness) : 0;
  const [unfit, unproven] = unsigned(size - witnessed, (step) => size - 1 - step);
  const tail = size - unfit;
  // The nonce of the bet before, once more, is reuse only if the pair lasted: a new pair may have counted as far.
  const fall = isClosed ? 1 : 0;
  const restart = firstBreak(hearing, table, firstNonce, size - unproven, { fall, jump: 0 });
  const overtaken = story.successor && !isClosed ? timeline.before(story.successor) : size;
  const [spot] = witness
    ? spotsBetween(story.blindSpots, witness, { time: Number.POSITIVE_INFINITY })
    : story.blindSpots;
  const unwatched =
    spot && !isPromised ? timeline.before({ ...spot.entry, took: spot.entry.time - spot.from }) : size;
  // Bets from before the pair was first shown may be an unseen pair's, unless we watched it begin.
  const [first] = story.readings;
  const [head] = story.opening ? [0] : unsigned(first ? timeline.after(first) : size, (step) => step);
  const dealtSince = firstOwnNonce(hearing, story, table, firstNonce);

  const guests = guestsOf(hearing, story);
  const isGuest = (round: number): boolean =>
    guests.has(ledger.recorders.get(round) ?? '') && !isNamed(round) && outcomes.state(round) !== 'match';
  // Another account's bets would upset every nonce that is counted out.
  const isMixed = guests.size > 0 && timeline.rounds.some(isGuest);
  const isAdrift = (bet: number): boolean => {
    const round = timeline.round(bet);
    if (bet < head || bet >= restart || bet >= Math.max(tail, Math.min(overtaken, unwatched))) return true;
    return isMixed && (isGuest(round) || Number.isNaN(claims.nonce(round)));
  };
  timeline.rounds.forEach((round, bet) => {
    if (outcomes.state(round) !== 'mismatch') return;
    // A nonce ties a bet to the pair only by carrying on from a bet that is the pair's.
    const isLoose = bet >= tail && !isClosed && (tail === 0 || !(claims.nonce(round) >= dealtSince));
    if (isLoose || isAdrift(bet)) outcomes.set(round, 'nonce-undecidable');
  });
  if (restart < size) {
    // A fit at a nonce that was already taken is luck or reuse, and neither is a match.
    const taken = new Set(Array.from(timeline.rounds.subarray(0, restart), (round) => claims.nonce(round)));
    for (const round of timeline.rounds.subarray(restart)) {
      const isRepeat = outcomes.state(round) === 'match' && taken.has(outcomes.nonce(round));
      if (isRepeat) outcomes.set(round, 'nonce-undecidable');
    }
  }
  return isAdrift;
}

/**
 * The lowest nonce that no later pair can have dealt to a bet of ours. Only the promised pair's count gives one:
 * before any other, an unseen pair may have counted as far as ours.
 */
function firstOwnNonce(
  { rounds, claims }: Hearing,
  { successor, promise }: Story,
  table: Table,
  firstNonce: number,
): number {
  const handed = rounds[rounds.indexOf(table.rounds.at(-1) ?? -1) + 1];
  const next = (handed === undefined ? undefined : claims.terms(handed).hash) ?? successor?.item.hash;
  if (next === undefined || next !== promise?.item.nextHash) return Number.POSITIVE_INFINITY;
  const handedAt = handed === undefined ? Number.NaN : claims.nonce(handed);
  return Number.isNaN(handedAt)
    ? firstNonce + (successor?.item.counter ?? Number.POSITIVE_INFINITY)
    : handedAt;
}
