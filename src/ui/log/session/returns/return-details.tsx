import type { SessionReport } from '../../../../core/audit/report.ts';
import type { Session } from '../../../../store/session.ts';
import { formatMoment, formatPeriod } from '../../../../words/format.ts';
import { t } from '../../../../words/t.ts';
import { ReturnList } from '../../../shared/return-list.tsx';
import { ReturnWorking } from '../../../shared/return-working.tsx';

/** Under the line of the return: each game's figure, the working, and what the player can add. */
export function ReturnDetails({ report }: { session: Session; report: SessionReport }) {
  if (report.rounds === 0) return null;
  const hasReturns = Boolean(report.returns?.length);
  return (
    <div class="stack tight return-details">
      <ReturnList report={report} formatTime={formatMoment} />
      {hasReturns && (
        <details data-part="return-working">
          <summary>{t('workingTitle')}</summary>
          <ReturnWorking
            report={report}
            period={formatPeriod(report.firstAt, report.lastAt)}
            formatTime={formatMoment}
          />
        </details>
      )}
    </div>
  );
}
