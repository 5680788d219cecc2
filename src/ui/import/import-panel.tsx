import { useState } from 'preact/hooks';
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
import { WaitingSeeds } from './waiting-seeds.tsx';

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

  function start(next: Attempt) {
    setAttempt(next);
    setImported(undefined);
    setCommitting(false);
    job.run(plural('importReading', next.files.length), async (progress) =>
      setImported(await importFiles(next.files, next.answers, progress, () => setCommitting(true))),
    );
  }

  return (
    <>
      <section class="card stack">
        <h2>{t('importFiles')}</h2>
        <FileDrop disabled={job.running !== undefined} onFiles={(files) => start({ files, answers: {} })} />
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
      <WaitingSeeds />
    </>
  );
}
