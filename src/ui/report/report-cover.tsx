import { totalOwed } from '../../core/owed.ts';
import { owedText } from '../../words/cost.ts';
import { formatUtc } from '../../words/format.ts';
import { t } from '../../words/t.ts';
import { withRecordVoice } from '../../words/voice.ts';
import { Notice } from '../shared/notice.tsx';
import { siteNameOf } from './case.ts';
import { conclusion, sumText } from './claim-words.ts';
import { idAt, RECORD_ID, type Reports } from './report-data.ts';

/** Heads a report of several sessions with the sum of their mismatches, and leads to each. */
export function ReportCover({ reports }: { reports: Reports }) {
  const mismatches = reports
    .map(({ subject }) => subject.report)
    .filter(({ verdict }) => verdict === 'mismatch');
  const sum =
    mismatches.length > 0 &&
    withRecordVoice(true, () => owedText(totalOwed(mismatches.map(({ owed }) => owed))));
  const title = mismatches.length === reports.length ? 'reportCoverTitle' : 'oddsCoverTitle';
  return (
    <header class="stack report-document">
      <h1>{t(title, reports.length, siteNameOf(reports[0].subject))}</h1>
      {sum && <Notice tone="mismatch" title={sum} large />}
      <ol class="stack tight">
        {reports.map(({ subject }, index) => (
          <li key={index}>
            <a href={`#${idAt(RECORD_ID, index)}`}>{formatUtc(subject.report.firstAt)}</a>
            <p>
              {conclusion(subject)} {sumText(subject)}
            </p>
          </li>
        ))}
      </ol>
    </header>
  );
}
