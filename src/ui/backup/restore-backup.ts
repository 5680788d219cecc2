import * as v from 'valibot';
import type { ImportHead } from '../../core/journal/import-head.ts';
import { auditMarked, nameOf } from '../../formats/backup/marks.ts';
import { readBackup } from '../../formats/backup/read.ts';
import { blobBytes } from '../../formats/file-bytes.ts';
import { SealedFileError } from '../../formats/sealed/error.ts';
import type { OnProgress } from '../../formats/session-file.ts';
import { ChoicesSchema } from '../../platform/choices.ts';
import { commitUpload } from '../../platform/commit.ts';
import type { Committed } from '../../platform/messages.ts';
import { casesOf } from '../../store/alarms.ts';
import { Upload } from '../shared/upload.ts';

export type Restored = Committed & {
  /** Mirrors and set-ups in the backup. A browser must grant each its permission anew. */
  sites: number;
};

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

  const upload = new Upload();
  const heads = new Map<string, ImportHead>();
  try {
    for await (const { imports, ...rest } of (await readBackup(pass(1))).parts) {
      for (const holder of imports ?? []) heads.set(holder.id, holder);
      const part = { ...rest, imports: imports?.map(({ id }) => id) };
      const report = marked.get(nameOf(part));
      await upload.add([report ? { ...part, seenCases: casesOf(report) } : part]);
    }
    await upload.finish();
  } catch (error) {
    await upload.drop();
    throw error;
  }
  const { salt, otherSalts } = head;
  const imports = [...heads.values()];
  const committed = await commitUpload({
    upload: upload.id,
    salt,
    otherSalts,
    imports,
    choices: choices.output,
  });
  return { ...committed, sites: choices.output.siteAccess.length };
}
