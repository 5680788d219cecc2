import { type Hearing, roundRef } from '../hearing.ts';
import type { Numbering, Table } from './numbering.ts';

/** A new bet that fits a nonce which was spent before it was sent is an earlier one, which we did not see placed. */
export function reportEarlierBets(hearing: Hearing, table: Table, { outcomes, firstNonce }: Numbering): void {
  const { claims, findings, isListed } = hearing;
  const { timeline, counts, dealer } = table;
  if (!isListed || findings.has('nonce-reused')) return;
  const fromReplies = counts.filter(({ isScreen }) => !isScreen);
  let [spent, passed, read] = [-1, 0, 0];
  let clientSeed: string | undefined;
  timeline.rounds.forEach((round, bet) => {
    const nonce = claims.nonce(round);
    if (Number.isNaN(nonce) || outcomes.state(round) !== 'match') return;
    const sent = timeline.earliest(bet);
    for (; passed < sent; passed++) {
      const other = timeline.round(passed);
      if (outcomes.state(other) === 'match') spent = Math.max(spent, outcomes.nonce(other));
    }
    // A count may be off by one where the first nonce is not known.
    for (let count = fromReplies[read]; count && count.after <= sent; count = fromReplies[++read])
      spent = Math.max(spent, firstNonce + (count.counter ?? 0) - 2);
    const [used] = dealer.clientSeeds(round);
    clientSeed ??= used;
    if (nonce > spent || used !== clientSeed) return;
    outcomes.set(round, 'bet-unaccounted');
    findings.add('bet-unaccounted', { game: claims.terms(round).game, answer: 'earlier-bet' }, [
      roundRef(hearing, round),
    ]);
  });
}
