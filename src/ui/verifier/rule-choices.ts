import { GAMES } from '../../core/games/catalogue.ts';
import { SITE_RULES, SITES_WITH_METHODS } from '../../sites/rules.ts';
import { namedGames } from '../../words/names.ts';
import type { Choice } from '../shared/field.tsx';

export const SITE_CHOICES: Choice[] = SITES_WITH_METHODS.map(({ id, name }) => [id, name]);

/** A site's games, or every game where the site is not known. */
export function gameChoices(site = ''): Choice[] {
  const games = SITE_RULES[site]?.games;
  return namedGames(games ? Object.keys(games) : GAMES.keys());
}
