import { type GameReturn, type ReturnSpan, roundedSpan } from '../../returns/report.ts';
import { returnOfBet } from '../../returns/tally.ts';
import type { SiteRules } from '../../rules.ts';
import type { AuditedRound } from '../report.ts';

/**
 * The return of one round of a game that was played so many `times`. The audit saw the other bets too, so a figure
 * outside its own is left out: a lost dice bet, say, has only the rule's price and not the one that its wins showed.
 */
export function returnOfRound(
  rules: SiteRules | undefined,
  round: AuditedRound['round'],
  known: GameReturn,
  times: number | undefined,
): ReturnSpan | undefined {
  if (known.lowest === known.highest && known.bets === times) return roundedSpan(known);
  const { quote } = round;
  const bet = { ...round, ...quote, params: { ...round.params, ...quote?.params } };
  const span = returnOfBet(rules, bet, known);
  return span && span.lowest >= known.lowest && span.highest <= known.highest ? span : undefined;
}
