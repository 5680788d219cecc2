import type { ComponentChild } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { disputedIndexes } from '../../formats/disputed.ts';
import { auditEvidence } from '../../formats/evidence/audit-evidence.ts';
import { claimOf, sameClaim } from '../../formats/evidence/claim.ts';
import { readEvidence } from '../../formats/evidence/read.ts';
import { blobBytes } from '../../formats/file-bytes.ts';
import { pickRounds } from '../../formats/pick-rounds.ts';
import type { OnProgress } from '../../formats/session-file.ts';
import { plural, t } from '../../words/t.ts';
import { download } from '../shared/download.ts';
import { Icon } from '../shared/icon.tsx';
import { Notice } from '../shared/notice.tsx';
import type { Case } from './case.ts';
import { countsText } from './claim-words.ts';
import { DisputedRounds } from './disputed-rounds.tsx';
import { EvidenceSummary } from './evidence-summary.tsx';
import { exportName } from './export-name.ts';
import { JobStatus } from './job-status.tsx';
import { recheckExcerpt } from './recheck-excerpt.ts';
import type { ReportData } from './report-data.ts';
import { useJob } from './use-job.ts';

async function recheckRecord(stated: Case, file: Blob, progress: OnProgress): Promise<ComponentChild> {
  async function* bytes() {
    let done = 0;
    for await (const slice of blobBytes(file)) {
      yield slice;
      done += slice.length;
      await progress({ done, total: file.size });
    }
  }
  const audited = await auditEvidence(bytes(), progress);
  const { head, result } = audited;
  const { site, hash } = head.session;
  if (site !== stated.site || hash !== stated.hash) throw new Error(t('reportOtherSession'));
  const rounds = await pickRounds(result, disputedIndexes(result), (await readEvidence(bytes())).batches);
  const claimHolds = audited.claimHolds && sameClaim(claimOf(stated.report), claimOf(result.report));
  const subject = { site, hash, report: result.report, redacted: head.redacted, rounds, disputed: true };
  return (
    <>
      <EvidenceSummary audited={{ head, result, claimHolds }} />
      {rounds.length > 0 && (
        <details>
          <summary>{t('reportRecomputedRounds')}</summary>
          <DisputedRounds subject={subject} />
        </details>
      )}
    </>
  );
}

/** Never a match: the rounds that the report leaves out are not looked at. */
function recheckRounds(subject: Case): ComponentChild {
  const { seedFits, counts } = recheckExcerpt(subject);
  const confirmed = seedFits === false || counts.mismatch > 0;
  return (
    <div data-verdict={confirmed ? 'mismatch' : 'incomplete'}>
      <Notice
        tone={confirmed ? 'mismatch' : 'incomplete'}
        title={t(confirmed ? 'reportExcerptConfirms' : 'reportExcerptUndecided')}
        large
      >
        {seedFits !== undefined && <p>{t(seedFits ? 'reportSeedFits' : 'reportClaimSeed')}</p>}
        {subject.rounds.length > 0 && (
          <p>{plural('reportExcerptRounds', subject.rounds.length, countsText({ counts }))}</p>
        )}
        <p class="muted">{t('reportExcerptLimit')}</p>
      </Notice>
    </div>
  );
}

export function Recheck({ data: { subject, evidence } }: { data: ReportData }) {
  const job = useJob();
  const picker = useRef<HTMLInputElement>(null);
  const [answer, setAnswer] = useState<ComponentChild>();

  function recheck(file: Blob | undefined) {
    setAnswer(undefined);
    job.run(t('reportRechecking'), async (progress) =>
      setAnswer(file ? await recheckRecord(subject, file, progress) : recheckRounds(subject)),
    );
  }

  function pick(input: HTMLInputElement) {
    const file = input.files?.[0];
    input.value = '';
    if (file) recheck(file);
  }

  return (
    <>
      <div class="row report-controls">
        <button
          type="button"
          class="button primary"
          data-action="recheck"
          onClick={() => recheck(evidence === undefined ? undefined : new Blob([evidence]))}
        >
          <Icon name="reload" />
          {t('reportRecheck')}
        </button>
        {evidence === undefined ? (
          <button type="button" class="button" onClick={() => picker.current?.click()}>
            <Icon name="upload" />
            {t('reportRecheckFile')}
          </button>
        ) : (
          <button
            type="button"
            class="button"
            data-action="export-json"
            onClick={() => download(new Blob([evidence]), exportName(subject, 'evidence.json'))}
          >
            <Icon name="download" />
            {t('reportSaveEvidence')}
          </button>
        )}
        <input ref={picker} type="file" hidden onChange={({ currentTarget }) => pick(currentTarget)} />
        <button type="button" class="button" onClick={() => print()}>
          {t('reportPrint')}
        </button>
      </div>
      <JobStatus job={job} failedTitle={t('reportRecheckFailed')} cancellable />
      <div class="stack report-answer" aria-live="polite">
        {answer}
      </div>
    </>
  );
}
