import type { StatedRound } from './check-round.ts';
import type { SiteRules } from './rules.ts';
import { type MethodChoice, rulesFromChoice } from './schemes/method-choice.ts';

const BUILT = new WeakMap<MethodChoice, SiteRules>();

/** The rules that a stated round is judged by: its site's or, at a site that has none, the method that it brings. */
export function rulesOfStated(
  sites: Readonly<Record<string, SiteRules>>,
  { site, method }: Pick<StatedRound, 'site' | 'method'>,
): SiteRules | undefined {
  if (!method || sites[site]) return sites[site];
  let rules = BUILT.get(method);
  if (rules?.id !== site) {
    rules = rulesFromChoice(site, method, sites[method.like ?? '']);
    BUILT.set(method, rules);
  }
  return rules;
}
