import { useEffect, useRef, useState } from 'preact/hooks';
import type { OnProgress } from '../../formats/session-file.ts';

export interface Job {
  running?: { label: string; done?: number; total?: number };
  failure?: Error;
  /** Runs `work` in place of any earlier one. Its `progress` lets the page draw, and throws once cancelled. */
  run(label: string, work: (progress: OnProgress) => Promise<void>): void;
  cancel(): void;
}

const YIELD_EVERY_MS = 50;
/** Showing progress draws the job's whole page again. */
const SHOW_EVERY_MS = 250;

/** Unlike a timer, this is not slowed down in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

/** Long work with progress. It is cancelled when its component goes. */
export function useJob(): Job {
  const [state, setState] = useState<Pick<Job, 'running' | 'failure'>>({});
  const current = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => current.current?.abort(), []);

  async function run(label: string, work: (progress: OnProgress) => Promise<void>) {
    current.current?.abort();
    current.current = new AbortController();
    const { signal } = current.current;
    let yieldedAt = performance.now();
    let shownAt = 0;
    setState({ running: { label } });
    try {
      await work(async (progress) => {
        if (!signal.aborted && performance.now() - yieldedAt > YIELD_EVERY_MS) {
          if (performance.now() - shownAt > SHOW_EVERY_MS) {
            setState({ running: { label, ...progress } });
            shownAt = performance.now();
          }
          await nextTask();
          yieldedAt = performance.now();
        }
        signal.throwIfAborted();
      });
      if (!signal.aborted) setState({});
    } catch (error) {
      if (!signal.aborted) setState({ failure: error instanceof Error ? error : new Error(String(error)) });
    }
  }

  function cancel() {
    current.current?.abort();
    setState({});
  }

  return { ...state, run, cancel };
}
