import { groupBy } from '../group-by.ts';
import { LONGEST_PAUSE } from '../journal/chains.ts';
import type { Run } from '../journal/parts.ts';
import { Groups } from './groups.ts';

/**
 * Where each bet has its own seed, two tabs whose deliveries overtake each other leave one chain in pieces. This joins
 * a piece to the one that made the promise which it starts with, or which one of its bets was dealt from. `runs` are in
 * the order of time, and a joined session has the name of its first piece.
 */
export function joinedChains(runs: readonly Run[]): Groups {
  const sessions = new Groups();
  const recorded = runs.filter(({ under, isImported }) => under === undefined && !isImported);
  const promising = groupBy(recorded, ({ promise }) => promise?.hash);
  const begun = new Set<string>();
  for (const { session = '' } of runs) sessions.of(session);
  for (const { session = '', began, unpromised } of recorded) {
    const needs = [
      ...(begun.has(session) ? [] : [{ hash: session, since: 0 }]),
      ...(unpromised ? [unpromised] : []),
    ];
    begun.add(session);
    for (const { hash, since } of needs) {
      for (const { session: other = '', promise } of promising.get(hash) ?? []) {
        // A promise older than the tab's own would give the casino two seeds to choose from.
        const isLink =
          promise && promise.time >= since && Math.abs(promise.time - began.time) < LONGEST_PAUSE;
        if (isLink) sessions.join(other, session);
      }
    }
  }
  return sessions;
}
