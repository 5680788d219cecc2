import type { RoundState } from '../../verdict.ts';
import { Column } from '../column.ts';
import type { Dealer } from '../dealer.ts';
import { type Hearing, Outcomes } from '../hearing.ts';
import { FAILS, FITS } from '../nonces/course.ts';
import { type Bets, boundsOf, placeBets } from '../nonces/place.ts';
import type { Timeline } from '../timeline.ts';
import { anchorsOf, type Count, type SourcedAnchor } from './anchors.ts';
import { betterStart, isSettled } from './first-nonce.ts';

const ROUNDS_PER_STEP = 4096;
const STATES: Record<number, RoundState> = { [FITS]: 'match', [FAILS]: 'mismatch' };

export interface Numbering {
  outcomes: Outcomes;
  firstNonce: number;
  /** Counts in replies that are lower than the bets we recorded. */
  disbelieved: Count[];
  /** How many inferred rounds do not match, and how many anchors had to be explained away. */
  failing: number;
  oddities: number;
}

export interface Table {
  /** The rounds to judge; the timeline has the counted ones among them. */
  rounds: Uint32Array;
  timeline: Timeline;
  counts: Count[];
  dealer: Dealer;
  serverSeed?: string;
}

/** The rounds as far as the site's own nonces settle them. */
export interface Stated {
  outcomes: Outcomes;
  /** By round, for those left to infer: the chance that a wrong nonce fits. Otherwise 1. */
  luck: Column;
}

/** Gives every round its nonce and, once the seed is known, its state. Yields the rounds passed. */
export function* numberRounds(hearing: Hearing, table: Table): Generator<number, Numbering> {
  const stated = yield* judgeStated(hearing, table);
  const [likeliest, ...others] = hearing.rules?.firstNonces ?? [0];
  let best = yield* numberFrom(hearing, table, stated, likeliest);
  for (const firstNonce of others) {
    if (isSettled(table.timeline, stated, best)) break;
    best = betterStart(table.timeline, stated, best, yield* numberFrom(hearing, table, stated, firstNonce));
  }
  return best;
}

/** A count on screen may be stale. It gives way when the rounds that it convicts fit later nonces beyond luck. */
function* numberFrom(
  hearing: Hearing,
  table: Table,
  stated: Stated,
  firstNonce: number,
): Generator<number, Numbering> {
  const trusting = yield* infer(hearing, table, stated, { firstNonce, trustsScreen: true });
  if (trusting.failing < 2 || !table.counts.some(({ isScreen, before }) => isScreen && before > 0))
    return trusting;
  const doubting = yield* infer(hearing, table, stated, { firstNonce, trustsScreen: false });
  return doubting.failing < trusting.failing ? doubting : trusting;
}

function* judgeStated(
  { ledger, claims }: Hearing,
  { rounds, dealer, serverSeed }: Table,
): Generator<number, Stated> {
  const outcomes = new Outcomes(ledger.size);
  const luck = new Column(1);
  let judged = 0;
  const judge = (round: number): void => {
    const nonce = claims.nonce(round);
    outcomes.nonces.set(round, nonce);
    if (serverSeed === undefined) return;
    const chance = dealer.luck(round);
    if (typeof chance === 'string') outcomes.set(round, chance);
    else if (Number.isNaN(nonce) && dealer.usesNonce(round)) {
      outcomes.set(round, 'nonce-undecidable');
      luck.set(round, Math.max(chance, 1e-30));
    } else {
      outcomes.set(round, dealer.judge(round, serverSeed, nonce || 0));
      judged++;
    }
  };
  for (let from = 0; from < rounds.length; from += ROUNDS_PER_STEP) {
    judged = 0;
    rounds.subarray(from, from + ROUNDS_PER_STEP).forEach(judge);
    if (judged > 0 && rounds.length > ROUNDS_PER_STEP) yield judged;
  }
  return { outcomes, luck };
}

function* infer(
  { claims }: Hearing,
  { timeline, counts, dealer, serverSeed }: Table,
  { outcomes: stated, luck }: Stated,
  { firstNonce, trustsScreen }: { firstNonce: number; trustsScreen: boolean },
): Generator<number, Numbering> {
  const isUnstated = (round: number): boolean => Number.isNaN(stated.nonce(round));
  const bets: Bets = {
    size: timeline.rounds.length,
    earliest: (bet) => timeline.earliest(bet),
    latest: (bet) => timeline.latest(bet),
    luck: (bet) => luck.get(timeline.round(bet)),
    fits: (bet, nonce) => {
      const round = timeline.round(bet);
      if (serverSeed !== undefined && luck.get(round) < 1) return dealer.fits(round, serverSeed, nonce);
      return isUnstated(round) || stated.nonce(round) === nonce;
    },
  };
  const bounds = boundsOf(bets, () => anchorsOf({ counts, timeline, claims }, firstNonce, trustsScreen));
  const outcomes = stated.copy();

  let failing = 0;
  if (serverSeed !== undefined && timeline.rounds.some(isUnstated)) {
    const { nonces, states } = yield* placeBets(bets, bounds, firstNonce);
    timeline.rounds.forEach((round, bet) => {
      if (!isUnstated(round)) return;
      outcomes.nonces.set(round, nonces.get(bet));
      if (bets.luck(bet) >= 1) return;
      outcomes.set(round, STATES[states[bet] ?? 0] ?? 'nonce-undecidable');
      if (states[bet] !== FITS) failing++;
    });
  }
  return {
    outcomes,
    firstNonce,
    disbelieved: bounds.disbelieved.flatMap(({ count }: SourcedAnchor) =>
      count && !count.isScreen ? count : [],
    ),
    failing,
    oddities: bounds.disbelieved.length + Number(missesStart(outcomes, timeline, counts, firstNonce)),
  };
}

/** Whether the first bets do not take the nonce that the count before them leads to. */
function missesStart(outcomes: Outcomes, timeline: Timeline, counts: Count[], firstNonce: number): boolean {
  const start = counts.findLast(({ after, counter }) => after === 0 && counter !== undefined);
  const firstGroup = [...timeline.rounds.subarray(0, timeline.latest(0) + 1)];
  const lowest = firstGroup.reduce(
    (low, round) => Math.min(low, outcomes.nonce(round)),
    Number.POSITIVE_INFINITY,
  );
  return start?.counter !== undefined && Number.isFinite(lowest) && lowest !== firstNonce + start.counter;
}
