import { useRef, useState } from 'preact/hooks';
import type { ImportHead } from '../../core/journal/import-head.ts';
import { plural, t } from '../../words/t.ts';
import { useJob } from '../report/use-job.ts';
import { sessionLink } from '../sessions/links.ts';
import { Notice } from '../shared/notice.tsx';
import { PLACES } from '../shared/page.tsx';
import { Progress } from '../shared/progress.tsx';
import { FileDrop } from './file-drop.tsx';
import { FileNotes } from './file-notes.tsx';
import { type Attempt, FileTask } from './file-task.tsx';
import { type Imported, importFiles } from './import-files.ts';
import { importName, PastImports } from './past-imports.tsx';
import { Slips } from './slips.tsx';
import { WaitingHashes } from './waiting-hashes.tsx';
import { WaitingSeeds } from './waiting-seeds.tsx';
import { WhatWasRead } from './what-was-read.tsx';

/** An import is no verdict, so it never takes the colour of a match. */
function Summary({
  imported: { sessions, added, rounds, skipped, evidenceFiles, notes },
}: {
  imported: Imported;
}) {
  const [key] = sessions;
  const isOne = key !== undefined && sessions.length === 1;
  return (
    <div class="stack" data-imported={rounds}>
      <Notice tone="info" icon="check" title={t(added > 0 ? 'importDone' : 'importNothingNew')} live>
        <p>
          {[
            rounds > 0 && plural('importRounds', rounds),
            evidenceFiles > 0 && plural('importEvidence', evidenceFiles),
            skipped > 0 && plural('importSkipped', skipped),
            added > 0 && t('importCountsOnce'),
          ]
            .filter(Boolean)
            .join(' ')}
        </p>
        <div class="row">
          <a class="button" href={isOne ? sessionLink({ key }) : PLACES.log.href}>
            {isOne ? t('importOpenSession') : t('importOpenLog', sessions.length)}
          </a>
        </div>
      </Notice>
      <FileNotes notes={notes} />
    </div>
  );
}

export function ImportPanel() {
  const job = useJob();
  const [attempt, setAttempt] = useState<Attempt>();
  const [isCommitting, setCommitting] = useState(false);
  const [imported, setImported] = useState<Imported>();
  const [replaced, setReplaced] = useState<ImportHead>();
  const card = useRef<HTMLElement>(null);
  const isBusy = job.running !== undefined;

  function start(next: Attempt) {
    setAttempt(next);
    setImported(undefined);
    setCommitting(false);
    job.run(plural('importReading', next.files.length), async (progress) => {
      setImported(
        await importFiles(next.files, next.answers, progress, () => setCommitting(true), next.replaces),
      );
      setReplaced(undefined);
    });
  }

  /** Puts away the last files and what came of them. */
  function clear(next?: ImportHead) {
    job.cancel();
    setAttempt(undefined);
    setImported(undefined);
    setReplaced(next);
    if (next) card.current?.querySelector<HTMLElement>('.file-drop button')?.focus();
  }

  return (
    <>
      <section ref={card} class="card stack">
        <h2>{t('importFiles')}</h2>
        {replaced && (
          <Notice tone="info" title={t('importReplacing', importName(replaced))} live>
            <div class="row">
              <button type="button" class="button small" onClick={() => (isBusy && isCommitting) || clear()}>
                {t('importKeep')}
              </button>
            </div>
          </Notice>
        )}
        <FileDrop
          disabled={isBusy}
          onFiles={(files) => start({ files, answers: {}, replaces: replaced?.id })}
        />
        {job.running && isCommitting ? (
          <Progress label={t('importSaving')} />
        ) : (
          <FileTask
            job={job}
            attempt={attempt}
            failedTitle={t(isCommitting ? 'importInterrupted' : 'importFailed')}
            onRetry={start}
          />
        )}
        {imported && <Summary imported={imported} />}
        <Slips
          onCorrected={(sessions) => {
            // The files still have the old answer.
            setAttempt(undefined);
            setImported(imported && { ...imported, sessions });
          }}
        />
        {attempt && (isBusy || job.failure || imported) && (
          <WhatWasRead
            job={job}
            attempt={attempt}
            isFixed={isBusy && isCommitting}
            onRetry={(next) => start({ ...next, replaces: imported?.imports[0] ?? next.replaces })}
          />
        )}
        <details>
          <summary>{t('importWhich')}</summary>
          <ul class="stack tight">
            <li>{t('importWhichArchive')}</li>
            <li>
              {t('importWhichCsv')} <code>{t('importCsvHeader')}</code>
            </li>
            <li>{t('importWhichOwn')}</li>
          </ul>
        </details>
      </section>
      <WaitingHashes />
      <WaitingSeeds />
      <PastImports latest={imported} disabled={isBusy} onReplace={clear} onUndone={() => clear()} />
    </>
  );
}
