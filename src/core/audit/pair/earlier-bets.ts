import { type AuditContext, roundRef } from '../context.ts';
import type { Numbering, PairRounds } from './numbering.ts';

/** A new bet that fits a nonce which was spent before it was sent is an earlier one, which we did not see placed. */
export function reportEarlierBets(
  context: AuditContext,
  pairRounds: PairRounds,
  { roundStates, firstNonce }: Numbering,
): void {
  const { merged, findings, isListed } = context;
  const { timeline, counts, checker } = pairRounds;
  if (!isListed || findings.has('nonce-reused')) return;
  const fromReplies = counts.filter(({ isScreen }) => !isScreen);
  let [spent, passed, read] = [-1, 0, 0];
  let clientSeed: string | undefined;
  timeline.rounds.forEach((round, bet) => {
    const nonce = merged.nonce(round);
    if (Number.isNaN(nonce) || roundStates.state(round) !== 'match') return;
    const sent = timeline.earliest(bet);
    for (; passed < sent; passed++) {
      const other = timeline.round(passed);
      if (roundStates.state(other) === 'match') spent = Math.max(spent, roundStates.nonce(other));
    }
    // A count may be off by one where the first nonce is not known.
    for (let count = fromReplies[read]; count && count.after <= sent; count = fromReplies[++read])
      spent = Math.max(spent, firstNonce + (count.counter ?? 0) - 2);
    const [used] = checker.clientSeeds(round);
    clientSeed ??= used;
    if (nonce > spent || used !== clientSeed) return;
    roundStates.set(round, 'bet-unaccounted');
    findings.add('bet-unaccounted', { game: merged.terms(round).game, answer: 'earlier-bet' }, [
      roundRef(context, round),
    ]);
  });
}
