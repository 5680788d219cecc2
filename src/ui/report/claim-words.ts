import type { SessionReport } from '../../core/audit/report.ts';
import { FINDING_LEVELS, type Finding, type FindingCode, isOwnMarks } from '../../core/verdict.ts';
import type { EvidenceHead } from '../../formats/evidence/schema.ts';
import { formatList, formatUtc } from '../shared/format.ts';
import { type MessageKey, plural, t } from '../shared/t.ts';
import { type Case, siteNameOf } from './case.ts';

const MISMATCHES: Partial<Record<FindingCode, (count: number) => string>> = {
  'seed-mismatch': () => t('reportClaimSeed'),
  'outcome-mismatch': (count) => plural('reportClaimOutcome', count),
  'payout-mismatch': (count) => plural('reportClaimPayout', count),
  'next-hash-broken': () => t('reportClaimNextHash'),
  'client-seed-changed': () => t('reportClaimClientSeed'),
  'nonce-reused': () => t('reportClaimNonce'),
};

/** What a finding is about, for naming one whose figures are not at hand. */
const FINDING_NAMES = new Map<string, MessageKey>([
  ['seed-mismatch', 'reportLostSeed'],
  ['outcome-mismatch', 'reportLostOutcome'],
  ['payout-mismatch', 'reportLostPayout'],
  ['overpaid', 'reportLostOverpaid'],
  ['seed-exposed-early', 'reportLostExposed'],
  ['skipped-wins', 'reportLostSkippedWins'],
]);

const COUNTED = [
  ['match', 'reportCountMatch'],
  ['mismatch', 'reportCountMismatch'],
  ['waiting', 'reportCountWaiting'],
  ['unchecked', 'reportCountUnchecked'],
] as const;

export function conclusion({ verdict, findings, counts, rounds }: SessionReport): string {
  const [first] = findings;
  if (first && isOwnMarks(first)) return plural('reportClaimMarked', first.count);
  const mismatch = first && MISMATCHES[first.code]?.(first.count);
  if (mismatch) return mismatch;
  if (verdict === 'waiting') return t('reportClaimWaiting');
  if (verdict === 'match') return t('reportClaimMatch');
  return t(verdict === 'warning' ? 'reportClaimWarning' : 'reportClaimIncomplete', counts.match, rounds);
}

/** The claim in two sentences: what was played, and what the seeds say of it. */
export function claimText(subject: Case): string {
  const { rounds, firstAt, lastAt } = subject.report;
  const played = plural(
    'reportClaimPlayed',
    rounds,
    siteNameOf(subject),
    formatUtc(firstAt),
    formatUtc(lastAt),
  );
  return `${played} ${conclusion(subject.report)}`;
}

export function countsText({ counts }: Pick<SessionReport, 'counts'>): string {
  const parts = COUNTED.filter(([verdict]) => counts[verdict] > 0).map(([verdict, key]) =>
    plural(key, counts[verdict]),
  );
  return parts.join(' ');
}

export function lostNames(codes: string[]): string {
  const name = (code: string) => {
    const key = FINDING_NAMES.get(code);
    return key ? `${t(key)} (${code})` : code;
  };
  return formatList(codes.map(name));
}

/** One sentence for each thing that the export leaves out. */
export function hiddenSentences({
  betIds,
  amounts,
  liveSeeds,
  lostFindings,
}: EvidenceHead['redacted']): string[] {
  return [
    betIds && t('reportHiddenIds'),
    amounts && t('reportHiddenAmounts'),
    liveSeeds && t('reportHiddenSeeds'),
    lostFindings.length > 0 && t('reportHiddenFindings', lostNames(lostFindings)),
  ].filter((sentence) => sentence !== false);
}

export const isNote = ({ code }: Finding): boolean => FINDING_LEVELS[code] === 'note';
