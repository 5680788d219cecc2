import { useEffect, useMemo, useState } from 'preact/hooks';
import type { CrashRule } from '../../../core/chains/crash-rule.ts';
import type { CrashAnswers } from '../../../core/chains/judge.ts';
import { isOver, nameOfWalk, type Walk, withWalksDone } from '../../../core/chains/walk.ts';
import { useJob } from '../../report/use-job.ts';
import type { WalkControls } from '../../shared/walk-progress.tsx';
import { answersFor } from './assess-crash.ts';
import { keptWalker, learnLink, stateOf, withLearntLinks } from './kept-walks.ts';
import type { CrashReading } from './read-crash.ts';

function finished(walk: Walk) {
  const state = stateOf(walk);
  return isOver(walk, state) ? state : undefined;
}

/** The answers as far as the walks have come. The next walk starts by itself, and gives way to the page. */
export function useAnswers(
  rule: CrashRule,
  reading: CrashReading,
): { answers: CrashAnswers; walk?: WalkControls } {
  const job = useJob();
  const [walksDone, setWalksDone] = useState(0);
  const [cancelled, setCancelled] = useState<string>();
  const { value: answers, pending } = useMemo(
    () => withWalksDone(answersFor(withLearntLinks(rule), reading), finished),
    [rule, reading, walksDone],
  );
  useEffect(() => learnLink(answers), [answers]);

  const [next] = Object.keys(reading.slips).length === 0 ? pending : [];
  const name = next && nameOfWalk(next);
  const isCancelled = name === cancelled;
  useEffect(() => {
    if (!next || isCancelled) return;
    job.run('', async (progress) => {
      await keptWalker(progress).walk(next);
      setWalksDone((count) => count + 1);
    });
    return job.cancel;
  }, [name, isCancelled]);

  if (!next) return { answers };
  const walk: WalkControls = {
    state: isCancelled ? 'cancelled' : 'running',
    done: stateOf(next).steps,
    total: next.limit,
    onState: (state) => setCancelled(state === 'cancelled' ? name : undefined),
  };
  return { answers, walk };
}
