import type { AuditedEvidence } from '../../formats/evidence/audit-evidence.ts';
import { t } from '../../words/t.ts';
import { toneOf, verdictWord } from '../shared/badge.tsx';
import { Notice } from '../shared/notice.tsx';
import { conclusion, countsText, hiddenSentences } from './claim-words.ts';
import { FindingList } from './finding-list.tsx';

/** What an evidence file gives when it is audited afresh. */
export function EvidenceSummary({ audited: { head, result, claimHolds } }: { audited: AuditedEvidence }) {
  const { report } = result;
  const codes = report.findings.map(({ code }) => code).join(' ');
  const hidden = hiddenSentences(head.redacted);
  return (
    <div class="stack" data-verdict={report.verdict} data-findings={codes} data-rounds={report.rounds}>
      <Notice tone={toneOf(report.verdict)} title={t('reportRechecked', verdictWord(report.verdict))} large>
        <p>{conclusion(report)}</p>
        <p>{countsText(report)}</p>
        {report.ownChangeAt !== undefined && <p>{t('reportOwnChange')}</p>}
        {claimHolds && <p class="muted">{t('reportClaimHolds')}</p>}
      </Notice>
      {!claimHolds && (
        <Notice tone="warning" title={t('reportClaimDiffers')}>
          <p>{t('reportClaimDiffersWhy')}</p>
        </Notice>
      )}
      {hidden.length > 0 && (
        <Notice
          tone={head.redacted.lostFindings.length > 0 ? 'warning' : 'info'}
          title={t('reportHiddenTitle')}
        >
          <p>{hidden.join(' ')}</p>
        </Notice>
      )}
      {report.findings.length > 0 && <FindingList findings={report.findings} />}
    </div>
  );
}
