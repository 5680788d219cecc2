import type { AuditContext } from '../context.ts';
import { COUNTED, IMPORTED } from '../round-columns.ts';
import { findGaps } from './gaps.ts';
import type { Numbering, PairRounds } from './numbering.ts';

const MAX_TRIES = 50;
/** A fit counts while all its tries together would give it by luck less often than this. */
const MAX_FALSE_FIT_CHANCE = 0.05;

/** The rounds that we saw go on but not begin, and whose nonce the site did not state. */
export function resumedRounds({ columns, merged }: AuditContext, { rounds }: PairRounds): Uint32Array {
  return rounds.filter(
    (round) => !columns.has(round, COUNTED | IMPORTED) && Number.isNaN(merged.nonce(round)),
  );
}

/**
 * Gives a resumed round the missing nonce that it fits, such as the one that a lost reply took. It began
 * unseen, so one that fits none stays undecided.
 */
export function assignResumedNonces(
  context: AuditContext,
  pairRounds: PairRounds,
  numbering: Numbering,
): void {
  const { checker, serverSeed, timeline, counts } = pairRounds;
  const { roundStates, firstNonce } = numbering;
  const resumed = serverSeed === undefined ? [] : resumedRounds(context, pairRounds);
  if (serverSeed === undefined || resumed.length === 0) return;
  const { holes } = findGaps(context, pairRounds, numbering);
  const taken = new Set<number>();
  // The last bet before the first count may be a round that another device left open.
  const counted = counts.find(({ counter }) => counter !== undefined)?.counter;
  const earlier = counted ? [firstNonce + counted - 1] : [];
  for (const round of resumed) {
    const falseFitChance = checker.falseFitChance(round);
    if (typeof falseFitChance === 'string') continue;
    const placed = timeline.after(context.columns.moment(round));
    const missing = holes
      .filter(({ nextBet }) => nextBet <= placed)
      .slice(-MAX_TRIES)
      .flatMap(({ nonce, length }) =>
        Array.from({ length: Math.min(length, MAX_TRIES) }, (_, back) => nonce + length - 1 - back).reverse(),
      );
    const tries = (missing.length > 0 ? missing : earlier)
      .filter((nonce) => !taken.has(nonce))
      .slice(-MAX_TRIES);
    if (tries.length > 1 && tries.length * falseFitChance > MAX_FALSE_FIT_CHANCE) continue;
    const nonce = tries.findLast((one) => checker.fits(round, serverSeed, one));
    if (nonce === undefined) continue;
    taken.add(nonce);
    roundStates.nonces.set(round, nonce);
    roundStates.set(round, 'match');
  }
  if (taken.size === 0 || findGaps(context, pairRounds, numbering).missing > 0) return;
  // No nonce is missing any more, so a fit beside the resumed round need not be beyond luck.
  for (const round of timeline.rounds) {
    const nonce = roundStates.nonce(round);
    const isFree = roundStates.state(round) === 'nonce-undecidable' && nonce >= 0 && !taken.has(nonce);
    if (isFree && checker.fits(round, serverSeed, nonce)) roundStates.set(round, 'match');
  }
}
