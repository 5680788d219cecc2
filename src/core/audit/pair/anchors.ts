import type { Moment } from '../../moment.ts';
import type { Ref } from '../../verdict.ts';
import type { Claims } from '../claims.ts';
import type { Hearing } from '../hearing.ts';
import type { Anchor } from '../nonces/place.ts';
import type { Timeline } from '../timeline.ts';
import type { Story } from './story.ts';

/** The site's word on how many bets the pair has had, and which of ours it can include. */
export interface Count {
  counter?: number;
  before: number;
  after: number;
  /** A screen may be stale, so its count can be too low. */
  isScreen: boolean;
  time: number;
  ref: Ref;
}

export interface SourcedAnchor extends Anchor {
  count?: Count;
}

export function countsOf({ ledger }: Hearing, { readings, opening }: Story, timeline: Timeline): Count[] {
  // A count from before the player deleted the session's bets would make a gap of them.
  const deleted = ledger.entries('gap').findLast(({ item }) => item.reason === 'deleted')?.time ?? -1;
  const count = (entry: Moment & Ref, isScreen: boolean, counter?: number): Count => ({
    counter,
    before: timeline.before(entry),
    after: timeline.after(entry),
    isScreen,
    time: entry.time,
    ref: { position: entry.position },
  });
  const counts = readings.map((entry) =>
    count(entry, entry.item.source === 'markup', entry.time > deleted ? entry.item.counter : undefined),
  );
  return opening?.item.hash ? [count(opening, opening.item.source === 'markup', 0), ...counts] : counts;
}

/**
 * Two replies whose counts differ by exactly the bets between them leave no room for a skipped nonce, so a
 * later look-up cannot claim one.
 */
export function dropImpossibleNonces(
  { ledger, claims, rules }: Hearing,
  { counts, timeline }: { counts: Count[]; timeline: Timeline },
): void {
  if (claims.details.size === 0) return;
  const firstNonce = Math.max(...(rules?.firstNonces ?? [1]));
  const exact = counts.flatMap(({ counter, before, after, isScreen }) =>
    counter === undefined || isScreen || before !== after ? [] : { bet: before, shift: counter - before },
  );
  exact.forEach(({ bet: end, shift }, index) => {
    const start = exact[index - 1];
    if (start?.shift !== shift) return;
    for (let bet = start.bet; bet < end; bet++) {
      const round = timeline.round(bet);
      const highest = firstNonce + shift + timeline.latest(bet);
      if (Number.isNaN(ledger.nonce.get(round)) && claims.nonce(round) > highest) claims.dropNonce(round);
    }
  });
}

export function* anchorsOf(
  { counts, timeline, claims }: { counts: Count[]; timeline: Timeline; claims: Claims },
  firstNonce: number,
  trustsScreen: boolean,
): Generator<SourcedAnchor> {
  for (const count of counts) {
    const { before, after, counter } = count;
    const isExact = counter !== undefined && (trustsScreen || !count.isScreen || before === 0);
    const next = firstNonce + (counter ?? 0);
    yield {
      before,
      after,
      least: next - after,
      most: isExact ? next - before : Number.POSITIVE_INFINITY,
      count,
    };
  }
  // A generator's own loop is slow in Firefox, and most bets state no nonce.
  const nextStated = (from: number): number => {
    let bet = from;
    while (bet < timeline.rounds.length && Number.isNaN(claims.nonce(timeline.round(bet)))) bet++;
    return bet;
  };
  for (let bet = nextStated(0); bet < timeline.rounds.length; bet = nextStated(bet + 1)) {
    const nonce = claims.nonce(timeline.round(bet));
    const [earliest, latest] = [timeline.earliest(bet), timeline.latest(bet)];
    if (earliest === latest) yield { before: bet + 1, after: bet, least: nonce - bet, most: nonce - bet };
    else yield { before: earliest, after: latest + 1, least: nonce - latest, most: nonce - earliest };
  }
}
