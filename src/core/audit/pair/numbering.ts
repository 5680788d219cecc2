import { groupBy } from '../../group-by.ts';
import { Column } from '../columns/column.ts';
import { type AuditContext, RoundStates } from '../context.ts';
import { anchorsOf, boundsOf, type Count, type SourcedAnchor } from '../nonces/anchors.ts';
import { assignNonces } from '../nonces/assign.ts';
import { type Bets, FAILS, FITS } from '../nonces/constraints.ts';
import type { RoundChecker } from '../round-checker.ts';
import type { Timeline } from '../timeline.ts';

const ROUNDS_PER_STEP = 4096;
/** Fits this unlikely settle which of two first nonces a session has. */
const SETTLING_CHANCE = 1e-6;

export interface Numbering {
  roundStates: RoundStates;
  firstNonce: number;
  /** Counts in replies that are lower than the bets we recorded. */
  disbelieved: Count[];
  /** How many inferred rounds do not match, and how many anchors had to be explained away. */
  failing: number;
  anomalies: number;
}

export interface PairRounds {
  /** The rounds to judge; the timeline has the counted ones among them. */
  rounds: Uint32Array;
  timeline: Timeline;
  counts: Count[];
  checker: RoundChecker;
  serverSeed?: string;
}

/** The rounds as far as the site's own nonces settle them. */
interface StatedNonces {
  roundStates: RoundStates;
  /** By round, for those left to infer: the chance that a wrong nonce fits. Otherwise 1. */
  falseFitChance: Column;
}

/** Gives every round its nonce and, once the seed is known, its state. Yields the rounds passed. */
export function* numberRounds(context: AuditContext, pairRounds: PairRounds): Generator<number, Numbering> {
  const stated = yield* judgeStated(context, pairRounds);
  const first = yield* numberFromBestStart(context, pairRounds, stated);
  const misread = maybeMisread(pairRounds, first.roundStates);
  if (misread.length === 0) return first;
  for (const round of misread) stated.falseFitChance.set(round, 1);
  const second = yield* numberFromBestStart(context, pairRounds, stated);
  for (const round of misread) {
    if (second.roundStates.nonce(round) === first.roundStates.nonce(round))
      second.roundStates.set(round, first.roundStates.state(round));
  }
  return second;
}

/**
 * A game that we misread fails again and again, which looks like nonces that went unseen and leaves the dice between
 * its rounds undecided. So where a guessed reading has failed, its open rounds only take their nonces.
 */
function maybeMisread({ timeline, checker }: PairRounds, roundStates: RoundStates): number[] {
  if (!roundStates.some('nonce-undecidable')) return [];
  const isOpen = (round: number): boolean =>
    ['mismatch', 'nonce-undecidable'].includes(roundStates.state(round)) &&
    checker.rule(round)?.guessedReading !== undefined;
  const fitsNowhere = (round: number): boolean =>
    roundStates.state(round) === 'mismatch' || Number.isNaN(roundStates.nonce(round));
  const byGame = groupBy(timeline.rounds.filter(isOpen), (round) => checker.terms(round).game);
  return [...byGame.values()].filter((rounds) => rounds.some(fitsNowhere)).flat();
}

function* numberFromBestStart(
  context: AuditContext,
  pairRounds: PairRounds,
  stated: StatedNonces,
): Generator<number, Numbering> {
  const [likeliest, ...others] = context.rules?.firstNonces ?? [0];
  let best = yield* numberFrom(context, pairRounds, stated, likeliest);
  for (const firstNonce of others) {
    if (isSettled(pairRounds.timeline, stated, best)) break;
    best = betterStart(
      pairRounds.timeline,
      stated,
      best,
      yield* numberFrom(context, pairRounds, stated, firstNonce),
    );
  }
  return best;
}

/**
 * A count on screen may be stale: it shows 10 while a phone has made it 15. It gives way when the rounds that fail
 * under it fit later nonces beyond luck.
 */
function* numberFrom(
  context: AuditContext,
  pairRounds: PairRounds,
  stated: StatedNonces,
  firstNonce: number,
): Generator<number, Numbering> {
  const trusting = yield* infer(context, pairRounds, stated, { firstNonce, trustsScreen: true });
  if (trusting.failing < 2 || !pairRounds.counts.some(({ isScreen, before }) => isScreen && before > 0))
    return trusting;
  const doubting = yield* infer(context, pairRounds, stated, { firstNonce, trustsScreen: false });
  return doubting.failing < trusting.failing ? doubting : trusting;
}

function* judgeStated(
  { columns, merged }: AuditContext,
  { rounds, checker, serverSeed }: PairRounds,
): Generator<number, StatedNonces> {
  const roundStates = new RoundStates(columns.size);
  const falseFitChance = new Column(1);
  let judged = 0;
  const judge = (round: number): void => {
    const nonce = merged.nonce(round);
    roundStates.nonces.set(round, nonce);
    if (serverSeed === undefined) return;
    const chance = checker.falseFitChance(round);
    if (typeof chance === 'string') roundStates.set(round, chance);
    else if (Number.isNaN(nonce) && checker.usesNonce(round)) {
      roundStates.set(round, 'nonce-undecidable');
      falseFitChance.set(round, Math.max(chance, 1e-30));
    } else {
      roundStates.set(round, checker.judge(round, serverSeed, nonce || 0));
      judged++;
    }
  };
  for (let from = 0; from < rounds.length; from += ROUNDS_PER_STEP) {
    judged = 0;
    rounds.subarray(from, from + ROUNDS_PER_STEP).forEach(judge);
    if (judged > 0 && rounds.length > ROUNDS_PER_STEP) yield judged;
  }
  return { roundStates, falseFitChance };
}

function* infer(
  { merged }: AuditContext,
  { timeline, counts, checker, serverSeed }: PairRounds,
  { roundStates: stated, falseFitChance }: StatedNonces,
  { firstNonce, trustsScreen }: { firstNonce: number; trustsScreen: boolean },
): Generator<number, Numbering> {
  const isUnstated = (round: number): boolean => Number.isNaN(stated.nonce(round));
  const bets: Bets = {
    ...timeline.order(),
    falseFitChance: (bet) => falseFitChance.get(timeline.round(bet)),
    mayBeMisread: (bet) => checker.rule(timeline.round(bet))?.guessedReading !== undefined,
    fits: (bet, nonce) => {
      const round = timeline.round(bet);
      if (serverSeed !== undefined && falseFitChance.get(round) < 1)
        return checker.fits(round, serverSeed, nonce);
      return isUnstated(round) || stated.nonce(round) === nonce;
    },
  };
  const bounds = boundsOf(bets, () => anchorsOf({ counts, timeline, merged }, firstNonce, trustsScreen));
  const roundStates = stated.copy();

  let failing = 0;
  if (serverSeed !== undefined && timeline.rounds.some(isUnstated)) {
    const { nonces, states } = yield* assignNonces(bets, bounds, firstNonce);
    timeline.rounds.forEach((round, bet) => {
      if (!isUnstated(round)) return;
      roundStates.nonces.set(round, nonces.get(bet));
      if (bets.falseFitChance(bet) >= 1) return;
      // A result that fails is not always a mismatch: the game may be unable to give it.
      if (states[bet] === FAILS) roundStates.set(round, checker.judge(round, serverSeed, nonces.get(bet)));
      else roundStates.set(round, states[bet] === FITS ? 'match' : 'nonce-undecidable');
      if (states[bet] !== FITS) failing++;
    });
  }
  return {
    roundStates,
    firstNonce,
    disbelieved: bounds.disbelieved.flatMap(({ count }: SourcedAnchor) =>
      count && !count.isScreen ? count : [],
    ),
    failing,
    anomalies: bounds.disbelieved.length + Number(missesStart(roundStates, timeline, counts, firstNonce)),
  };
}

/** Whether the first bets do not take the nonce that the count before them leads to. */
function missesStart(
  roundStates: RoundStates,
  timeline: Timeline,
  counts: Count[],
  firstNonce: number,
): boolean {
  const start = counts.findLast(({ after, counter }) => after === 0 && counter !== undefined);
  const firstGroup = [...timeline.rounds.subarray(0, timeline.latest(0) + 1)];
  const lowest = firstGroup.reduce(
    (low, round) => Math.min(low, roundStates.nonce(round)),
    Number.POSITIVE_INFINITY,
  );
  return start?.counter !== undefined && Number.isFinite(lowest) && lowest !== firstNonce + start.counter;
}

const falseFitChanceOf = (rounds: Uint32Array, { falseFitChance }: StatedNonces): number =>
  rounds.reduce((chance, round) => chance * falseFitChance.get(round), 1);

/** Whether no other first nonce needs trying. */
function isSettled(
  { rounds }: Timeline,
  stated: StatedNonces,
  { roundStates, failing, anomalies }: Numbering,
): boolean {
  if (anomalies > 0) return false;
  if (failing === 0) return true;
  const firstFailing = rounds.findIndex((round) => roundStates.state(round) !== 'match');
  return falseFitChanceOf(rounds.subarray(0, firstFailing), stated) < SETTLING_CHANCE;
}

/** Chooses between the likelier first nonce and another, once for the whole session. */
function betterStart(
  { rounds }: Timeline,
  stated: StatedNonces,
  likelier: Numbering,
  other: Numbering,
): Numbering {
  const isBetter =
    other.failing < likelier.failing ||
    (other.failing === likelier.failing && other.anomalies < likelier.anomalies);
  const { roundStates } = other;
  // Each start may leave another round out. One that fits under either has not been shown to fail.
  const isTie = other.failing === likelier.failing && other.anomalies === likelier.anomalies;
  for (const round of isTie ? rounds : []) {
    if (likelier.roundStates.state(round) === 'mismatch' && roundStates.state(round) === 'match')
      likelier.roundStates.set(round, 'nonce-undecidable');
  }
  if (!isBetter) return likelier;
  const isInferred = (round: number): boolean => stated.falseFitChance.get(round) < 1;
  const gained = rounds.filter(
    (round) => roundStates.state(round) === 'match' && likelier.roundStates.state(round) !== 'match',
  );
  const isStatedSo =
    other.anomalies < likelier.anomalies && rounds.some((round) => stated.roundStates.nonce(round) >= 0);
  if (!isStatedSo && gained.length > 0 && falseFitChanceOf(gained, stated) >= SETTLING_CHANCE) {
    // One altered round could fit so by luck, and one honest round could fail the likelier start.
    for (const round of gained) likelier.roundStates.set(round, 'nonce-undecidable');
    return likelier;
  }
  for (const round of rounds) {
    const isNewMismatch =
      roundStates.state(round) === 'mismatch' && likelier.roundStates.state(round) !== 'mismatch';
    if (isNewMismatch && isInferred(round) && !isStatedSo) roundStates.set(round, 'nonce-undecidable');
  }
  return other;
}
