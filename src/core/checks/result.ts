import { isHashChainGame } from '../games/catalogue.ts';
import type { Outcome, Params } from '../play.ts';
import type { Dealt, GameRule, Method, Seeds, SiteRules } from '../rules.ts';
import type { UncheckedReason } from '../unchecked.ts';

const NONE: readonly Outcome[] = [];

let last: { rules?: SiteRules; game?: string; rule?: GameRule } = {};

export function ruleOf(rules: SiteRules | undefined, game: string): GameRule | undefined {
  // Each round asks several times, and most are of the game before.
  if (rules !== last.rules || game !== last.game)
    last = { rules, game, rule: rules && Object.hasOwn(rules.games, game) ? rules.games[game] : undefined };
  return last.rule;
}

/** How many nonces a bet takes. One whose settings were not seen takes at least one. */
export const noncesTaken = (rule: GameRule | undefined, params: Params): number =>
  rule?.noncesTaken && !rule.problem(params) ? (rule.noncesTaken(params) ?? 1) : 1;

/** Why no round of this game can be dealt again from the player's seeds, whatever they are. */
export function whyNoRule(
  rules: SiteRules | undefined,
  game: string,
): 'unknown-site' | 'hash-chain' | 'unknown-game' | undefined {
  if (!rules) return 'unknown-site';
  const rule = ruleOf(rules, game);
  if (rule) return rule.crash && 'hash-chain';
  return isHashChainGame(game) ? 'hash-chain' : 'unknown-game';
}

export interface ResultCheck {
  /** `unknown-settings`: the seed must be hex and is not. */
  state: 'match' | 'mismatch' | UncheckedReason;
  /** The variant that fits, or else the site's current method. */
  method: Method;
  dealt: Dealt;
}

const allFit = (
  rule: GameRule,
  method: Method,
  seeds: Seeds,
  params: Params,
  sightings: readonly Outcome[],
) =>
  sightings.every(
    (shown) => !rule.shows(shown) || rule.fits(method.deal(seeds, params, shown), shown, params),
  );

/** Deals a round again by each variant until one fits. `others` are earlier sightings, which must fit too. */
export function findFit(
  rule: GameRule,
  seeds: Seeds,
  params: Params,
  shown: Outcome,
  others = NONE,
): ResultCheck | undefined {
  for (const method of rule.variants) {
    const dealt = method.deal(seeds, params, shown);
    if (!rule.fits(dealt, shown, params)) continue;
    if (others.length === 0 || allFit(rule, method, seeds, params, others))
      return { state: 'match', method, dealt };
  }
  return undefined;
}

/** The same, and says why none fits. A search through many nonces has no use for that. */
export function checkResult(
  rule: GameRule,
  seeds: Seeds,
  params: Params,
  shown: Outcome,
  others = NONE,
): ResultCheck {
  const fit = findFit(rule, seeds, params, shown, others);
  if (fit) return fit;
  const current = rule.variants[0].deal(seeds, params, shown);
  const failure = rule.shows(shown)
    ? (rule.whyUnchecked?.(params, shown, current) ?? 'mismatch')
    : 'outcome-not-seen';
  const state = current[rule.result] === undefined ? 'unknown-settings' : failure;
  return { state, method: rule.variants[0], dealt: current };
}

/**
 * Whether all that is wrong is the size of a prize that we only guess, such as 1.4 where our snakes board has 1.2.
 * A win shown as a loss, or a loss as a win, needs no pay table. A dart just beside an unconfirmed border may have
 * the prize of its other side.
 */
export function restsOnGuessedPrize(rule: GameRule, params: Params, shown: Outcome, dealt: Dealt): boolean {
  const { multiplier, ...result } = shown;
  if (!multiplier) return false;
  const isGuessed = rule.payout?.basis === 'guess' && Boolean(rule.payout.multiplier(params, dealt));
  const isAcrossBorder = rule.guessedReading?.prizesNear?.(params, dealt).includes(multiplier) ?? false;
  return (isGuessed || isAcrossBorder) && (!rule.shows(result) || rule.fits(dealt, result, params));
}
