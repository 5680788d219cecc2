import { type Entry, FRESH_FOR } from '../../moment.ts';
import type { Hearing } from '../hearing.ts';
import { COUNTED } from '../ledger.ts';

/** How many bets may still be unanswered when a later one's reply comes. */
const IN_FLIGHT = 16;

/**
 * The last time that the pair was seen in use: a reading, a bet under its hash, or bets since then that carry
 * its count on without a pause. It is 0 once a nonce has come twice, as after a rotation elsewhere.
 */
export function lastInUse(
  { hash, isListed, ledger, claims, rounds }: Hearing,
  reading?: Entry<'pair'>,
): number {
  const readAt = reading?.time ?? 0;
  if (isListed) return readAt;
  const overtaken = new Set<number>();
  let last = readAt;
  let next = reading?.item.counter ?? Number.NaN;
  // The highest nonce that need never come: a count does not say whether the site starts at 0 or 1.
  let spare = reading?.item.counter ?? -1;
  let awaited = 0;
  let isBroken = false;
  for (const round of rounds) {
    if (!ledger.has(round, COUNTED)) continue;
    const time = ledger.time.get(round);
    const nonce = claims.nonce(round);
    const isNamed = claims.terms(round).hash === hash;
    if (isNamed || time - ledger.took.get(round) <= readAt) {
      if (nonce >= next || Number.isNaN(next)) next = nonce + 1;
      if (!isNamed) continue;
      last = Math.max(last, time, readAt);
      isBroken = false;
      awaited = 0;
      if (overtaken.size > 0) overtaken.clear();
    } else if (!Number.isNaN(nonce)) {
      if (Number.isNaN(next)) [next, spare] = [Math.max(0, nonce - IN_FLIGHT), nonce];
      if (overtaken.delete(nonce)) awaited -= Number(nonce > spare);
      else if (nonce < next) last = 0;
      for (; next < nonce && overtaken.size < 2 * IN_FLIGHT; next++) {
        overtaken.add(next);
        awaited += Number(next > spare);
      }
      isBroken ||= next < nonce || time - last > FRESH_FOR;
      next = Math.max(next, nonce + 1);
      if (!isBroken && awaited === 0) last = time;
    }
  }
  return last;
}
