import { useLayoutEffect, useState } from 'preact/hooks';

export interface Live<T> {
  /** Undefined until the first read is in. */
  value?: T;
  error?: string;
}

export type Subscribe = (refresh: () => void) => () => void;

/** Autobet changes the store many times a second, faster than anyone reads. */
const REST_MS = 150;
/** A long list rests longer, so that an open log does not slow the bets. */
const restAfter = (took: number): number => Math.min(1000, Math.max(REST_MS, 40 * took));

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/**
 * Reads now, and again after each change. Reads never overlap, so an old one cannot overwrite a newer one.
 * The last value stays while `inputs` change: give the component a `key` where it must not.
 */
export function useLive<T>(read: () => Promise<T>, inputs: unknown[], subscribe?: Subscribe): Live<T> {
  const [live, setLive] = useState<Live<T>>({});
  useLayoutEffect(() => {
    let stopped = false;
    let running = false;
    let due = false;
    async function refresh() {
      due = true;
      if (running) return;
      running = true;
      while (due && !stopped) {
        due = false;
        const began = performance.now();
        const next = await read().then(
          (value) => ({ value }),
          (error) => ({ error: messageOf(error) }),
        );
        if (!stopped) setLive(next);
        await new Promise((resolve) => setTimeout(resolve, restAfter(performance.now() - began)));
      }
      running = false;
    }
    const unsubscribe = subscribe?.(refresh);
    refresh();
    return () => {
      stopped = true;
      unsubscribe?.();
    };
  }, inputs);
  return live;
}
