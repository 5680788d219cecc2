import { obstacleOfStated } from '../check-round.ts';
import { type ChoiceFault, choicesIn } from '../checks/choices.ts';
import { checkSeed } from '../checks/seed.ts';
import { CLOCK_MARGIN, type Entry } from '../moment.ts';
import type { UncheckedReason } from '../verdict.ts';
import { unpaidWins } from './guessed-payouts.ts';
import { type Hearing, type Ruling, roundRef } from './hearing.ts';
import { COUNTED, IMPORTED, SETTLED } from './ledger.ts';
import { BET_CHANGED, type LeftOut, type RoundFault, SHORT_PAID, WRONG_SEED } from './report.ts';
import type { RoundChecks } from './round-checks.ts';

const MAX_KEPT_FAULTS = 2000;
const UNPAID: ChoiceFault = { difference: { field: 'payout', settled: '0' }, isDoubt: true };

/** What the checks other than the result's add to each round, by its number in the ledger. */
export interface RoundVerdicts {
  /** The flags of the checks that failed. */
  failures: Uint8Array;
  faults: Map<number, RoundFault>;
  leftOut: LeftOut;
}

/** Joins a round's checks: its state stays `match` only if each of them has passed or does not apply. */
export function joinChecks(hearing: Hearing, ruling: Ruling, checks: RoundChecks): RoundVerdicts {
  const { ledger, claims, findings } = hearing;
  const { rounds, outcomes } = ruling;
  const joined: RoundVerdicts = {
    failures: new Uint8Array(ledger.size),
    faults: new Map(),
    leftOut: { hash: ruling.withoutHash, terms: 0, payouts: 0 },
  };
  const unpaid = unpaidWins(hearing, ruling, checks);
  const lostSteps = ledger.entries('unanswered').filter(({ item }) => item.step === 'choice');
  for (const round of rounds) {
    let failures = ledger.has(round, IMPORTED) ? judgeAsStated(hearing, ruling, round) : 0;
    const faults = checks.faults.get(round)?.filter((fault) => !wasSent(hearing, round, fault, lostSteps));
    const fault =
      faults?.find(({ isDoubt }) => !isDoubt) ??
      faults?.[0] ??
      (unpaid.get(round) === 'nothing' ? UNPAID : undefined);
    const paid = checks.status(round);
    const isPaidWrongly = paid === 'short' || paid === 'over';
    if (fault || isPaidWrongly) {
      const { game } = claims.terms(round);
      const refs = [roundRef(hearing, round)];
      const payout = checks.payouts.get(round);
      if (fault)
        findings.add(fault.isDoubt ? 'terms-differ' : 'bet-changed', { game, ...fault.difference }, refs);
      if (isPaidWrongly)
        findings.add(
          paid === 'short' ? 'payout-mismatch' : 'overpaid',
          { game, status: paid, ...payout },
          refs,
        );
      if (joined.faults.size < MAX_KEPT_FAULTS)
        joined.faults.set(round, { difference: fault?.difference, payout });
      failures |= (fault && !fault.isDoubt ? BET_CHANGED : 0) | (paid === 'short' ? SHORT_PAID : 0);
    }
    joined.failures[round] = failures;

    const state = outcomes.state(round);
    let reason: UncheckedReason | undefined;
    if (!ledger.has(round, SETTLED)) reason = 'end-not-seen';
    else if (fault?.isDoubt) reason = 'terms-differ';
    else reason = unpaid.has(round) ? 'payout-not-seen' : checks.obstacles.get(round);
    if (checks.otherGames.has(round)) outcomes.set(round, 'bet-unaccounted');
    else if (reason && !failures && (state === 'match' || state === 'outcome-not-seen'))
      outcomes.set(round, reason);

    if (!checks.wasSentFromHere(round)) joined.leftOut.terms++;
    if (paid === 'not-checked' && !reason) joined.leftOut.payouts++;
  }
  return joined;
}

/** Gives an imported round the verdict that the command gives its row, and returns its failures. */
function judgeAsStated({ claims, rules, isListed }: Hearing, { outcomes }: Ruling, round: number): number {
  const { game, serverSeed, hash } = claims.terms(round);
  const obstacle = obstacleOfStated(
    rules,
    game,
    rules && isListed ? checkSeed(rules, serverSeed, hash) : 'hidden',
  );
  // A row without a seed of its own may have one from its session.
  if (obstacle && obstacle !== 'waiting') outcomes.set(round, obstacle);
  return obstacle === 'seed-mismatch' ? WRONG_SEED : 0;
}

/** Whether a choice that a reply holds was sent from here, in a request whose own answer was lost. */
function wasSent(
  { ledger, claims }: Hearing,
  round: number,
  { stranger }: ChoiceFault,
  lost: Entry<'unanswered'>[],
): boolean {
  if (stranger === undefined) return false;
  const { game } = claims.terms(round);
  const began = ledger.time.get(round) - ledger.took.get(round) - CLOCK_MARGIN;
  const ended = ledger.time.get(round) + ledger.lasted.get(round) + CLOCK_MARGIN;
  // A round that was first seen when it was resumed began at some time before.
  const isInRound = ({ time, took }: Entry): boolean =>
    time - took <= ended && (time >= began || !ledger.has(round, COUNTED));
  return lost.some(
    (entry) => entry.item.game === game && isInRound(entry) && choicesIn(entry.item)?.includes(stranger),
  );
}
