import type { Moment } from '../../moment.ts';
import type { Ref } from '../../verdict.ts';
import type { AuditContext } from '../context.ts';
import type { Count } from '../nonces/anchors.ts';
import { lastOffset } from '../nonces/constraints.ts';
import type { Timeline } from '../timeline.ts';
import type { PairHistory } from './history.ts';

export function countsOf(
  { columns }: AuditContext,
  { readings, opening }: PairHistory,
  timeline: Timeline,
): Count[] {
  // A count from before the player deleted the session's bets would make a gap of them.
  const deleted = columns.observations('gap').findLast(({ item }) => item.reason === 'deleted')?.time ?? -1;
  const count = (timed: Moment & Ref, isScreen: boolean, counter?: number): Count => ({
    counter,
    before: timeline.before(timed),
    after: timeline.after(timed),
    isScreen,
    time: timed.time,
    ref: { position: timed.position },
  });
  const counts = readings.map((timed) =>
    count(timed, timed.item.source === 'markup', timed.time > deleted ? timed.item.counter : undefined),
  );
  return opening?.item.hash ? [count(opening, opening.item.source === 'markup', 0), ...counts] : counts;
}

/**
 * Two replies whose counts differ by exactly the bets between them leave no room for a skipped nonce. With counts 10
 * and 13 around three bets, a later look-up that gives one of them nonce 20 is not believed.
 */
export function dropImpossibleNonces(
  { columns, merged, rules }: AuditContext,
  { counts, timeline }: { counts: Count[]; timeline: Timeline },
): void {
  if (merged.details.size === 0) return;
  const firstNonce = Math.max(...(rules?.firstNonces ?? [1]));
  const exact = counts.flatMap(({ counter, before, after, isScreen }) =>
    counter === undefined || isScreen || before !== after
      ? []
      : { bet: before, shift: counter - timeline.offset(before) },
  );
  exact.forEach(({ bet: end, shift }, index) => {
    const start = exact[index - 1];
    if (start?.shift !== shift) return;
    for (let bet = start.bet; bet < end; bet++) {
      const round = timeline.round(bet);
      const highest = firstNonce + shift + lastOffset(timeline, bet);
      if (Number.isNaN(columns.nonce.get(round)) && merged.nonce(round) > highest) merged.dropNonce(round);
    }
  });
}
