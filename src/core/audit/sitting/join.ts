import { type AuditContext, type JudgedRounds, RoundStates, roundRef } from '../context.ts';
import { Findings } from '../findings.ts';
import { type JoinedChecks, joinChecks } from '../join-checks.ts';
import { MergedRounds } from '../merged-rounds.ts';
import { type RoundSeeds, WRONG_SEED } from '../report.ts';
import { RoundChecker } from '../round-checker.ts';
import type { RoundColumns } from '../round-columns.ts';
import { reportUnaccounted } from '../round-findings.ts';
import type { SeedlessChecks } from '../seedless-checks.ts';
import { roundsInOrder } from '../timeline.ts';
import { sittingReport } from './answers.ts';
import { reportGame } from './findings.ts';
import type { JudgedSitting } from './judge.ts';
import type { Bet } from './record.ts';

/** Joins the results of a sitting with the checks of terms and payouts, which `columns` has made on its completed bets. */
export function joinSitting(
  sitting: JudgedSitting,
  columns: RoundColumns,
  checks: SeedlessChecks,
): { context: AuditContext; judged: JudgedRounds; joined: JoinedChecks; isUnproven(round: number): boolean } {
  const { rules, isListed, games, walks } = sitting;
  const [merged, findings, rounds] = [new MergedRounds(columns), new Findings(), roundsInOrder(columns)];
  const context: AuditContext = {
    ...{ rules, isListed, columns, merged, findings, rounds, commit: rules.commit },
    isSitting: true,
    trusts: new Map(),
    otherSchemes: [],
    isPaidShort: (round) => checks.status(round) === 'short',
    membership: { rounds, isAccountUnsure: () => false, suspects: [] },
  };
  const numberOf = ({ id }: Bet): number => columns.ids.find(id) ?? 0;
  const refOf = (bet: Bet) => roundRef(context, numberOf(bet));
  for (const game of games) reportGame({ findings, refOf, sitting }, game);

  const bets = games.flatMap((game) => game.bets);
  const roundStates = new RoundStates(columns.size);
  roundStates.setAll('unknown-game');
  const seeds = new Map<number, RoundSeeds>();
  for (const { bet, state, seeds: own, isPayoutUnseen } of bets) {
    roundStates.set(numberOf(bet), state === 'match' && isPayoutUnseen ? 'payout-not-seen' : state);
    seeds.set(numberOf(bet), own);
  }
  const broken = findings.list(() => undefined).find(({ code }) => code === 'chain-broken')?.count ?? 0;
  const perRound = games.flatMap((game) => (game.rule.crash.kind === 'chain' ? [] : game.bets));
  const judged: JudgedRounds = {
    ...{ rounds, roundStates, seeds, unplaced: [] },
    checker: new RoundChecker(rules, merged, () => []),
    waiting: walks.pending !== undefined || bets.some(({ state }) => state === 'waiting'),
    withoutHash: perRound.filter((bet) => bet.seeds.serverSeed && !bet.seeds.hash).length,
    facts: { retired: false, seedLive: false, sitting: sittingReport(sitting, broken) },
  };

  const unproven = new Set(bets.flatMap(({ bet, isUnproven }) => (isUnproven ? numberOf(bet) : [])));
  const isUnproven = (round: number): boolean => unproven.has(round);
  const joined = joinChecks(context, judged, checks, isUnproven);
  for (const { bet } of bets.filter(({ state }) => state === 'seed-mismatch'))
    joined.failures[numberOf(bet)] = (joined.failures[numberOf(bet)] ?? 0) | WRONG_SEED;
  reportUnaccounted(context, judged, checks);
  return { context, judged, joined, isUnproven };
}
