import { blobBytes } from '../../formats/file-bytes.ts';
import { InputError } from '../../formats/input-error.ts';
import { type Input, readInput } from '../../formats/read-input.ts';
import type { OnProgress } from '../../formats/session-file.ts';
import type { ReadNotice, Supplied } from '../../formats/supplied.ts';
import { t } from '../../words/t.ts';

/** What the player has said about files that lack something. */
export type Answers = Supplied & { skipUnplaced?: boolean };

export type FileNote = ReadNotice & { file: string };

/** An `InputError` that also names its file. */
export class FileError extends InputError {
  constructor(file: File, { message, lacks }: InputError) {
    super(t('importInFile', file.name, message), undefined, lacks);
  }
}

/** Hands over each file as what it turns out to be, with one progress for them all. */
export async function eachFile(
  files: File[],
  supplied: Supplied,
  progress: OnProgress,
  take: (input: Input, file: File) => Promise<void>,
): Promise<FileNote[]> {
  const notes: FileNote[] = [];
  const total = files.reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  async function* bytesOf(file: File) {
    for await (const slice of blobBytes(file)) {
      yield slice;
      done += slice.length;
      await progress({ done, total });
    }
  }
  for (const file of files) {
    try {
      const onNotice = (notice: ReadNotice) => notes.push({ ...notice, file: file.name });
      await take(await readInput(bytesOf(file), { supplied, onNotice }), file);
    } catch (error) {
      throw error instanceof InputError ? new FileError(file, error) : error;
    }
  }
  return notes;
}
