import { choicesIn, type TermsFault } from '../checks/choices.ts';
import { CLOCK_MARGIN, type TimedObservation } from '../moment.ts';
import type { PayoutCheck } from '../rules.ts';
import type { Difference, RoundState, UncheckedReason } from '../verdict.ts';
import { type AuditContext, type JudgedRounds, roundRef } from './context.ts';
import { foundPayouts } from './found-fields.ts';
import { judgeAsStated } from './imported-rounds.ts';
import { BET_CHANGED, type LeftOut, type RoundFault, SHORT_PAID } from './report.ts';
import { COUNTED, IMPORTED, SETTLED } from './round-columns.ts';
import type { SeedlessChecks } from './seedless-checks.ts';

const MAX_KEPT_FAULTS = 2000;
/** The states that another check's reason takes the place of. */
const GIVES_WAY: readonly RoundState[] = ['match', 'outcome-not-seen'];
const PAID_NOTHING: PayoutCheck = { status: 'short', subject: 'payout', shown: '0' };

/** What the checks other than the result's add to each round, by its number in the columns. */
export interface JoinedChecks {
  /** The flags of the checks that failed. */
  failures: Uint8Array;
  faults: Map<number, RoundFault>;
  leftOut: LeftOut;
  paid(round: number): PayoutCheck['status'];
}

/**
 * Joins a round's checks: its state stays `match` only if each of them has passed or does not apply.
 * Where a round `isUnproven`, changed terms and a short payout are only doubts.
 */
export function joinChecks(
  context: AuditContext,
  judged: JudgedRounds,
  checks: SeedlessChecks,
  isUnproven: (round: number) => boolean,
): JoinedChecks {
  const { columns } = context;
  const { rounds, roundStates } = judged;
  const failures = new Uint8Array(columns.size);
  const faults = new Map<number, RoundFault>();
  const leftOut = { hash: judged.withoutHash, terms: 0, payouts: 0 };
  const unpaid = checks.guessed.unpaidWins(context, judged);
  const found = foundPayouts(context, judged);
  const statusOf = (round: number) => found.get(round)?.check.status ?? checks.status(round);
  const lostSteps = columns.observations('unanswered').filter(({ item }) => item.step === 'choice');
  const doubts = [checks.faults, checks.obstacles, checks.otherGames, unpaid, found];
  const isAnyDoubted = doubts.some(({ size }) => size > 0);
  rounds.forEach((round) => {
    // Nearly every round has nothing to join.
    const isPlain = !isAnyDoubted && (columns.flags.get(round) & (SETTLED | IMPORTED)) === SETTLED;
    if (isPlain && checks.status(round) === 'match') {
      if (!checks.wasSentFromHere(round)) leftOut.terms++;
      return;
    }
    const remaining = checks.faults.get(round)?.filter((fault) => !wasSent(context, round, fault, lostSteps));
    const gravest = remaining?.find(({ isDoubt }) => !isDoubt) ?? remaining?.[0];
    const { settled, isProven } = unpaid.get(round) ?? {};
    const doubt: Difference | undefined =
      settled && !isProven ? { field: 'payout', settled } : found.get(round)?.doubt;
    let fault: TermsFault | undefined = gravest ?? (doubt && { difference: doubt, isDoubt: true });
    const isUnpaidWin = !fault && (isProven || (checks.isLostUnshown(round) && winsBySeeds(judged, round)));
    let paid = isUnpaidWin ? 'short' : statusOf(round);
    let payout = isUnpaidWin ? PAID_NOTHING : (found.get(round)?.check ?? checks.payouts.get(round));
    if ((fault || paid === 'short') && isUnproven(round)) {
      fault = { difference: fault?.difference ?? shortfallIn(payout), isDoubt: true };
      if (paid === 'short') [paid, payout] = ['not-checked', undefined];
    }
    if (fault || paid === 'short' || paid === 'over') {
      reportFault(context, round, fault, { status: paid, ...payout });
      const stake = checks.otherStake(round);
      if (faults.size < MAX_KEPT_FAULTS)
        faults.set(round, { difference: fault?.difference, payout, ...(stake && { stake }) });
    }
    const failed =
      (columns.has(round, IMPORTED) ? judgeAsStated(context, roundStates, round) : 0) |
      (fault && !fault.isDoubt ? BET_CHANGED : 0) |
      (paid === 'short' ? SHORT_PAID : 0);
    failures[round] = failed;

    let reason: UncheckedReason | undefined = unpaid.has(round)
      ? 'payout-not-seen'
      : (checks.obstacles.get(round) ?? found.get(round)?.obstacle);
    if (fault?.isDoubt) reason = 'terms-differ';
    if (!columns.has(round, SETTLED)) reason = 'end-not-seen';
    if (checks.otherGames.has(round)) roundStates.set(round, 'bet-unaccounted');
    else if (reason && !failed && GIVES_WAY.includes(roundStates.state(round)))
      roundStates.set(round, reason);

    if (!checks.wasSentFromHere(round)) leftOut.terms++;
    if (paid === 'not-checked' && !reason) leftOut.payouts++;
  });
  return { failures, faults, leftOut, paid: statusOf };
}

function shortfallIn(payout: (PayoutCheck & { currency?: string }) | undefined): Difference {
  const { subject, expected, shown, currency } = payout ?? {};
  return subject === 'payout' ? { field: 'payout', expected, settled: shown, currency } : { field: 'payout' };
}

function winsBySeeds({ roundStates, checker, facts }: JudgedRounds, round: number): boolean {
  if (facts.serverSeed === undefined || roundStates.state(round) !== 'match') return false;
  return checker.wins(round, facts.serverSeed, roundStates.nonce(round));
}

function reportFault(
  context: AuditContext,
  round: number,
  fault: TermsFault | undefined,
  paid: PayoutCheck,
): void {
  const { merged, findings } = context;
  const { game } = merged.terms(round);
  const refs = [roundRef(context, round)];
  const { status } = paid;
  const payout = { game, ...paid };
  if (fault)
    findings.add(fault.isDoubt ? 'terms-differ' : 'bet-changed', { game, ...fault.difference }, refs);
  if (status === 'short') findings.add('payout-mismatch', payout, refs);
  if (status === 'over') findings.add('overpaid', payout, refs);
}

/** Whether a choice that a reply holds was sent from here, in a request whose own answer was lost. */
function wasSent(
  { columns, merged }: AuditContext,
  round: number,
  { stranger }: TermsFault,
  lost: TimedObservation<'unanswered'>[],
): boolean {
  if (stranger === undefined) return false;
  const { game } = merged.terms(round);
  const began = columns.time.get(round) - columns.took.get(round) - CLOCK_MARGIN;
  const ended = columns.time.get(round) + columns.lasted.get(round) + CLOCK_MARGIN;
  // A round that was first seen when it was resumed began at some time before.
  const isInRound = ({ time, took }: TimedObservation): boolean =>
    time - took <= ended && (time >= began || !columns.has(round, COUNTED));
  return lost.some(
    (timed) => timed.item.game === game && isInRound(timed) && choicesIn(timed.item)?.includes(stranger),
  );
}
