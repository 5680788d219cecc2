import { resultText } from '../core/games/catalogue.ts';
import { printedRoll } from '../core/games/dice.ts';
import type { Outcome } from '../core/play.ts';
import { SITE_RULES } from '../sites/rules.ts';

/** A result as its site prints it, in text that the verifier reads back: 72.10, or at DuckDice 7210. */
export function printedResult(
  { site, game }: { site: string; game: string },
  outcome: Outcome = {},
): string | undefined {
  const rule = SITE_RULES[site]?.games[game];
  const draw = rule?.variants[0].spec({}).draw;
  const { roll, result } = outcome;
  if (roll !== undefined && rule?.shownTimes) return String(Number((roll * rule.shownTimes).toFixed(6)));
  if (roll !== undefined && (draw?.kind === 'roll' || draw?.kind === 'sliding-roll'))
    return printedRoll(roll, draw);
  if (result !== undefined && Number(result.toFixed(2)) === result) return result.toFixed(2);
  return resultText(game, outcome);
}
