import type { AuditContext } from '../context.ts';
import type { PairRounds } from './numbering.ts';

/**
 * The first bet, from `from` on, whose stated nonce does not carry the pair's count on, or the number of bets if all
 * do. A nonce may fall short by `repeat`.
 */
export function countEnd(
  { merged }: AuditContext,
  { timeline, counts }: PairRounds,
  firstNonce: number,
  from: number,
  repeat: number,
): number {
  const { rounds } = timeline;
  const count = counts.findLast(({ counter, after }) => counter !== undefined && after <= from);
  let shift = count?.counter === undefined ? Number.NaN : firstNonce + count.counter - count.after;
  for (let bet = count?.after ?? 0; bet < rounds.length; bet++) {
    const nonce = merged.nonce(timeline.round(bet));
    const earliest = timeline.earliest(bet);
    const latest = timeline.latest(bet);
    if (bet >= from && (nonce < earliest + shift - repeat || nonce > latest + shift)) return bet;
    if (earliest === latest && !Number.isNaN(nonce)) shift = nonce - bet;
  }
  return rounds.length;
}
