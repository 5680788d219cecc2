import type { SessionReport } from '../../core/audit/report.ts';
import { FINDING_LEVELS, type Finding, type FindingCode, isOwnMarks } from '../../core/verdict.ts';
import type { EvidenceHead } from '../../formats/evidence/schema.ts';
import { joined } from '../../words/figures.ts';
import { describeFinding, type FindingWords, type Telling } from '../../words/findings.ts';
import { formatUtc } from '../../words/format.ts';
import { leftOutText } from '../../words/left-out.ts';
import { formatList } from '../../words/list.ts';
import { type MessageKey, plural, t } from '../../words/t.ts';
import { retold } from '../../words/voice.ts';
import { type Case, siteNameOf } from './case.ts';

const MISMATCHES: Partial<Record<FindingCode, (count: number) => string>> = {
  'seed-mismatch': () => t('reportClaimSeed'),
  'outcome-mismatch': (count) => plural('reportClaimOutcome', count),
  'bet-changed': (count) => plural('reportClaimChanged', count),
  'payout-mismatch': (count) => plural('reportClaimPayout', count),
  'next-hash-broken': () => t('reportClaimNextHash'),
  'client-seed-changed': () => t('reportClaimClientSeed'),
  'nonce-reused': () => t('reportClaimNonce'),
};

/** What a finding is about, for naming one whose figures are not at hand. */
const FINDING_NAMES = new Map<string, MessageKey>([
  ['seed-mismatch', 'reportLostSeed'],
  ['outcome-mismatch', 'reportLostOutcome'],
  ['bet-changed', 'reportLostChanged'],
  ['payout-mismatch', 'reportLostPayout'],
  ['terms-differ', 'reportLostTerms'],
  ['refused-wins', 'reportLostRefusedWins'],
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

/** Whoever reads a report or a letter is not the player, so "you" would mean the wrong person. */
export const describeToOthers = (finding: Finding, telling?: Telling): FindingWords =>
  retold(true, () => describeFinding(finding, telling));

export function conclusion({ verdict, findings, counts, rounds }: SessionReport): string {
  const [first] = findings;
  if (first && isOwnMarks(first)) return plural('reportClaimMarked', first.count);
  const mismatch = first && MISMATCHES[first.code]?.(first.count);
  if (mismatch) return mismatch;
  const warning = first && FINDING_LEVELS[first.code] === 'warning' && describeToOthers(first).headline;
  if (verdict === 'match') return t('reportClaimMatch');
  if (verdict === 'waiting')
    return joined([t('reportClaimWaiting'), warning && t('reportClaimEarlyWarning', warning)]);
  return warning
    ? t('reportClaimWarning', counts.match, rounds, warning)
    : t('reportClaimIncomplete', counts.match, rounds);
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

export function countsText(report: Pick<SessionReport, 'counts' | 'leftOut'>): string {
  const { counts } = report;
  const parts = COUNTED.filter(([verdict]) => counts[verdict] > 0).map(([verdict, key]) =>
    plural(key, counts[verdict]),
  );
  return joined([...parts, leftOutText(report)]);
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
