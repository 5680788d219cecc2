import type { SessionReport } from '../../core/audit/report.ts';
import { shortOddsIn } from '../../core/short-odds.ts';
import { formatUtc } from '../../words/format.ts';
import { t } from '../../words/t.ts';
import { returnLine } from '../sessions/return-line.ts';
import { ReturnList } from '../shared/return-list.tsx';
import { ReturnWorking } from '../shared/return-working.tsx';
import { Section } from '../shared/section.tsx';

export function ReportReturns({ report }: { report: SessionReport }) {
  if (!report.returns?.length) return null;
  const period = t('oddsSpan', formatUtc(report.firstAt), formatUtc(report.lastAt));
  return (
    <Section title={t('oddsOfBet')}>
      <p>{returnLine(report).text}</p>
      <ReturnList report={report} formatTime={formatUtc} />
      {shortOddsIn(report.findings).length > 0 && (
        <ReturnWorking report={report} period={period} formatTime={formatUtc} />
      )}
    </Section>
  );
}
