import type { Dealer } from '../dealer.ts';
import { type Hearing, Outcomes } from '../hearing.ts';
import { FAILS, FITS } from '../nonces/course.ts';
import { type Bets, boundsOf, placeBets } from '../nonces/place.ts';
import type { RoundState } from '../report.ts';
import type { Timeline } from '../timeline.ts';
import { anchorsOf, type Count, type SourcedAnchor } from './anchors.ts';

const ROUNDS_PER_STEP = 4096;
const FIRST_NONCE_LUCK = 1e-6;

export interface Numbering {
  outcomes: Outcomes;
  firstNonce: number;
  /** Counts in replies that are lower than the bets we recorded. */
  disbelieved: Count[];
}

export interface Table {
  /** The rounds to judge; the timeline has the counted ones among them. */
  rounds: Uint32Array;
  timeline: Timeline;
  counts: Count[];
  dealer: Dealer;
  serverSeed?: string;
}

/** Gives every round its nonce and, once the seed is known, its state. Yields the rounds passed. */
export function* numberRounds(hearing: Hearing, table: Table): Generator<number, Numbering> {
  const { stated, luck } = yield* judgeStated(hearing, table);
  let best: (Numbering & { score: number }) | undefined;
  const hasScreenCount = table.counts.some(({ isScreen, before }) => isScreen && before > 0);
  for (const firstNonce of hearing.rules?.firstNonces ?? [0]) {
    for (const trustsScreen of hasScreenCount ? [true, false] : [true]) {
      const attempt = yield* infer(hearing, table, { stated, luck, firstNonce, trustsScreen });
      if (best && attempt.score > best.score && firstNonce !== best.firstNonce) {
        withdrawIfLucky(table.timeline, attempt.outcomes, luck, stated);
      }
      if (!best || attempt.score > best.score) best = attempt;
      if (attempt.failing === 0) break;
    }
    if (best?.score === 0) break;
  }
  return best ?? { outcomes: stated, firstNonce: 0, disbelieved: [] };
}

/** Judges the rounds whose nonce the site stated, and finds out which others can be checked at all. */
function* judgeStated(
  { ledger, claims }: Hearing,
  { rounds, dealer, serverSeed }: Table,
): Generator<number, { stated: Outcomes; luck: Float32Array }> {
  const stated = new Outcomes(ledger.size, 'waiting');
  const luck = new Float32Array(ledger.size).fill(1);
  let judged = 0;
  for (const round of rounds) {
    const nonce = claims.nonce(round);
    stated.nonces[round] = nonce;
    if (serverSeed === undefined) continue;
    const chance = dealer.luck(round);
    if (typeof chance === 'string') stated.set(round, chance);
    else if (Number.isNaN(nonce)) {
      stated.set(round, 'nonce-undecidable');
      luck[round] = Math.max(chance, 1e-30);
    } else {
      stated.set(round, dealer.fits(round, serverSeed, nonce) ? 'match' : 'mismatch');
      if (++judged % ROUNDS_PER_STEP === 0) yield ROUNDS_PER_STEP;
    }
  }
  return { stated, luck };
}

function* infer(
  { claims, ledger }: Hearing,
  { timeline, counts, dealer, serverSeed }: Table,
  given: { stated: Outcomes; luck: Float32Array; firstNonce: number; trustsScreen: boolean },
): Generator<number, Numbering & { failing: number; score: number }> {
  const { stated, luck, firstNonce, trustsScreen } = given;
  const bets: Bets = {
    size: timeline.rounds.length,
    earliest: (bet) => timeline.earliest[bet] ?? bet,
    latest: (bet) => timeline.latest[bet] ?? bet,
    luck: (bet) => luck[timeline.round(bet)] ?? 1,
    fits: (bet, nonce) => {
      const round = timeline.round(bet);
      if (serverSeed !== undefined && (luck[round] ?? 1) < 1) return dealer.fits(round, serverSeed, nonce);
      return Number.isNaN(stated.nonce(round)) || stated.nonce(round) === nonce;
    },
  };
  const bounds = boundsOf(bets, anchorsOf({ counts, timeline, claims }, firstNonce, trustsScreen));
  const disbelieved = bounds.disbelieved.flatMap(({ count }: SourcedAnchor) =>
    count && !count.isScreen ? [count] : [],
  );
  const outcomes = new Outcomes(ledger.size, 'waiting');
  outcomes.nonces.set(stated.nonces);
  outcomes.states.set(stated.states);

  let failing = 0;
  const isUnstated = (round: number): boolean => Number.isNaN(stated.nonce(round));
  if (serverSeed !== undefined && timeline.rounds.some(isUnstated)) {
    const { nonces, states } = yield* placeBets(bets, bounds, firstNonce);
    timeline.rounds.forEach((round, bet) => {
      if (!isUnstated(round)) return;
      outcomes.nonces[round] = nonces[bet] ?? Number.NaN;
      if (bets.luck(bet) >= 1) return;
      const state: RoundState =
        states[bet] === FITS ? 'match' : states[bet] === FAILS ? 'mismatch' : 'nonce-undecidable';
      outcomes.set(round, state);
      if (state !== 'match') failing++;
    });
  }
  // Between two readings that fit equally well, the one that needs no gap and no wrong counter wins.
  const oddities = bounds.disbelieved.length + Number(hasGapAtStart(outcomes, timeline, counts, firstNonce));
  return { outcomes, firstNonce, disbelieved, failing, score: 0 - failing - Math.min(oddities, 2) / 4 };
}

/** The less likely first nonce must not win on a fit that one altered round could make by luck. */
function withdrawIfLucky(timeline: Timeline, outcomes: Outcomes, luck: Float32Array, stated: Outcomes): void {
  if (timeline.rounds.some((round) => stated.nonce(round) >= 0)) return;
  const fitting = timeline.rounds.filter((round) => outcomes.state(round) === 'match');
  if (fitting.reduce((chance, round) => chance * (luck[round] ?? 1), 1) < FIRST_NONCE_LUCK) return;
  for (const round of fitting) outcomes.set(round, 'nonce-undecidable');
}

function hasGapAtStart(outcomes: Outcomes, timeline: Timeline, counts: Count[], firstNonce: number): boolean {
  const start = counts.findLast(({ after, counter }) => after === 0 && counter !== undefined);
  const firstGroup = timeline.rounds.subarray(0, (timeline.latest[0] ?? 0) + 1);
  const expected = firstNonce + (start?.counter ?? Number.NaN);
  return firstGroup.length > 0 && firstGroup.every((round) => outcomes.nonce(round) > expected);
}
