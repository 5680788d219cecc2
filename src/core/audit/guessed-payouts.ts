import type { Hearing, Ruling } from './hearing.ts';
import type { RoundChecks } from './round-checks.ts';

/**
 * Where a site's fields are read by guesswork: the wins that were paid nothing, and those whose payout was left out.
 * It waits for the end of the file, because the method says where the result lies.
 */
export function unpaidWins(
  { claims, isListed }: Hearing,
  { rounds, dealer }: Ruling,
  checks: RoundChecks,
): Map<number, 'nothing' | 'unstated'> {
  const games = new Map<string, { unpaid: number[]; wins: number; losses: number; stated: number }>();
  for (const round of rounds) {
    const payment = checks.payment(round);
    if (!payment) continue;
    const { game, params } = claims.terms(round);
    const outcome = claims.outcome(round);
    const won = outcome && dealer.rule(round)?.wins?.(params, outcome);
    const seen = games.get(game) ?? { unpaid: [], wins: 0, losses: 0, stated: 0 };
    games.set(game, seen);
    if (payment !== 'unstated') seen.stated++;
    if (won && payment !== 'something') seen.unpaid.push(round);
    if (won !== undefined && payment === 'something') seen[won ? 'wins' : 'losses']++;
  }
  const found = new Map<number, 'nothing' | 'unstated'>();
  for (const { unpaid, wins, losses, stated } of games.values()) {
    // A site that pays only what we take for losses has its "over" where we read "under".
    const isMisread = wins === 0 && losses > 0;
    // An unlisted site may never say what it pays, or not under a name that we know.
    if (isMisread || (stated === 0 && !isListed)) continue;
    for (const round of unpaid)
      found.set(round, checks.payment(round) === 'nothing' ? 'nothing' : 'unstated');
  }
  return found;
}
