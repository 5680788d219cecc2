import { InputError } from '../../formats/input-error.ts';
import { PairLacksSeed } from '../../formats/pair-seeds.ts';
import { JobStatus } from '../report/job-status.tsx';
import type { Job } from '../report/use-job.ts';
import { type Answers, ColumnInDoubt } from './each-file.ts';
import { Question } from './question.tsx';

export interface Attempt {
  files: File[];
  answers: Answers;
  /** The id of the import that it takes the place of. */
  replaces?: string | undefined;
}

interface Props {
  job: Job;
  attempt: Attempt | undefined;
  failedTitle: string;
  onRetry(attempt: Attempt): void;
}

/** How the reading of some files stands: its progress, its fault, or a question that lets it go on. */
export function FileTask({ job, attempt, failedTitle, onRetry }: Props) {
  const { failure } = job;
  // That question stands with the columns.
  if (failure instanceof ColumnInDoubt) return null;
  if (!attempt || !(failure instanceof InputError) || !failure.lacks) {
    return <JobStatus job={job} failedTitle={failedTitle} cancellable />;
  }
  const pair = failure.cause instanceof PairLacksSeed ? failure.cause.pair : undefined;
  return (
    <Question
      key={`${failure.lacks} ${pair}`}
      lacks={failure.lacks}
      pair={pair}
      where={failure.message}
      answers={attempt.answers}
      onAnswer={(answers) => onRetry({ ...attempt, answers })}
      onCancel={job.cancel}
    />
  );
}
