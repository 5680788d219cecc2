import { losesMismatch } from '../../formats/redaction/lost.ts';
import { plural, t } from '../../words/t.ts';
import { provenanceText } from '../shared/unsigned-record.tsx';
import type { Case } from './case.ts';
import { betFacts, resultFacts, seedFacts } from './case-facts.ts';
import { claimText, describeToOthers, hiddenSentences, isNote, shownCountsText } from './claim-words.ts';
import { type Block, type Markup, writeBlocks } from './markup.ts';
import { shortOddsBlocks } from './odds-facts.ts';

/** More would not be read. The report and the evidence file have the rest. */
const ROUNDS_IN_A_TEXT = 3;

function factsOfTheCase(subject: Case): Block[] {
  const { report, rounds, disputed } = subject;
  const findings = report.findings
    .filter((finding) => !isNote(finding))
    .map((finding) => describeToOthers(finding));
  const quoted = disputed ? rounds.slice(0, ROUNDS_IN_A_TEXT) : [];
  const further = report.counts.mismatch - quoted.filter(({ verdict }) => verdict === 'mismatch').length;
  return [
    subject.evidence ? `${t('recordImported')} ${provenanceText(subject.evidence.origins)}` : '',
    claimText(subject),
    seedFacts(subject),
    ...quoted.map((round) => [...betFacts(subject, round), ...resultFacts(subject, round)]),
    further > 0 ? plural('reportFurtherRounds', further) : '',
    shownCountsText(subject),
    report.ownChangeAt === undefined ? '' : t('reportOwnChange'),
    ...findings.map(({ headline, detail }) => t('reportTextFinding', headline, detail ?? '').trim()),
    ...shortOddsBlocks(report),
    hiddenSentences(subject.redacted).join(' '),
  ];
}

/** Asks for what a session without a mismatch lacks. */
export function supportMessage(subject: Case): string {
  const blocks = [
    t('reportSupportGreeting'),
    ...factsOfTheCase(subject),
    t(subject.report.verdict === 'waiting' ? 'reportSupportAskSeed' : 'reportSupportAskRecords'),
    t('reportSupportAttached'),
  ];
  return writeBlocks(blocks, 'plain');
}

export function forumPost(subject: Case, markup: Markup): string {
  // A reader who rechecked the results of a hidden short payout would find nothing wrong.
  const { report, redacted } = subject;
  const isInVain = report.verdict === 'waiting' || (report.verdict !== 'mismatch' && losesMismatch(redacted));
  const howTo = isInVain ? '' : t('reportPostRecheck');
  return writeBlocks(
    [...factsOfTheCase(subject), howTo, subject.evidence ? '' : t('reportPostUnsigned')],
    markup,
  );
}
