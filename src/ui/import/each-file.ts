import type { LaterHash } from '../../core/chains/stated.ts';
import { type ColumnDoubt, columnDoubtOf } from '../../formats/column-doubt.ts';
import { blobBytes } from '../../formats/file-bytes.ts';
import { InputError } from '../../formats/input-error.ts';
import { type PairAnswers, PairSeeds } from '../../formats/pair-seeds.ts';
import { type Input, readInput } from '../../formats/read-input.ts';
import type { OnProgress } from '../../formats/session-file.ts';
import type { ReadNotice, Supplied } from '../../formats/supplied.ts';
import { t } from '../../words/t.ts';

/** How the player wants a table read. */
export type Reading = Pick<Supplied, 'columns' | 'sheet'>;

/** What the player has said about files that lack something. */
export type Answers = Supplied & {
  skipUnplaced?: boolean;
  pairs?: PairAnswers;
  laterHashes?: LaterHash[];
  /** For the files whose columns the player has looked at. */
  readings?: ReadonlyMap<File, Reading>;
};

export type FileNote = ReadNotice & { file: string };

/** An `InputError` that also names its file. */
export class FileError extends InputError {
  constructor(
    file: File,
    override readonly cause: InputError,
  ) {
    super(t('importInFile', file.name, cause.message), undefined, cause.lacks);
  }
}

/** Stops the reading until the player has looked at a column. */
export class ColumnInDoubt extends Error {
  constructor(
    readonly file: File,
    readonly doubt: ColumnDoubt,
  ) {
    super(t('importInFile', file.name, t('importAskColumns')));
  }
}

export const suppliedFor = (file: File, answers: Answers): Supplied => ({
  ...answers,
  ...answers.readings?.get(file),
});

/** Hands over each file as what it turns out to be, with one progress for them all. */
export async function eachFile(
  files: File[],
  answers: Answers,
  progress: OnProgress,
  take: (input: Input, file: File, index: number) => Promise<void>,
): Promise<FileNote[]> {
  const notes: FileNote[] = [];
  const total = files.reduce((sum, { size }) => sum + size, 0);
  const pairs = new PairSeeds(answers, answers.pairs);
  let done = 0;
  async function* bytesOf(file: File) {
    for await (const slice of blobBytes(file)) {
      yield slice;
      done += slice.length;
      await progress({ done, total });
    }
  }
  for (const [index, file] of files.entries()) {
    try {
      const supplied = suppliedFor(file, answers);
      const onNotice = (notice: ReadNotice) => notes.push({ ...notice, file: file.name });
      const input = await readInput(bytesOf(file), { supplied, onNotice });
      const table = 'rounds' in input && !answers.readings?.has(file) && input.table;
      const doubt = table && (await columnDoubtOf(table, supplied));
      if (doubt) throw new ColumnInDoubt(file, doubt);
      await take('rounds' in input ? { ...input, rounds: pairs.of(input.rounds) } : input, file, index);
    } catch (error) {
      throw error instanceof InputError ? new FileError(file, error) : error;
    }
  }
  return notes;
}
