import { InputError } from '../../formats/input-error.ts';
import { JobStatus } from '../report/job-status.tsx';
import type { Job } from '../report/use-job.ts';
import type { Answers } from './each-file.ts';
import { Question } from './question.tsx';

export interface Attempt {
  files: File[];
  answers: Answers;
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
  if (!attempt || !(failure instanceof InputError) || !failure.lacks) {
    return <JobStatus job={job} failedTitle={failedTitle} cancellable />;
  }
  return (
    <Question
      key={failure.lacks}
      lacks={failure.lacks}
      where={failure.message}
      answers={attempt.answers}
      onAnswer={(answers) => onRetry({ ...attempt, answers })}
      onCancel={job.cancel}
    />
  );
}
