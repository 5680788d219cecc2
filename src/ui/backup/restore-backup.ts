import * as v from 'valibot';
import { auditMarked, nameOf } from '../../formats/backup/marks.ts';
import { readBackup } from '../../formats/backup/read.ts';
import { blobBytes } from '../../formats/file-bytes.ts';
import { SealedFileError } from '../../formats/sealed/error.ts';
import type { OnProgress } from '../../formats/session-file.ts';
import { ChoicesSchema } from '../../platform/choices.ts';
import { commitUpload } from '../../platform/commit.ts';
import type { Committed, Staged } from '../../platform/messages.ts';
import { send } from '../../platform/send.ts';
import { casesOf } from '../../store/alarms.ts';

export type Restored = Committed & {
  /** Mirrors and set-ups in the backup. A browser must grant each its permission anew. */
  sites: number;
};

const OBSERVATIONS_A_MESSAGE = 2000;

/** Checks the whole file, stages it, and only then commits it. Until the commit the log is untouched. */
export async function restoreBackup(file: Blob, onProgress?: OnProgress): Promise<Restored> {
  async function* pass(number: 0 | 1) {
    let done = number * file.size;
    for await (const slice of blobBytes(file)) {
      yield slice;
      done += slice.length;
      await onProgress?.({ done, total: 2 * file.size });
    }
  }

  const { head, parts } = await readBackup(pass(0));
  const marked = await auditMarked(parts);
  const choices = v.safeParse(ChoicesSchema, head);
  if (!choices.success) throw new SealedFileError('invalid', 'The settings or the added sites are not valid');

  async function* withMarks() {
    for await (const part of (await readBackup(pass(1))).parts) {
      const report = marked.get(nameOf(part));
      yield report ? { ...part, seenCases: casesOf(report) } : part;
    }
  }

  const upload = crypto.randomUUID();
  try {
    await stage(upload, withMarks());
  } catch (error) {
    // What stays staged is never in the log, so the first error is the one to tell.
    await send('drop-staged', { upload }).catch(() => {});
    throw error;
  }
  const { salt, otherSalts } = head;
  const committed = await commitUpload({ upload, salt, otherSalts, choices: choices.output });
  return { ...committed, sites: choices.output.siteAccess.length };
}

async function stage(upload: string, source: AsyncIterable<Staged>): Promise<void> {
  let parts: Staged[] = [];
  let observations = 0;
  for await (const part of source) {
    parts.push(part);
    for (const { items } of part.batches) observations += items.length;
    if (observations < OBSERVATIONS_A_MESSAGE) continue;
    await send('stage', { upload, parts });
    parts = [];
    observations = 0;
  }
  await send('stage', { upload, parts });
}
