import type { SiteRules } from '../core/rules.ts';
import { type MethodChoice, rulesFromChoice } from '../core/schemes/method-choice.ts';
import { byName } from '../core/site-rules.ts';
import { fiveHundredCasino } from './500casino/rules.ts';
import { aviator } from './aviator/rules.ts';
import { bcgame } from './bcgame/rules.ts';
import { bitsler } from './bitsler/rules.ts';
import { bustabit } from './bustabit/rules.ts';
import { cryptogames } from './cryptogames/rules.ts';
import { duckdice } from './duckdice/rules.ts';
import { duel } from './duel/rules.ts';
import { floatStreamScheme } from './float-stream/rules.ts';
import { fortunejack } from './fortunejack/rules.ts';
import { gamdom } from './gamdom/rules.ts';
import { housebets } from './housebets/rules.ts';
import { labelledStream } from './labelled-stream/rules.ts';
import { liqd } from './liqd/rules.ts';
import { primedice } from './primedice/rules.ts';
import { roobet } from './roobet/rules.ts';
import { shuffle } from './shuffle/rules.ts';
import { stake } from './stake/rules.ts';
import { winna } from './winna/rules.ts';
import { wolfbet } from './wolfbet/rules.ts';
import { yeet } from './yeet/rules.ts';

export { commitmentsOf } from '../core/schemes/commitment.ts';

/** Raise it whenever a rule changes, so that stored verdicts are worked out again. */
export const RULES_VERSION = 7;

const ALL = [
  stake,
  shuffle,
  primedice,
  cryptogames,
  bcgame,
  duel,
  liqd,
  housebets,
  fortunejack,
  winna,
  duckdice,
  wolfbet,
  bitsler,
  fiveHundredCasino,
  bustabit,
  gamdom,
  roobet,
  aviator,
  yeet,
  floatStreamScheme,
  labelledStream,
];

export const SITE_RULES: Readonly<Record<string, SiteRules>> = byName(
  Object.fromEntries(ALL.map((site) => [site.id, site])),
);

/** Those that have a method for some game. Of the others only a claim is known. */
export const SITES_WITH_METHODS: readonly SiteRules[] = ALL.filter(
  ({ games }) => Object.keys(games).length > 0,
);

/** The ids of the schemes that a player may pick for an unlisted site by name. */
export const REFERENCE_SCHEMES: readonly string[] = [floatStreamScheme.id, cryptogames.id, labelledStream.id];

/** A listed site's rules, or those that the player chose for an unlisted one. */
export function rulesFor(site: string, method?: MethodChoice): SiteRules | undefined {
  return SITE_RULES[site] ?? (method && rulesFromChoice(site, method, SITE_RULES[method.like ?? '']));
}
