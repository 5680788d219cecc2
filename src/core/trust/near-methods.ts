// Honest sites deal some bets a little differently from those that a method was found on. Such a near method excuses a
// failing round only if it also gives every other round at the same table, so a casino cannot choose round by round.
import { BUSTS } from '../method-search/complete.ts';
import type { Outcome, Params } from '../play.ts';
import { numberAt, type Values } from '../result-fields.ts';
import type { GameRule, Seeds } from '../rules.ts';
import { ROULETTE_DRAWS } from '../schemes/candidates.ts';
import { ruleFromSpec } from '../schemes/method-choice.ts';
import type { Draw } from '../schemes/spec.ts';

export interface Played {
  seeds: Seeds;
  params: Params;
  outcome: Outcome;
}

/** Whether it gives the result that was shown. */
export type NearMethod = (played: Played) => boolean;

const EDGES = Array.from({ length: 11 }, (_, halves) => halves / 2);

/** Names what the player chose that may bring a near method. */
export const tableOf = (game: string, { condition }: Params, values: Values = {}): string =>
  [numberAt(values, '$mode'), numberAt(values, '$table'), game === 'dice' ? condition : undefined].join();

const gives =
  (rule: GameRule): NearMethod =>
  ({ seeds, params, outcome }) =>
    rule.fits(rule.variants[0].deal(seeds, params, outcome), outcome, params);

function nearDraws(game: string, draw: Draw): readonly Draw[] {
  if (game === 'roulette') return ROULETTE_DRAWS;
  if (draw.kind !== 'limbo') return [];
  const busts = game === 'solo-crash' && !draw.bust ? BUSTS : [];
  return [...EDGES.map((edge) => ({ ...draw, edge })), ...busts.map((bust) => ({ ...draw, bust }))];
}

/** A roll counted from the top, another roulette wheel, another edge, or a rule that ends some crashes at once. */
export function nearMethodsOf(game: string, rule: GameRule, params: Params): NearMethod[] {
  const spec = rule.variants[0].spec(params);
  if (spec.draw.kind === 'roll') {
    const { range, divisor } = spec.draw;
    // Of 10,000 rolls, 30.00 is shown as 69.99 or as 70.00.
    return [range - 1, range, range + 1].map((top) => (played) => {
      const roll = top / divisor - (played.outcome.roll ?? Number.NaN);
      return played.params.condition !== undefined && gives(rule)({ ...played, outcome: { roll } });
    });
  }
  return nearDraws(game, spec.draw).flatMap((draw) => {
    const near = ruleFromSpec(game, { ...spec, draw });
    return near ? gives(near) : [];
  });
}
