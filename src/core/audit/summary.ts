import { type Counts, FINDING_LEVELS, type Finding, type SessionVerdict } from '../verdict.ts';
import { Column } from './columns/column.ts';
import { type AuditContext, type JudgedRounds, ownChange } from './context.ts';
import type { JoinedChecks } from './join-checks.ts';
import {
  type AuditResult,
  decodeState,
  type SessionReport,
  SHORT_PAID,
  type UnrecordedPeriod,
} from './report.ts';
import { IMPORTED, TYPED } from './round-columns.ts';
import type { SeedlessChecks } from './seedless-checks.ts';

const MAX_PERIODS = 100;
const MAX_GAMES = 100;
/** Gaps this close together are shown as one period. */
const SAME_PERIOD = 60_000;

/** Puts the judged rounds into the shapes that are stored and shown. */
export function summarise(
  context: AuditContext,
  judged: JudgedRounds,
  checks: SeedlessChecks,
  { failures, faults, leftOut, paid: payoutOf }: JoinedChecks,
): AuditResult {
  const { columns, merged, findings } = context;
  const { rounds, roundStates } = judged;
  const states = new Uint8Array(rounds.length);
  const [first, last, nonces, places] = [new Column(), new Column(), new Column(-1), new Column(-1)];
  const byState = new Uint32Array(256);
  const games = new Map<string, number>();
  const payouts = { match: 0, short: 0, over: 0, 'not-checked': 0 };
  const countGame = countRepeats<string>((game, count) => {
    if (games.size < MAX_GAMES || games.has(game)) games.set(game, (games.get(game) ?? 0) + count);
  });
  const countPayout = countRepeats<keyof typeof payouts>((status, count) => {
    payouts[status] += count;
  });
  let imported = 0;
  let marked = 0;
  rounds.forEach((round, index) => {
    const state = (roundStates.states[round] ?? 0) | (failures[round] ?? 0);
    const status = payoutOf(round);
    // A shortfall that could not accuse is no finding of the payout check.
    const paid = state & SHORT_PAID ? 'short' : status === 'short' ? 'not-checked' : status;
    const { game } = merged.terms(round);
    countPayout(paid);
    states[index] = state;
    byState[state] = (byState[state] ?? 0) + 1;
    first.set(index, columns.first.get(round));
    last.set(index, merged.shownAt(round));
    const nonce = roundStates.nonce(round);
    if (nonce >= 0) nonces.set(index, nonce);
    places.set(round, index);
    countGame(game);
    const flags = columns.flags.get(round);
    if (flags & IMPORTED) imported++;
    if (flags & TYPED) marked++;
  });
  countGame(undefined);
  countPayout(undefined);
  const placeOf = (round: number): number | undefined =>
    places.get(round) < 0 ? undefined : places.get(round);
  const byPlace = <T>(byRound: Map<number, T>): Map<number, T> => {
    const placed = new Map<number, T>();
    for (const [round, item] of byRound) placed.set(places.get(round), item);
    placed.delete(-1);
    return placed;
  };

  const unrecorded = reportUnrecorded(context);
  for (const position of columns.clockChanges) findings.add('clock-changed', {}, [{ position }]);
  const listed = findings.list(placeOf);
  const tallied = tally(byState);
  return {
    report: {
      verdict: verdictOf(listed, tallied.counts, judged.waiting),
      hash: context.hash,
      rounds: rounds.length,
      ...tallied,
      findings: listed,
      games: Object.fromEntries(games),
      imported,
      marked: marked || undefined,
      payouts,
      leftOut,
      ownChangeAt: ownChange(context)?.item.at,
      awaitsSeed: judged.waiting && (tallied.counts.waiting > 0 || !findings.has('seed-mismatch')),
      luck: checks.luck?.report(),
      unrecorded,
      ...spanOf(context, rounds),
      ...judged.facts,
    },
    table: { first, last, nonces, states, seeds: byPlace(judged.seeds), faults: byPlace(faults) },
  };
}

/** Counts how often a value comes in a row, and hands that on when another value, or undefined, follows. */
function countRepeats<T>(onEnd: (value: T, count: number) => void): (value: T | undefined) => void {
  let last: T | undefined;
  let count = 0;
  return (value) => {
    if (value !== last) {
      if (last !== undefined) onEnd(last, count);
      last = value;
      count = 0;
    }
    count++;
  };
}

function tally(byState: Uint32Array): Pick<SessionReport, 'counts' | 'uncheckedBy'> {
  const counts: Counts = { match: 0, mismatch: 0, waiting: 0, unchecked: 0 };
  const uncheckedBy: SessionReport['uncheckedBy'] = {};
  byState.forEach((count, code) => {
    if (count === 0) return;
    const { verdict, state } = decodeState(code);
    counts[verdict] += count;
    if (verdict === 'unchecked' && state !== 'match' && state !== 'mismatch' && state !== 'waiting') {
      uncheckedBy[state] = count;
    }
  });
  return { counts, uncheckedBy };
}

function verdictOf(findings: Finding[], counts: Counts, isWaiting: boolean): SessionVerdict {
  const levels = new Set(findings.map(({ code }) => FINDING_LEVELS[code]));
  if (levels.has('mismatch')) return 'mismatch';
  if (isWaiting) return 'waiting';
  if (levels.has('warning')) return 'warning';
  return counts.unchecked > 0 || counts.match === 0 ? 'incomplete' : 'match';
}

function spanOf({ columns }: AuditContext, rounds: Uint32Array): Pick<SessionReport, 'firstAt' | 'lastAt'> {
  const [first, last] = [rounds.at(0), rounds.at(-1)];
  if (first !== undefined && last !== undefined)
    return { firstAt: columns.shownTime(first), lastAt: columns.shownTime(last) };
  const at = columns.observations('pair', 'rotation', 'reveal', 'gap').at(-1)?.item.at ?? 0;
  return { firstAt: at, lastAt: at };
}

function reportUnrecorded({ columns, findings }: AuditContext): UnrecordedPeriod[] {
  const periods: UnrecordedPeriod[] = [];
  for (const timed of columns.observations('gap')) {
    const { cause, body, at, since = at } = timed.item;
    const reason = cause ?? body ?? timed.item.reason;
    if (reason === 'deleted' || reason === 'unanswered-rotation') continue;
    const last = periods.at(-1);
    if (
      last &&
      (periods.length >= MAX_PERIODS || (last.reason === reason && since <= last.to + SAME_PERIOD))
    ) {
      last.from = Math.min(last.from, since);
      last.to = Math.max(last.to, at);
    } else {
      periods.push({ from: Math.min(since, at), to: at, reason });
      findings.add('recording-interrupted', { reason }, [timed]);
    }
  }
  return periods;
}
