import type { Hearing } from '../hearing.ts';
import { COUNTED, IMPORTED } from '../ledger.ts';
import { findGaps } from './gaps.ts';
import type { Numbering, Table } from './numbering.ts';

const MAX_TRIES = 50;
/** A fit counts while all its tries together would give it by luck less often than this. */
const MAX_LUCK = 0.05;

/** The rounds that we saw go on but not begin, and whose nonce the site did not state. */
export function resumedRounds({ ledger, claims }: Hearing, { rounds }: Table): Uint32Array {
  return rounds.filter(
    (round) => !ledger.has(round, COUNTED | IMPORTED) && Number.isNaN(claims.nonce(round)),
  );
}

/**
 * Gives a resumed round the missing nonce that it fits, such as the one that a lost reply took. It began
 * unseen, so one that fits none stays undecided.
 */
export function placeResumedRounds(hearing: Hearing, table: Table, numbering: Numbering): void {
  const { dealer, serverSeed, timeline, counts } = table;
  const { outcomes, firstNonce } = numbering;
  const resumed = serverSeed === undefined ? [] : resumedRounds(hearing, table);
  if (serverSeed === undefined || resumed.length === 0) return;
  const { holes } = findGaps(hearing, table, numbering);
  const taken = new Set<number>();
  // The last bet before the first count may be a round that another device left open.
  const counted = counts.find(({ counter }) => counter !== undefined)?.counter;
  const earlier = counted ? [firstNonce + counted - 1] : [];
  for (const round of resumed) {
    const luck = dealer.luck(round);
    if (typeof luck === 'string') continue;
    const placed = timeline.after(hearing.ledger.moment(round));
    const missing = holes
      .filter(({ nextBet }) => nextBet <= placed)
      .slice(-MAX_TRIES)
      .flatMap(({ nonce, length }) =>
        Array.from({ length: Math.min(length, MAX_TRIES) }, (_, back) => nonce + length - 1 - back).reverse(),
      );
    const tries = (missing.length > 0 ? missing : earlier)
      .filter((nonce) => !taken.has(nonce))
      .slice(-MAX_TRIES);
    if (tries.length > 1 && tries.length * luck > MAX_LUCK) continue;
    const nonce = tries.findLast((one) => dealer.fits(round, serverSeed, one));
    if (nonce === undefined) continue;
    taken.add(nonce);
    outcomes.nonces.set(round, nonce);
    outcomes.set(round, 'match');
  }
  if (taken.size === 0 || findGaps(hearing, table, numbering).missing > 0) return;
  // No nonce is missing any more, so a fit beside the resumed round need not be beyond luck.
  for (const round of timeline.rounds) {
    const nonce = outcomes.nonce(round);
    const isFree = outcomes.state(round) === 'nonce-undecidable' && nonce >= 0 && !taken.has(nonce);
    if (isFree && dealer.fits(round, serverSeed, nonce)) outcomes.set(round, 'match');
  }
}
