import { formatUtc } from '../../words/format.ts';
import { plural, t } from '../../words/t.ts';
import { trustText } from '../../words/trust.ts';
import { Notice } from '../shared/notice.tsx';
import { Section } from '../shared/section.tsx';
import { UnsignedRecord } from '../shared/unsigned-record.tsx';
import { siteNameOf } from './case.ts';
import { seedFacts } from './case-facts.ts';
import { claimText, headingOf, hiddenSentences, shownCountsText } from './claim-words.ts';
import { DisputedRounds, OwnMarksNote } from './disputed-rounds.tsx';
import { FactList } from './fact-list.tsx';
import { FindingList } from './finding-list.tsx';
import { idAt, RECHECK_ID, RECORD_ID, type ReportData } from './report-data.ts';
import { ReportReturns } from './report-returns.tsx';
import { ReportWorking } from './report-working.tsx';
import { Timeline } from './timeline.tsx';

const LIMITS = ['reportLimitUnsigned', 'reportLimitTimes', 'reportLimitIntent', 'reportLimitOdds'] as const;

/** A session of the saved report, as it reads and prints without any script. */
export function ReportDocument({
  data: { subject, savedAt, evidence },
  index,
}: {
  data: ReportData;
  index: number;
}) {
  const { report, rounds, redacted, disputed } = subject;
  const leftOut = report.counts.mismatch - rounds.filter(({ verdict }) => verdict === 'mismatch').length;
  const hidden = hiddenSentences(redacted);
  const counts = shownCountsText(subject);
  return (
    <article id={idAt(RECORD_ID, index)} class="stack report-document">
      <header class="stack tight">
        <h1>{t('reportDocumentTitle', siteNameOf(subject))}</h1>
        <p class="muted">{t(subject.evidence ? 'recordSavedAt' : 'reportSavedAt', formatUtc(savedAt))}</p>
      </header>
      {subject.evidence && <UnsignedRecord origins={subject.evidence.origins} />}
      <Notice {...headingOf(subject)} large>
        <p>{claimText(subject)}</p>
        <OwnMarksNote subject={subject} />
        {counts && <p class="muted">{counts}</p>}
      </Notice>
      {hidden.length > 0 && (
        <Notice tone="info" title={t('reportHiddenTitle')}>
          <p>{hidden.join(' ')}</p>
        </Notice>
      )}
      <Section title={t('reportRecheckTitle')}>
        <p>{t(evidence === undefined ? 'reportRecheckExcerpt' : 'reportRecheckWhole')}</p>
        <div id={idAt(RECHECK_ID, index)} class="stack report-recheck">
          <p class="muted">{t('reportRecheckNoScript')}</p>
        </div>
      </Section>
      <Section title={t('reportTimelineTitle')}>
        <FactList facts={seedFacts(subject)} />
        <Timeline subject={subject} />
      </Section>
      {report.findings.length > 0 && (
        <Section title={t('reportFindingsTitle')}>
          <FindingList findings={report.findings} sitting={report.sitting} />
        </Section>
      )}
      <ReportReturns report={report} />
      {rounds.length > 0 && (
        <Section title={t(disputed ? 'reportDisputedTitle' : 'reportExampleTitle')}>
          <DisputedRounds subject={subject} />
          {leftOut > 0 && <p>{plural('reportFurtherRounds', leftOut)}</p>}
        </Section>
      )}
      {report.trust && (
        <Section title={t('trustTitle')}>
          <p>{`${trustText(report.trust)} ${t('trustRechecked')}`}</p>
        </Section>
      )}
      <ReportWorking subject={subject} />
      <Section title={t('reportLimitsTitle')}>
        <ul class="stack tight">
          {LIMITS.map((limit) => (
            <li key={limit}>{t(limit)}</li>
          ))}
        </ul>
      </Section>
    </article>
  );
}
