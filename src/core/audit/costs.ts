import { costOf, type Disputed } from '../cost.ts';
import { addCost, NOTHING_OWED, owedFor } from '../owed.ts';
import type { AuditContext, JudgedRounds } from './context.ts';
import { type AuditResult, decodeState, type Owed } from './report.ts';
import type { SeedlessChecks } from './seedless-checks.ts';

const ROUNDS_PER_STEP = 1024;

/** Sums what a session's mismatches cost. Yields now and then, since every round may be one. */
export function* sumCosts(
  { columns, merged }: AuditContext,
  { rounds, roundStates, checker, seeds: ownSeeds, facts }: JudgedRounds,
  checks: SeedlessChecks,
  { report, table }: AuditResult,
): Generator<void, Owed | undefined> {
  const { stakes, payouts, currencies } = columns.amounts;
  let sum = NOTHING_OWED;
  for (let index = 0, found = 0; found < report.counts.mismatch; index++) {
    const { verdict, state, betChanged } = decodeState(table.states[index] ?? 0);
    if (verdict !== 'mismatch') continue;
    const round = rounds[index] ?? 0;
    const { game, params } = merged.terms(round);
    const own = ownSeeds.get(round);
    const serverSeed = own?.serverSeed ?? facts.serverSeed;
    const clientSeed = own?.clientSeed ?? checker.clientSeeds(round)[0];
    const isDealt = serverSeed !== undefined && clientSeed !== undefined;
    const money = {
      amount: stakes.text(round),
      payout: payouts.text(round) ?? merged.payout(round),
      currency: currencies.get(round),
    };
    const disputed: Disputed = {
      play: { game, params, outcome: merged.outcome(round), ...money },
      state,
      seeds: isDealt ? { serverSeed, clientSeed, nonce: roundStates.nonce(round) || 0 } : undefined,
      change: betChanged && checks.faults.get(round)?.find(({ isDoubt }) => !isDoubt)?.difference.field,
      stake: checks.otherStake(round),
      bet: checks.bets.get(round),
      lastAsked: checks.lastAsked.get(round),
      payout: checks.payouts.get(round),
    };
    sum = addCost(sum, costOf(checker.rule(round), disputed));
    if (++found % ROUNDS_PER_STEP === 0) yield;
  }
  return owedFor(sum, report.findings);
}
