import { InputError } from '../input-error.ts';

export type SealedProblem = 'foreign' | 'newer' | 'cut' | 'altered' | 'invalid';

const ADVICE: Record<SealedProblem, string> = {
  foreign: 'Choose the file that Fair Witness saved.',
  newer: 'Update Fair Witness to open it.',
  cut: 'The file was cut short or altered. Get a whole copy.',
  altered: 'The file was altered or damaged after it was saved. Get an untouched copy.',
  invalid: 'The file was altered or damaged. Get an untouched copy.',
};

/** Why an evidence file or a backup is refused. */
export class SealedFileError extends InputError {
  constructor(
    readonly problem: SealedProblem,
    cause: string,
    line?: number,
  ) {
    super(`${cause}. ${ADVICE[problem]}`, line);
  }
}
