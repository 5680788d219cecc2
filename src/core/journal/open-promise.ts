import { latestReadings } from '../attribution/places.ts';
import { byTime } from '../moment.ts';
import { isKind, type Note, type Run } from './parts.ts';
import { type Range, rangeAt } from './ranges.ts';

/**
 * What a session in use must leave for the bets to come: its hash, its promise and whatever suspends that. Without the
 * last, the next rotation or bet would seem to break it. `runs` are the session's own.
 */
export function openPromiseOf(name: string, notes: readonly Note[], runs: readonly Run[]): Range[] {
  const readings = notes.filter(isKind('pair')).filter(({ item }) => item.hash === name);
  const latest = latestReadings({ readings });
  const chain = chainEnd(runs);
  const since = Math.min(...latest.map(({ time, took }) => time - took), ...(chain ? [chain.since] : []));
  const promised = new Set(readings.map(({ item }) => item.nextHash));
  const excuses = notes.filter(({ item, time, fits = [] }) =>
    item.kind === 'gap'
      ? item.reason !== 'deleted' && time >= since
      : item.kind === 'reveal' && fits.some((hash) => promised.has(hash)),
  );
  return [...[...latest, ...excuses].map(({ position }) => rangeAt(position)), ...(chain?.ranges ?? [])];
}

/** Where each bet has its own seed: the last promise of any tab that no bet has spent, and the lost bets since. */
function chainEnd(runs: readonly Run[]): { since: number; ranges: Range[] } | undefined {
  const inOrder = runs.filter(({ isImported }) => !isImported).sort((a, b) => byTime(a.ended, b.ended));
  // A reply that was overtaken brings a promise after the bet that spent it.
  const spent = new Set(inOrder.map(({ unpromised }) => unpromised?.hash));
  const index = inOrder.findLastIndex(
    ({ promise, isSpent }) => isSpent || (promise && !spent.has(promise.hash)),
  );
  const { promise, isSpent, to = 0 } = inOrder[index] ?? {};
  if (!promise || isSpent) return undefined;
  const later = inOrder.slice(index + 1).flatMap((run) => {
    const from = run.promise ? run.promise.position + 1 : run.from;
    return from < run.to && (run.promise || run.bets === 0) ? { from, to: run.to } : [];
  });
  return { since: promise.time, ranges: [{ from: promise.position, to }, ...later] };
}
