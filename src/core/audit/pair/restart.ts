import { precedes } from '../../moment.ts';
import type { Hearing, Outcomes } from '../hearing.ts';
import type { Table } from './numbering.ts';
import { closedAsPromised, type Story } from './story.ts';

/**
 * The last bets that may be another pair's although they state a nonce: they name no hash, nothing after them
 * shows this pair in use, and the first of them breaks the count, as after a rotation elsewhere.
 */
export function betsAfterRestart(
  { ledger, claims }: Hearing,
  story: Story,
  { timeline, counts }: Table,
  { outcomes, firstNonce }: { outcomes: Outcomes; firstNonce: number },
): Set<number> {
  const { rounds } = timeline;
  const witness = closedAsPromised(story) ? story.closing : story.fresh.at(-1);
  const isWitnessed = (round: number): boolean =>
    claims.terms(round).hash !== undefined ||
    outcomes.state(round) === 'match' ||
    (!!witness && precedes(ledger.moment(round), witness));
  const isRotatedElsewhere = !!story.successor && !story.closing;

  const from = rounds.findLastIndex(isWitnessed) + 1;
  const count = counts.findLast(({ counter, after }) => counter !== undefined && after <= from);
  let shift = count?.counter === undefined ? Number.NaN : firstNonce + count.counter - count.after;
  for (let bet = count?.after ?? 0; bet < rounds.length; bet++) {
    const nonce = claims.nonce(timeline.round(bet));
    const [earliest, latest] = [timeline.earliest(bet), timeline.latest(bet)];
    // The nonce of the bet before, once more, is reuse unless a rotation elsewhere is known.
    const lowest = earliest + shift - (isRotatedElsewhere ? 0 : 1);
    if (bet >= from && (nonce < lowest || nonce > latest + shift)) return new Set(rounds.subarray(bet));
    if (earliest === latest && !Number.isNaN(nonce)) shift = nonce - bet;
  }
  return new Set();
}
