import '../../report/report.css';
import { useState } from 'preact/hooks';
import { findingOf } from '../../../core/verdict.ts';
import { laterHashIn } from '../../../formats/pasted/later-hash.ts';
import { joinSentences } from '../../../words/sentences.ts';
import { plural, t } from '../../../words/t.ts';
import { FileDrop } from '../../import/file-drop.tsx';
import { FileNotes } from '../../import/file-notes.tsx';
import { type Attempt, FileTask } from '../../import/file-task.tsx';
import { SeedsForm } from '../../import/seeds-form.tsx';
import { WhatWasRead } from '../../import/what-was-read.tsx';
import { DisputedRounds } from '../../report/disputed-rounds.tsx';
import { EvidenceSummary } from '../../report/evidence-summary.tsx';
import { useJob } from '../../report/use-job.ts';
import { type Pasted, PasteLine } from '../../sessions/paste-line.tsx';
import { UnsignedRecord } from '../../shared/unsigned-record.tsx';
import type { Form } from '../form.ts';
import { type CheckedFiles, checkFiles } from './check-files.ts';
import { StatedSummary } from './stated-summary.tsx';

/** An evidence file is rechecked as it was saved, so no seed can be added to it. */
const awaitsSeeds = ({ stated, evidence, awaitsHash }: CheckedFiles): boolean =>
  (stated?.counts.waiting ?? 0) > awaitsHash ||
  evidence.some(
    ({ audited }) =>
      audited.claimHolds === undefined &&
      !audited.result.report.sitting &&
      audited.result.report.counts.waiting > 0,
  );

/** Checks files in the page alone: nothing is stored or sent. */
export function FileCheck({ onOpen }: { onOpen(form: Form): void }) {
  const job = useJob();
  const [attempt, setAttempt] = useState<Attempt>();
  const [checked, setChecked] = useState<CheckedFiles>();

  function start(next: Attempt) {
    setAttempt(next);
    setChecked(undefined);
    job.run(plural('importReading', next.files.length), async (progress) =>
      setChecked(await checkFiles(next.files, next.answers, progress)),
    );
  }

  function addSeeds({ files, answers }: Attempt, seeds: string[]) {
    start({ files, answers: { ...answers, serverSeeds: [...(answers.serverSeeds ?? []), ...seeds] } });
  }

  async function addHash({ files, answers }: Attempt, text: string): Promise<Pasted> {
    const later = laterHashIn(text);
    if (!later) return { isTaken: false, text: t('sittingNotHash') };
    const laterHashes = [...(answers.laterHashes ?? []), { hash: later.hash, round: later.number }];
    start({ files, answers: { ...answers, laterHashes } });
    return { isTaken: true, text: t('sittingHashTaken') };
  }

  function forgetSeeds({ files, answers }: Attempt) {
    start({
      files,
      answers: { ...answers, clientSeed: undefined, serverSeeds: undefined, pairs: undefined },
    });
  }

  return (
    <section class="card stack verifier-files">
      <h2>{t('verifierFiles')}</h2>
      <FileDrop disabled={job.running !== undefined} onFiles={(files) => start({ files, answers: {} })} />
      <FileTask job={job} attempt={attempt} failedTitle={t('verifierFileFailed')} onRetry={start} />
      <div class="stack import-status" aria-live="polite">
        {checked?.evidence.map(({ file, audited, subject }, index) => (
          <div key={index} class="stack">
            <h3>{file}</h3>
            <UnsignedRecord origins={audited.origins} />
            <EvidenceSummary audited={audited} />
            <DisputedRounds subject={subject} />
          </div>
        ))}
        {checked?.stated && (
          <StatedSummary
            report={checked.stated}
            listed={checked.listed}
            awaitsHash={checked.awaitsHash}
            onOpen={onOpen}
          />
        )}
        {checked && <FileNotes notes={checked.notes} />}
      </div>
      {attempt && findingOf(checked?.stated?.findings ?? [], 'typed-seed') && (
        <div class="row">
          <button
            type="button"
            class="button primary"
            data-action="correct-seed"
            onClick={() => forgetSeeds(attempt)}
          >
            {t('importTypeAgain')}
          </button>
        </div>
      )}
      {attempt && checked && checked.awaitsHash > 0 && (
        <div class="stack tight" data-awaiting-hash={checked.awaitsHash}>
          <p>
            {joinSentences([
              attempt.answers.laterHashes && t('sittingSuppliedMissed'),
              plural('sittingPasteHashText', checked.awaitsHash),
            ])}
          </p>
          <PasteLine
            name="later-hash"
            action="supply-hash"
            label={t('sittingHashLabel')}
            take={(text) => addHash(attempt, text)}
          />
        </div>
      )}
      {attempt && checked && awaitsSeeds(checked) && (
        <SeedsForm onSeeds={(seeds) => addSeeds(attempt, seeds)} />
      )}
      {attempt && (job.running || job.failure || checked) && (
        <WhatWasRead job={job} attempt={attempt} onRetry={start} />
      )}
    </section>
  );
}
