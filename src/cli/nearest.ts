import { closest } from 'fastest-levenshtein';
import { SITE_RULES } from '../sites/rules.ts';

export const nearest = (name: string, known: readonly string[]) => closest(name.slice(0, 64), known);

/** The known site, or the site's known game, whose name is nearest to the unknown one. */
export function nearestName({ site, game }: { site: string; game: string }): string | undefined {
  const rules = SITE_RULES[site];
  const [name, known] = rules ? [game, Object.keys(rules.games)] : [site, Object.keys(SITE_RULES)];
  return known.length > 0 ? nearest(name, known) : undefined;
}
