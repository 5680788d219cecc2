import { groupBy } from '../group-by.ts';
import { LONGEST_PAUSE } from '../journal/chains.ts';
import { hashInName } from '../journal/names.ts';
import type { Run } from '../journal/parts.ts';
import { mayBeOneAccount } from '../observation.ts';
import { Groups } from './groups.ts';

/**
 * Where each bet has its own seed, each tab's chain is followed alone. This joins a piece to the one that made the
 * promise which it starts with, or which one of its bets was dealt from. Two accounts share no promise, so they stay
 * apart. `runs` are in the order of time, and a joined session has the name of its first piece.
 */
export function joinedChains(runs: readonly Run[]): Groups {
  const sessions = new Groups();
  const recorded = runs.filter(({ isImported }) => !isImported).sort((a, b) => a.began.time - b.began.time);
  const promising = groupBy(recorded, ({ promise }) => promise?.hash);
  const begun = new Set<string>();
  const latest = new Map<string | undefined, Run>();
  for (const { session = '' } of recorded) sessions.of(session);
  for (const run of recorded) {
    const { session = '', recorder, scope, account, began, unpromised, under } = run;
    const [isFirst, before] = [!begun.has(session), latest.get(scope)];
    begun.add(session);
    latest.set(scope, run);
    // An older log has said where its sessions end.
    if (under !== undefined) continue;
    for (const { hash, since } of [
      ...(isFirst ? [{ hash: session, since: 0 }] : []),
      ...(unpromised ? [unpromised] : []),
    ]) {
      for (const { session: other = '', promise } of promising.get(hash) ?? []) {
        // A promise older than the tab's own would give the casino two seeds to choose from.
        const isLink =
          promise && promise.time >= since && Math.abs(promise.time - began.time) < LONGEST_PAUSE;
        if (isLink) sessions.join(other, session);
      }
    }
    // A new tab that has shown no hash, or that shows the next one after another's last bet, carries on from that.
    const follows =
      isFirst && before && before.recorder !== recorder && (before.isSpent || !hashInName(session));
    const isSameAccount = mayBeOneAccount(before?.account, account);
    if (follows && isSameAccount && began.time - before.ended.time < LONGEST_PAUSE)
      sessions.join(before.session ?? '', session);
  }
  return sessions;
}
