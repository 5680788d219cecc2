import { type AuditContext, roundRef } from '../context.ts';
import type { Certainty } from './certainty.ts';
import type { Numbering, PairRounds } from './numbering.ts';

/** How far back a game that we cannot check may explain why two bets seem to share a nonce. */
const UNCHECKED_REACH = 50;

export function reportReusedNonces(
  context: AuditContext,
  { timeline, checker }: PairRounds,
  { roundStates }: Numbering,
  certainty: Certainty,
): void {
  const { merged, findings } = context;
  let last = -1;
  const lastNonceOf = (round: number): number =>
    roundStates.nonce(round) + (checker.noncesOf?.(round) ?? 1) - 1;
  const isRising = (round: number): boolean => {
    const before = last;
    last = lastNonceOf(round);
    return roundStates.nonce(round) > before;
  };
  if (timeline.rounds.every(isRising)) return;
  const isStated = (round: number): boolean => !Number.isNaN(merged.nonce(round));
  const isSure = (round: number, bet: number): boolean =>
    certainty.nonce(bet) && (isStated(round) || roundStates.state(round) === 'match');
  const sure = timeline.rounds.filter(isSure);
  const sortedBy = (nonceOf: (round: number) => number) =>
    new Float64Array(sure.length).map((_, index) => nonceOf(sure[index] ?? 0)).sort();
  const [firsts, lasts] = [sortedBy((round) => roundStates.nonce(round)), sortedBy(lastNonceOf)];
  // Two bets overlap just where one begins before those that began earlier have all ended.
  const repeated = new Set(firsts.filter((nonce, index) => nonce <= (lasts[index - 1] ?? Number.NaN)));
  if (repeated.size === 0) return;

  const holders = new Map<string, number>();
  let lastUnchecked = Number.NEGATIVE_INFINITY;
  timeline.rounds.forEach((round, bet) => {
    let nonce = lastNonceOf(round);
    while (nonce > roundStates.nonce(round) && !repeated.has(nonce)) nonce--;
    if (typeof checker.falseFitChance(round) === 'string' && !isStated(round)) lastUnchecked = bet;
    if (!repeated.has(nonce) || !isSure(round, bet)) return;
    // A new client seed may start the count again, and only a fit shows which seed a round had.
    if (checker.clientSeeds(round).length > 1 && roundStates.state(round) !== 'match' && !context.isListed)
      return;
    const key = `${nonce}:${checker.variantsUsed.get(round)?.clientSeed ?? checker.clientSeeds(round)[0]}`;
    const holder = holders.get(key);
    holders.set(key, round);
    if (holder === undefined) return;
    if ((isStated(round) && isStated(holder)) || bet - lastUnchecked > UNCHECKED_REACH) {
      findings.add('nonce-reused', { nonce }, [roundRef(context, holder), roundRef(context, round)]);
    }
  });
}

/**
 * A new bet that fits a nonce which was spent before it was sent is an earlier one, which we did not see placed. The
 * count stands at 20, and the next bet is answered with the result and nonce of bet 12.
 */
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
