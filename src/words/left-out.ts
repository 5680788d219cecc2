import type { LeftOut } from '../core/audit/report.ts';
import type { Counts } from '../core/verdict.ts';
import { formatList } from './list.ts';
import { plural, t } from './t.ts';

/** The weightiest first: each check's name for all rounds, and for some. */
const CHECKS = [
  ['hash', 'leftOutHash', 'leftOutHashes'],
  ['terms', 'leftOutTerms', 'leftOutSomeTerms'],
  ['payouts', 'leftOutPayouts', 'leftOutSomePayouts'],
] as const;

/** Goes wherever rounds are said to match: "Not checked: the hash, 3 payouts." */
export function leftOutText({ counts, leftOut }: { counts: Counts; leftOut?: LeftOut }): string | undefined {
  if (!leftOut || counts.match === 0) return undefined;
  const rounds = counts.match + counts.mismatch + counts.waiting + counts.unchecked;
  const names = CHECKS.filter(([check]) => leftOut[check] > 0).map(([check, all, some]) =>
    leftOut[check] >= rounds ? t(all) : plural(some, leftOut[check]),
  );
  return names.length > 0 ? t('leftOut', formatList(names)) : undefined;
}
