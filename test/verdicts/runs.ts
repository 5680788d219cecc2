// `INVARIANT_RUNS=20 npx vitest run invariants` makes twenty times as many runs, prints their counts and shrinks
// what fails. `INVARIANT_SEED` draws other ones.
import { afterAll } from 'vitest';

export const scale = Number(process.env.INVARIANT_RUNS ?? 1);
export const seed = Number(process.env.INVARIANT_SEED ?? 1);
export const timeout = 240_000 * scale;
/** For the tests that only a release or a long run has time for. */
export const slowTags = scale > 1 ? [] : ['release'];

/** Counts for each site, which a long run prints at the end of its file. */
export function tally() {
  const counts = {};
  afterAll(() => scale > 1 && console.table(counts));
  function count(id: string, what: string, amount = 1): void {
    counts[id] ??= {};
    counts[id][what] = (counts[id][what] ?? 0) + amount;
  }
  return { counts, count };
}
