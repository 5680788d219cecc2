import { MAX_NAMED_FILES } from '../../core/journal/import-head.ts';
import { blobBytes } from '../../formats/file-bytes.ts';
import { InputError } from '../../formats/input-error.ts';
import type { OnProgress } from '../../formats/session-file.ts';
import { stageEvidence } from '../../formats/staging/stage-evidence.ts';
import { type Staging, stageRounds } from '../../formats/staging/stage-rounds.ts';
import { commitUpload } from '../../platform/commit.ts';
import type { Committed, Staged } from '../../platform/messages.ts';
import { send } from '../../platform/send.ts';
import { readBatches } from '../../store/read.ts';
import { t } from '../../words/t.ts';
import { Upload } from '../shared/upload.ts';
import { asPage } from './as-page.ts';
import { type Answers, eachFile, type FileNote } from './each-file.ts';
import { findRecorded } from './find-recorded.ts';
import { importHar } from './import-har.ts';
import { SameFiles } from './same-files.ts';

export type Imported = Committed & {
  /** Read from rounds files, CSV files and archives. */
  rounds: number;
  skipped: number;
  evidenceFiles: number;
  notes: FileNote[];
};

/** Stages every file, and commits only once all were read to their end. Until then the log is untouched. */
export async function importFiles(
  files: File[],
  answers: Answers,
  progress: OnProgress,
  onCommit: () => void,
  /** The id of an import that this one takes the place of. */
  replaces?: string,
): Promise<Imported> {
  const upload = new Upload();
  const totals = { rounds: 0, skipped: 0, evidenceFiles: 0 };
  const evidenceFiles: Awaited<ReturnType<typeof stageEvidence>>[] = [];
  const placed: Staging['placed'] = new Map();
  const sameFiles = new SameFiles(files, answers);
  let notes: FileNote[];
  let same: Awaited<ReturnType<SameFiles['find']>>;

  const stage = (parts: Staged[]): Promise<void> =>
    upload.add(parts.map((part) => asPage({ ...part, imports: [upload.id] })));

  try {
    notes = await eachFile(files, answers, progress, async (input, file) => {
      if ('rounds' in input) {
        const { skipUnplaced } = answers;
        const staging = { undated: file.lastModified, findRecorded, skipUnplaced, placed, totals };
        for await (const parts of stageRounds(sameFiles.watch(input.rounds), staging)) await stage(parts);
      } else if (input.format === 'evidence') {
        evidenceFiles.push(await stageEvidence(input.bytes, () => blobBytes(file), readBatches, stage));
        totals.evidenceFiles++;
      } else if (input.format === 'har') {
        const { rounds, sessions } = await importHar(input.bytes, stage, progress);
        for (const session of sessions) evidenceFiles.push(session);
        totals.rounds += rounds;
      } else throw new InputError(t('importIsBackup'));
    });
    await upload.finish();
    if (totals.rounds + totals.evidenceFiles === 0) throw new InputError(t('importNoRounds'));
    same = await sameFiles.find();
    // The last chance to cancel.
    await progress({ done: 1, total: 1 });
  } catch (error) {
    await upload.drop();
    throw error;
  }
  onCommit();
  const { print, corrected } = same;
  const head = {
    id: upload.id,
    at: Date.now(),
    files: files.slice(0, MAX_NAMED_FILES).map(({ name }) => name.slice(0, 300)),
    fileCount: files.length,
    print,
    rounds: totals.rounds,
  };
  const committed = await commitUpload({
    upload: upload.id,
    imports: [head],
    replaces: [...corrected, replaces ?? []].flat().map((id) => ({ id })),
  });
  // A seed that fits a hash cannot be forged, so that much of a file may serve the player's own sessions.
  for (const { id, seeds } of evidenceFiles)
    await send('paste-seeds', { seeds, source: 'imported', evidence: id });
  const sessions = new Set([...committed.sessions, ...evidenceFiles.flatMap(({ own }) => own ?? [])]);
  return { ...committed, sessions: [...sessions], ...totals, notes };
}
