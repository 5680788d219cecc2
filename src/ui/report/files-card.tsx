import type { ComponentChildren } from 'preact';
import { writeCsv } from '../../formats/csv-writer.ts';
import type { OnProgress } from '../../formats/session-file.ts';
import { type MessageKey, t } from '../../words/t.ts';
import { download } from '../shared/download.ts';
import { Icon } from '../shared/icon.tsx';
import type { Case } from './case.ts';
import { betFacts, resultFacts, seedFacts } from './case-facts.ts';
import { claimText, hiddenSentences } from './claim-words.ts';
import { exportName } from './export-name.ts';
import { FactList } from './fact-list.tsx';
import { JobStatus } from './job-status.tsx';
import type { PreparedExport } from './prepare.ts';
import { saveEvidence } from './save-evidence.ts';
import { saveReport } from './save-report.ts';
import { streamBlob } from './stream-blob.ts';
import { useJob } from './use-job.ts';
import type { LatestExport } from './use-prepared.ts';

interface Export {
  action: string;
  label: MessageKey;
  about: MessageKey;
  save(prepared: PreparedExport, progress: OnProgress): Promise<void>;
}

const EXPORTS: Export[] = [
  {
    action: 'export-report',
    label: 'reportSaveReport',
    about: 'reportSaveReportAbout',
    save: (prepared) => saveReport([prepared]),
  },
  {
    action: 'export-json',
    label: 'reportSaveEvidence',
    about: 'reportSaveEvidenceAbout',
    save: ({ disclosure }, progress) => saveEvidence(disclosure, progress),
  },
  {
    action: 'export-csv',
    label: 'reportSaveCsv',
    about: 'reportSaveCsvAbout',
    save: async ({ disclosure, subject }, progress) =>
      download(
        await streamBlob(writeCsv(disclosure, progress), 'text/csv'),
        exportName(subject, 'rounds.csv'),
      ),
  },
];

interface Props {
  subject: Case;
  ready: boolean;
  latest: LatestExport;
  /** The Hide boxes. */
  children: ComponentChildren;
}

export function FilesCard({ subject, ready, latest, children }: Props) {
  const job = useJob();
  const [round] = subject.rounds;
  return (
    <section class="card stack" data-part="files">
      <h2>{t('reportPreviewTitle')}</h2>
      <div class="report-preview stack" aria-busy={!ready}>
        <p>{claimText(subject)}</p>
        <FactList facts={seedFacts(subject)} />
        {round && <h3>{t('reportPreviewRound', round.index + 1)}</h3>}
        {round && <FactList facts={[...betFacts(subject, round), ...resultFacts(subject, round)]} />}
      </div>
      <p class="muted small">{[t('reportNeverIncluded'), ...hiddenSentences(subject.redacted)].join(' ')}</p>
      {children}
      <ul class="plain-list columns report-exports">
        {EXPORTS.map(({ action, label, about, save }, index) => (
          <li key={action} class="stack tight">
            <button
              type="button"
              class={index === 0 ? 'button primary' : 'button'}
              data-action={action}
              disabled={!ready}
              onClick={() =>
                job.running ||
                job.run(t('reportSaving'), async (progress) => save(await latest(progress), progress))
              }
            >
              <Icon name="download" />
              {t(label)}
            </button>
            <p class="muted small">{t(about)}</p>
          </li>
        ))}
      </ul>
      <JobStatus job={job} failedTitle={t('reportSaveFailed')} cancellable />
    </section>
  );
}
