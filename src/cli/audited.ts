// What `verify` says of audited sessions, whether of an evidence file or a HAR.
import { asStated } from '../core/audit/audited-round.ts';
import { type AuditResult, decodeState, type SessionReport } from '../core/audit/report.ts';
import { checkRound } from '../core/check-round.ts';
import { costOfAudited } from '../core/cost.ts';
import { totalOwed } from '../core/owed.ts';
import { joinedGap, joinedReturns } from '../core/returns/joined.ts';
import { shortOddsByCode } from '../core/short-odds.ts';
import { FINDING_LEVELS, type Finding, MAX_REFS, UNCHECKED_REASONS } from '../core/verdict.ts';
import { disputedIndexes } from '../formats/disputed.ts';
import { pickRounds } from '../formats/pick-rounds.ts';
import type { Batches } from '../formats/session-file.ts';
import { rulesFor } from '../sites/rules.ts';
import { sittingAnswers } from './crash-lines.ts';
import type { RoundList } from './round-list.ts';
import { type DrawnRound, MAX_DRAWN, mismatchCode, type Verification } from './verification.ts';
import { say } from './words.ts';

/** The first rounds that do not match. `before` counts the rounds of earlier sessions. */
export async function drawnRounds(
  site: string,
  result: AuditResult,
  read: () => Promise<Batches>,
  before = 0,
): Promise<DrawnRound[]> {
  const isMismatch = (index: number) => decodeState(result.table.states[index] ?? 0).verdict === 'mismatch';
  const indexes = disputedIndexes(result).filter(isMismatch).slice(0, MAX_DRAWN);
  if (indexes.length === 0) return [];
  const rules = rulesFor(site, result.report.method);
  const picked = await pickRounds(result, indexes, await read());
  return picked.map((audited) => {
    const { index, verdict, state } = audited;
    const round = asStated(site, audited);
    const check = { ...checkRound(rules, round), verdict, state };
    const cost = costOfAudited(rules, audited);
    return {
      place: say('cliRound', before + index + 1),
      round,
      check,
      cost,
      rule: rules?.games[round.game],
      audited,
    };
  });
}

export function listRounds({ table }: AuditResult, list: RoundList | undefined): void {
  for (const code of list ? table.states : []) {
    const { verdict, state, betChanged } = decodeState(code);
    const reason =
      verdict === 'mismatch' ? mismatchCode(state, betChanged) : verdict === 'unchecked' ? state : undefined;
    list?.add({ verdict, reason });
  }
}

function added<K extends string>(
  tallies: Partial<Record<K, number>>[],
  zero: Record<K, number>,
): Record<K, number> {
  for (const tally of tallies) for (const key in zero) zero[key] += tally[key] ?? 0;
  return zero;
}

/** One finding for each code, whose `round`s count along all the sessions. */
function joinedFindings(reports: SessionReport[]): Finding[] {
  const findings: Finding[] = [];
  let before = 0;
  for (const report of reports) {
    const earlier = [...findings];
    for (const finding of report.findings) {
      const refs = finding.refs.map((ref) =>
        ref.round === undefined ? ref : { ...ref, round: before + ref.round },
      );
      const same = earlier.find(({ code }) => code === finding.code);
      if (same)
        Object.assign(same, {
          count: same.count + finding.count,
          refs: [...same.refs, ...refs].slice(0, MAX_REFS),
        });
      else findings.push({ ...finding, refs });
    }
    before += report.rounds;
  }
  for (const alike of shortOddsByCode(reports.flatMap((report) => report.findings))) {
    Object.assign(findings.find(({ code }) => code === alike[0].code) ?? {}, { data: joinedGap(alike) });
  }
  const codes = Object.keys(FINDING_LEVELS);
  return findings.sort((a, b) => codes.indexOf(a.code) - codes.indexOf(b.code));
}

export function sumOf(reports: SessionReport[]): Omit<Verification, 'drawn'> {
  const sittings = reports.flatMap(sittingAnswers);
  const owed = reports.flatMap((report) => report.owed ?? []);
  return {
    counts: added(
      reports.map(({ counts }) => counts),
      { match: 0, mismatch: 0, waiting: 0, unchecked: 0 },
    ),
    findings: joinedFindings(reports),
    payouts: added(
      reports.map(({ payouts }) => payouts),
      { match: 0, short: 0, over: 0, 'not-checked': 0 },
    ),
    leftOut: added(
      reports.flatMap(({ leftOut }) => leftOut ?? []),
      { hash: 0, terms: 0, payouts: 0 },
    ),
    owed: owed.length > 0 ? totalOwed(owed) : undefined,
    returns: joinedReturns(reports.flatMap(({ returns = [] }) => returns)),
    tables: [],
    ...(sittings.length > 0 && {
      sittings,
      awaitsHash: sittings.reduce((sum, one) => sum + (one.commits === 'chain' ? one.awaitsHash : 0), 0),
    }),
    unchecked: UNCHECKED_REASONS.map((reason) => ({
      reason,
      count: reports.reduce((sum, { uncheckedBy }) => sum + (uncheckedBy[reason] ?? 0), 0),
    })).filter(({ count }) => count > 0),
  };
}
