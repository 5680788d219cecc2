import type { Params } from './play.ts';
import type { GameRule, SiteRules } from './rules.ts';
import { usesPlaceholder } from './schemes/digest.ts';
import { seedingOf } from './seedings/catalogue.ts';

/** Whether the result depends on the nonce. A game without a rule is taken to. */
export const usesNonce = (rule: GameRule | undefined, params: Params = {}): boolean =>
  rule?.variants.some((method) => usesPlaceholder(method.spec(params).digest, '{nonce}')) ?? true;

/** Whether a round of this game cannot be dealt without its nonce. */
export const needsNonce = (rules: SiteRules, game: string): boolean =>
  seedingOf(rules).hasNonce && usesNonce(rules.games[game]);
