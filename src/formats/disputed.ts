import { type AuditResult, decodeState } from '../core/audit/report.ts';
import { FINDING_LEVELS } from '../core/verdict.ts';

export const MAX_DISPUTED = 100;

/** The rounds that do not match, then those that another mismatch or a doubt about their terms rests on: at most `MAX_DISPUTED`. */
export function disputedIndexes({ report, table }: AuditResult): number[] {
  const indexes = new Set<number>();
  for (let index = 0; index < table.states.length && indexes.size < MAX_DISPUTED; index++) {
    if (decodeState(table.states[index] ?? 0).verdict === 'mismatch') indexes.add(index);
  }
  for (const { code, refs } of report.findings) {
    if (FINDING_LEVELS[code] !== 'mismatch' && code !== 'terms-differ' && code !== 'bet-unaccounted')
      continue;
    for (const { round } of refs) if (round !== undefined && indexes.size < MAX_DISPUTED) indexes.add(round);
  }
  return [...indexes];
}
