import type { AuditedEvidence } from '../../formats/evidence/audit-evidence.ts';
import { formatUtc } from '../../words/format.ts';
import { t } from '../../words/t.ts';
import { Notice } from '../shared/notice.tsx';
import { ReturnList } from '../shared/return-list.tsx';
import { conclusion, headingOf, hiddenSentences, shownCountsText, sumText } from './claim-words.ts';
import { FindingList } from './finding-list.tsx';

/** A HAR's session hides nothing and claims no verdict. */
export type ShownRecord = Pick<AuditedEvidence, 'result' | 'origins'> & {
  head: Pick<AuditedEvidence['head'], 'redacted'>;
  claimHolds?: boolean;
};

/** What an evidence file gives when it is audited afresh. */
export function EvidenceSummary({ audited: { head, result, claimHolds } }: { audited: ShownRecord }) {
  const { report } = result;
  const codes = report.findings.map(({ code }) => code).join(' ');
  const hidden = hiddenSentences(head.redacted);
  const shown = { report, redacted: head.redacted };
  const { tone, title } = headingOf(shown);
  const counts = shownCountsText(shown);
  return (
    <div class="stack" data-verdict={report.verdict} data-findings={codes} data-rounds={report.rounds}>
      <Notice tone={tone} title={t('reportRechecked', title)} large>
        <p>
          {conclusion(shown)} {sumText(shown)}
        </p>
        {counts && <p>{counts}</p>}
        {report.ownChangeAt !== undefined && <p>{t('reportOwnChange')}</p>}
        {claimHolds && <p class="muted">{t('reportClaimHolds')}</p>}
      </Notice>
      {claimHolds === false && (
        <Notice tone="warning" title={t('reportClaimDiffers')}>
          <p>{t('reportClaimDiffersWhy')}</p>
        </Notice>
      )}
      {hidden.length > 0 && (
        <Notice tone="info" title={t('reportHiddenTitle')}>
          <p>{hidden.join(' ')}</p>
        </Notice>
      )}
      {report.findings.length > 0 && <FindingList findings={report.findings} sitting={report.sitting} />}
      <ReturnList report={report} formatTime={formatUtc} />
    </div>
  );
}
