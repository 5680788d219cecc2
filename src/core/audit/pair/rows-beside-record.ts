import { Column } from '../columns/column.ts';
import type { AuditContext } from '../context.ts';
import { disagree } from '../merge.ts';
import { anchorsOf, boundsOf } from '../nonces/anchors.ts';
import { assignNonces } from '../nonces/assign.ts';
import { type Bets, FITS } from '../nonces/constraints.ts';
import { withoutRepeatedRows } from '../repeated-bets.ts';
import { RoundChecker } from '../round-checker.ts';
import { IMPORTED } from '../round-columns.ts';
import { certaintyOf, judgeByCertainty } from './certainty.ts';
import type { ClientSeeds } from './client-seeds.ts';
import type { PairHistory } from './history.ts';
import { type Numbering, numberRounds, type PairRounds } from './numbering.ts';

/** Judges the record alone. Unless that shows a mismatch, the rows that repeat its rounds may then add to them. */
export function* joinRows(
  context: AuditContext,
  history: PairHistory,
  given: PairRounds,
  clientSeeds: ClientSeeds,
): Generator<number, void> {
  const { columns, merged, rules } = context;
  if (columns.rows.isEmpty) return;
  const rounds = given.rounds.filter((round) => !columns.has(round, IMPORTED));
  const record = { ...given, rounds, checker: new RoundChecker(rules, merged, clientSeeds.of) };
  const numbering = yield* numberRounds(context, record);
  judgeByCertainty(context, record, numbering, certaintyOf(context, history, record, numbering));
  const { roundStates } = numbering;
  if (roundStates.some('mismatch')) return;
  for (const round of rounds)
    merged.joinRow(round, roundStates.state(round), record.checker.clientSeeds(round));
}

/**
 * Stake sends no nonce with a bet, and without the seed none can be worked out. Rows can stand in for it: a recorded
 * bet has the nonce of a row if its run of results is the rows' own, beyond luck.
 */
function* noncesByRows(
  { columns, merged }: AuditContext,
  { rounds, timeline, counts, checker }: PairRounds,
  firstNonce: number,
): Generator<number, Column> {
  const nonces = new Column(Number.NaN);
  const isUnstated = (round: number): boolean => Number.isNaN(merged.nonce(round));
  const rows = new Map<number, number>();
  if (timeline.rounds.some(isUnstated))
    for (const round of rounds) if (columns.has(round, IMPORTED)) rows.set(merged.nonce(round), round);
  if (rows.size === 0) return nonces;
  const hasRow = (round: number, nonce: number): boolean => {
    const row = rows.get(nonce);
    if (row === undefined || merged.terms(row).game !== merged.terms(round).game) return false;
    return !disagree(merged.outcome(row) ?? {}, merged.outcome(round) ?? {});
  };
  const bets: Bets = {
    ...timeline.order(),
    falseFitChance: (bet) => {
      const round = timeline.round(bet);
      return (isUnstated(round) && Number(checker.falseFitChance(round))) || 1;
    },
    // A file need not hold every bet.
    mayBeMisread: () => true,
    fits: (bet, nonce) => {
      const round = timeline.round(bet);
      if (!isUnstated(round)) return merged.nonce(round) === nonce;
      return bets.falseFitChance(bet) === 1 || hasRow(round, nonce);
    },
  };
  const bounds = boundsOf(bets, () => anchorsOf({ counts, timeline, merged }, firstNonce, true));
  const assigned = yield* assignNonces(bets, bounds, firstNonce);
  timeline.rounds.forEach((round, bet) => {
    if (assigned.states[bet] === FITS) nonces.set(round, assigned.nonces.get(bet));
  });
  return nonces;
}

/** The session's rounds, each bet once. */
export function* eachBetOnce(
  context: AuditContext,
  pairRounds: PairRounds,
  { roundStates, firstNonce }: Numbering,
): Generator<number, Uint32Array> {
  const { rounds, checker, serverSeed } = pairRounds;
  const byRows = serverSeed === undefined ? yield* noncesByRows(context, pairRounds, firstNonce) : undefined;
  return withoutRepeatedRows(context, rounds, {
    placeOf: (round) => (byRows && byRows.get(round) >= 0 ? byRows.get(round) : roundStates.nonce(round)),
    stateOf: (round) => roundStates.state(round),
    clientSeedsOf: (round) => checker.clientSeeds(round),
    hasWrongSeed: (round) => checker.terms(round).serverSeed !== undefined,
  });
}
