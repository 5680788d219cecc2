import { closest } from 'fastest-levenshtein';
import { SITE_RULES } from '../sites/rules.ts';

export const nearest = (name: string, known: readonly string[]) => closest(name.slice(0, 64), known);

/** The known site, or the site's known game, whose name is nearest to the unknown one. */
export function nearestName({ site, game }: { site: string; game: string }): string {
  const rules = SITE_RULES[site];
  return rules ? nearest(game, Object.keys(rules.games)) : nearest(site, Object.keys(SITE_RULES));
}
