import type { Hearing } from '../hearing.ts';
import type { Table } from './numbering.ts';

/**
 * The first bet, from `from` on, whose stated nonce breaks the pair's count, or the number of bets if none
 * does. `slack` is by how much a nonce may fall short or jump ahead and still belong.
 */
export function firstBreak(
  { claims }: Hearing,
  { timeline, counts }: Table,
  firstNonce: number,
  from: number,
  slack: { fall: number; jump: number },
): number {
  const { rounds } = timeline;
  const count = counts.findLast(({ counter, after }) => counter !== undefined && after <= from);
  let shift = count?.counter === undefined ? Number.NaN : firstNonce + count.counter - count.after;
  for (let bet = count?.after ?? 0; bet < rounds.length; bet++) {
    const nonce = claims.nonce(timeline.round(bet));
    const earliest = timeline.earliest(bet);
    const latest = timeline.latest(bet);
    const isOff = nonce < earliest + shift - slack.fall || nonce > latest + shift + slack.jump;
    if (bet >= from && isOff) return bet;
    if (earliest === latest && !Number.isNaN(nonce)) shift = nonce - bet;
  }
  return rounds.length;
}
