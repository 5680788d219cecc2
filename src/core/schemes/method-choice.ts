import * as v from 'valibot';
import { GAMES } from '../games/catalogue.ts';
import { gameRule } from '../games/game-rule.ts';
import { ResultFieldsSchema } from '../result-fields.ts';
import type { GameRule, SiteRules } from '../rules.ts';
import { siteRules } from '../site-rules.ts';
import { UNLISTED_COMMITMENTS } from './commitment.ts';
import { withNearIdenticalMethods } from './near-identical.ts';
import { type MethodSpec, MethodSpecSchema } from './spec.ts';
import { isWorkable } from './workable.ts';

const GameMethodsSchema = v.pipe(
  v.record(v.picklist([...GAMES.keys()]), MethodSpecSchema),
  v.check(
    (games) => Object.entries(games).every(([game, spec]) => isWorkable(game, spec)),
    'The parts of this method do not go together',
  ),
);

const NamesSchema = v.pipe(v.array(v.pipe(v.string(), v.maxLength(64))), v.maxLength(128));

/** The method that was found or chosen for an unlisted site. It is data, never code. */
export const MethodChoiceSchema = v.object({
  /** The player states that the site publishes the methods of all these games, which makes them confirmed. */
  published: v.boolean(),
  /** The same, of single games. */
  publishedGames: v.optional(NamesSchema),
  /** The recorded games whose method was applied by itself, and those whose method the player has dropped. */
  found: v.optional(NamesSchema),
  dropped: v.optional(NamesSchema),
  /** The id of a reference scheme or listed site whose games this site deals in the same way. */
  like: v.optional(v.pipe(v.string(), v.maxLength(64))),
  /** Methods built from the shared parts. They take the place of those of `like`. */
  games: v.optional(GameMethodsSchema),
  /** If absent, the session as a whole decides. */
  firstNonce: v.optional(v.picklist([0, 1])),
  /** If absent, that of `like`, or else `pair`. */
  seeding: v.optional(v.picklist(['pair', 'per-bet'])),
  /** Where the results lie in the site's replies. */
  results: v.optional(ResultFieldsSchema),
});

export type MethodChoice = v.InferOutput<typeof MethodChoiceSchema>;

export const isPublished = ({ published, publishedGames }: MethodChoice, game: string): boolean =>
  published || publishedGames?.includes(game) === true;

/** The rule that deals one game by one method. Undefined if the parts do not go together. */
export function ruleFromSpec(name: string, spec: MethodSpec, confirmed = false): GameRule | undefined {
  const game = GAMES.get(name);
  return game && isWorkable(name, spec)
    ? gameRule(game, { confirmed, methods: { chosen: spec } })
    : undefined;
}

/** A target of 5000 beside rolls up to 100, or of 50 beside rolls up to 10,000, is in another unit and tells no win. */
function withTargetInScale(rule: GameRule): GameRule {
  const { draw } = rule.variants[0].spec({});
  if (draw.kind !== 'roll' && draw.kind !== 'sliding-roll') return rule;
  const top = draw.range / draw.divisor;
  const isInScale = (target = 0) => target >= Math.floor(top) / 100 && target < top;
  return {
    ...rule,
    wins: (params, shown) => (isInScale(params.target) ? rule.wins?.(params, shown) : undefined),
  };
}

/**
 * The rules of an unlisted site. `like` is the scheme that the choice names. Any known form of hash commits
 * to a seed, and no payout is checked.
 */
export function rulesFromChoice(site: string, choice: MethodChoice, like?: SiteRules): SiteRules {
  const games: Record<string, GameRule> = {};
  for (const [name, rule] of Object.entries(like?.games ?? {})) {
    // Another site's chain and salts are its own.
    if (rule.crash) continue;
    games[name] = withNearIdenticalMethods(name, {
      ...rule,
      confirmed: isPublished(choice, name),
      payout: undefined,
    });
  }
  for (const [name, spec] of Object.entries(choice.games ?? {})) {
    const rule = ruleFromSpec(name, spec, isPublished(choice, name));
    if (rule) games[name] = withNearIdenticalMethods(name, rule);
  }
  if (games.dice) games.dice = withTargetInScale(games.dice);
  return siteRules({
    id: site,
    name: site,
    seeding: choice.seeding ?? like?.seeding ?? 'pair',
    firstNonces: choice.firstNonce === undefined ? [0, 1] : [choice.firstNonce],
    commitments: UNLISTED_COMMITMENTS,
    games,
  });
}
