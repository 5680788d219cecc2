import type { SessionReport } from '../../core/audit/report.ts';
import { FINDING_LEVELS, type Finding, type FindingCode, isOwnMarks } from '../../core/verdict.ts';
import type { EvidenceHead } from '../../formats/evidence/schema.ts';
import { losesMismatch, lostFaults } from '../../formats/redaction/lost.ts';
import { owedText } from '../../words/cost.ts';
import { describeFinding, type FindingWords } from '../../words/findings.ts';
import { formatUtc } from '../../words/format.ts';
import { leftOutText } from '../../words/left-out.ts';
import { lostNames } from '../../words/lost.ts';
import { joinSentences } from '../../words/sentences.ts';
import { plural, t } from '../../words/t.ts';
import type { FindingContext } from '../../words/telling.ts';
import { withRecordVoice, withSittingVoice } from '../../words/voice.ts';
import { toneOf, verdictWord } from '../shared/badge.tsx';
import type { Tone } from '../shared/notice.tsx';
import { type Case, siteNameOf } from './case.ts';
import { oneLine } from './markup.ts';

const MISMATCHES: Partial<Record<FindingCode, (count: number) => string>> = {
  'seed-mismatch': () => t('reportClaimSeed'),
  'outcome-mismatch': (count) => plural('reportClaimOutcome', count),
  'bet-changed': (count) => plural('reportClaimChanged', count),
  'payout-mismatch': (count) => plural('reportClaimPayout', count),
  'next-hash-broken': () => t('reportClaimNextHash'),
  'chain-broken': () => t('sittingClaimBroken'),
  'client-seed-changed': () => t('reportClaimClientSeed'),
  'nonce-reused': () => t('reportClaimNonce'),
};

const COUNTED = [
  ['match', 'reportCountMatch'],
  ['mismatch', 'reportCountMismatch'],
  ['waiting', 'reportCountWaiting'],
  ['unchecked', 'reportCountUnchecked'],
] as const;

/** Whoever reads a report or a letter is not the player, so "you" would mean the wrong person. */
export const describeToOthers = (finding: Finding, context?: FindingContext): FindingWords =>
  withRecordVoice(true, () => describeFinding(finding, context));

/** An audit, with what was hidden from it. */
type Shown = Pick<Case, 'report' | 'redacted'>;

/** Hiding amounts can turn a short payout into a match, and a reader goes by the heading and its colour. */
export function headingOf({ report: { verdict, sitting }, redacted }: Shown): { tone: Tone; title: string } {
  if (verdict === 'mismatch' || lostFaults(redacted).length === 0)
    return { tone: toneOf(verdict), title: withSittingVoice(sitting, () => verdictWord(verdict)) };
  return { tone: 'warning', title: t(losesMismatch(redacted) ? 'reportHidesMismatch' : 'verdictWarning') };
}

export function conclusion({ report, redacted }: Shown): string {
  const lost = lostFaults(redacted);
  const verdict = withSittingVoice(report.sitting, () => verdictSentence(report));
  if (lost.length === 0) return verdict;
  const hides = t('reportClaimLost', lostNames(lost));
  return report.verdict === 'mismatch' ? `${verdict} ${hides}` : hides;
}

/** What the mismatches cost, unless amounts are hidden. */
export function sumText({ report, redacted }: Shown): string {
  return redacted.amounts ? '' : oneLine(withRecordVoice(true, () => owedText(report.owed)) ?? '');
}

/** How the rounds came out, unless that would count a wrong one among those that match. */
export const shownCountsText = ({ report, redacted }: Shown): string =>
  lostFaults(redacted).length > 0 ? '' : withSittingVoice(report.sitting, () => countsText(report));

function verdictSentence({ verdict, findings, counts, rounds }: SessionReport): string {
  const [first] = findings;
  if (first && isOwnMarks(first)) return plural('reportClaimMarked', first.count);
  const mismatch = first && MISMATCHES[first.code]?.(first.count);
  if (mismatch) return mismatch;
  const warning = first && FINDING_LEVELS[first.code] === 'warning' && describeToOthers(first).headline;
  if (verdict === 'match') return t('reportClaimMatch');
  if (verdict === 'waiting')
    return joinSentences([t('reportClaimWaiting'), warning && t('reportClaimEarlyWarning', warning)]);
  return warning
    ? t('reportClaimWarning', counts.match, rounds, warning)
    : t('reportClaimIncomplete', counts.match, rounds);
}

/** What was played, what the seeds say of it, and what that cost. */
export function claimText(subject: Case): string {
  const { rounds, firstAt, lastAt } = subject.report;
  const played = plural(
    'reportClaimPlayed',
    rounds,
    siteNameOf(subject),
    formatUtc(firstAt),
    formatUtc(lastAt),
  );
  return joinSentences([played, conclusion(subject), sumText(subject)]);
}

export function countsText(report: Pick<SessionReport, 'counts' | 'leftOut'>): string {
  const { counts } = report;
  const parts = COUNTED.filter(([verdict]) => counts[verdict] > 0).map(([verdict, key]) =>
    plural(key, counts[verdict]),
  );
  return joinSentences([...parts, leftOutText(report)]);
}

/** One sentence for each thing that the export leaves out. */
export function hiddenSentences(redacted: EvidenceHead['redacted']): string[] {
  const { betIds, amounts, liveSeeds, lostFindings } = redacted;
  // The conclusion names the graver ones.
  const faults = lostFaults(redacted);
  const notes = lostFindings.filter((code) => !faults.includes(code));
  return [
    betIds && t('reportHiddenIds'),
    amounts && t('reportHiddenAmounts'),
    liveSeeds && t('reportHiddenSeeds'),
    notes.length > 0 && t('reportHiddenFindings', lostNames(notes)),
  ].filter((sentence) => sentence !== false);
}

export const isNote = ({ code }: Finding): boolean => FINDING_LEVELS[code] === 'note';
