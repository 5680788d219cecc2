import type { SessionReport } from '../../../../core/audit/report.ts';
import type { Session } from '../../../../store/session.ts';
import { formatPeriod } from '../../../../words/format.ts';
import { t } from '../../../../words/t.ts';
import { ReturnList } from '../../../shared/return-list.tsx';
import { ReturnWorking } from '../../../shared/return-working.tsx';
import { ClaimForm } from './claim-form.tsx';
import { TableForm } from './table-form.tsx';

/** Under the line of the return: each game's figure, the working, and what the player can add. */
export function ReturnDetails({ session, report }: { session: Session; report: SessionReport }) {
  if (report.rounds === 0) return null;
  const hasReturns = Boolean(report.returns?.length);
  return (
    <div class="stack tight return-details">
      <ReturnList report={report} />
      {hasReturns && (
        <details data-part="return-working">
          <summary>{t('workingTitle')}</summary>
          <ReturnWorking report={report} period={formatPeriod(report.firstAt, report.lastAt)} />
        </details>
      )}
      {!session.evidence && hasReturns && <ClaimForm session={session} report={report} />}
      {!session.evidence && <TableForm session={session} report={report} />}
    </div>
  );
}
