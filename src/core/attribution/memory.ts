import { hashText } from '../schemes/commitment.ts';
import type { Steps } from './excerpt.ts';

/** Keeps the results of work that had to read bets, by all that it depended on. Losing them costs only time. */
export class Memory {
  /** What this run has used. The rest is out of date. */
  readonly used = new Map<string, unknown>();

  constructor(private readonly earlier: ReadonlyMap<string, unknown> = new Map()) {}

  *recall<T>(inputs: unknown, work: () => Steps<T>): Steps<T> {
    const key = hashText('sha256', JSON.stringify(inputs)).slice(0, 32);
    const result = (this.earlier.get(key) as T | undefined) ?? (yield* work());
    this.used.set(key, result);
    return result;
  }
}
