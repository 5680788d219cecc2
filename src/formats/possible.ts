import { type StatedRound, seedsOf, settingsOf } from '../core/check-round.ts';
import { diagnose } from '../core/diagnose.ts';
import { isCommonGame, resultText } from '../core/games/catalogue.ts';
import type { Params } from '../core/play.ts';
import type { GameRule, SiteRules } from '../core/rules.ts';
import { InputError, quote } from './input-error.ts';

function rangeOf(rule: GameRule, params: Params): string {
  const { draw } = rule.variants[0].spec(params);
  if (draw.kind === 'limbo') return ' Its results start at 1.';
  if (draw.kind === 'roll' || draw.kind === 'sliding-roll')
    return ` Its rolls go from 0 to ${((draw.range - 1) * (rule.shownTimes ?? 1)) / draw.divisor}.`;
  const board = rule.result === 'rows' ? undefined : rule.board(params);
  return board ? ` Its tiles go from ${board.first} to ${board.first + board.tiles - 1}.` : '';
}

/**
 * A result that no seeds give is a slip, or the wrong column, game or site, and its neighbours are then in doubt too.
 * One that a known slip explains, such as tiles counted from 1, is left for the report to name.
 */
export function refuseImpossible(rules: SiteRules, rule: GameRule, round: StatedRound): void {
  const { game, outcome, line } = round;
  if (!outcome || !rule.shows(outcome)) return;
  const params = settingsOf(round);
  if (rule.whyUnchecked?.(params, outcome) !== 'impossible-result') return;
  if (rule.problem(params) || !isCommonGame(game)) return;
  const seeds = seedsOf(rules, round);
  if (seeds && diagnose(rules, [{ seeds, play: { ...round, params } }], [])) return;
  throw new InputError(
    `${rules.name} ${game} has no such result as ${quote(resultText(game, outcome) ?? '')}.${rangeOf(rule, params)} Check the value, the game and the site.`,
    line,
  );
}
