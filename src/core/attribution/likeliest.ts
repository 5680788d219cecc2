/**
 * The likeliest pair for each bet, given that an account never returns to a pair (Viterbi's method). A tie goes to
 * the earlier pair.
 */
export function likeliestPairs(
  bets: number,
  pairs: number,
  /** The logarithm of the odds that a pair dealt a bet, and that the pair changed just before a bet or did not. */
  score: (bet: number, pair: number) => number,
  step: (bet: number, from: number, to: number) => number,
): Uint8Array {
  const cameFrom = new Uint8Array(bets * pairs);
  let best = Array.from({ length: pairs }, (_, pair): number => (pair === 0 ? 0 : Number.NEGATIVE_INFINITY));
  for (let bet = 0; bet < bets; bet++) {
    const before = best;
    best = before.map((_, pair) => {
      let top = Number.NEGATIVE_INFINITY;
      for (let from = pair; from >= 0; from--) {
        const total = (before[from] ?? 0) + step(bet, from, pair);
        if (total < top) continue;
        top = total;
        cameFrom[bet * pairs + pair] = from;
      }
      return top + score(bet, pair);
    });
  }
  const path = new Uint8Array(bets);
  for (let bet = bets - 1, pair = best.indexOf(Math.max(...best)); bet >= 0; bet--) {
    path[bet] = pair;
    pair = cameFrom[bet * pairs + pair] ?? 0;
  }
  return path;
}
