import type { Session } from './session.ts';

/** How far the walks of a session have come, in hashes. `total` is the most that they can take. */
export interface WalkProgress {
  state: 'running' | 'cancelled';
  done: number;
  total: number;
}

/** Undefined if the session waits for no walk. Each change is announced as `walking`. */
export async function walkProgress({ report }: Session): Promise<WalkProgress | undefined> {
  return report?.sitting?.walks?.length ? { state: 'running', done: 0, total: 1 } : undefined;
}
