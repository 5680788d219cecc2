// A site that has dealt a game in several ways uses one for a whole pair. As variants they would give it a choice
// of results in every round.
import { findFit } from './checks/result.ts';
import { holdsAt } from './payouts/payout-rule.ts';
import type { Outcome, Params } from './play.ts';
import type { GameRule, Seeds, SiteRules, Version } from './rules.ts';
import type { FindingData } from './verdict.ts';

/** So many more fits are beyond luck: a plinko slot fits by chance about one time in five. */
export const DECISIVE_FITS = 5;
/** The ends of a period are known to about this. */
const VAGUE_MS = 3 * 86_400_000;

/** A site's games that have versions, with those. */
export const versionedGames = (rules: SiteRules | undefined) =>
  Object.entries(rules?.games ?? {}).flatMap(([game, { versions }]) =>
    versions ? [[game, versions] as const] : [],
  );

/** The version that the site is known to have dealt by at that time. */
export const versionAt = (versions: readonly Version[], at = Number.NaN): Version | undefined =>
  versions.find(({ period }) => period && holdsAt({ period }, at));

/** Whether the site was changing its way then, so that one pair may have had both. */
export const isChanging = (versions: readonly Version[], at = Number.NaN): boolean =>
  versions.some(
    ({ period }) => period && [period.from, period.until].some((end) => Math.abs(at - end) < VAGUE_MS),
  );

/** The version that fits the most rounds. A tie goes to the first, and the date holds unless another leads beyond luck. */
export function bestVersion(
  versions: readonly [Version, ...Version[]],
  at: number | undefined,
  fitsOf: (version: Version) => number,
): Version {
  const dated = versionAt(versions, at);
  const lead = isChanging(versions, at) ? 0.5 : DECISIVE_FITS - 0.5;
  const score = (version: Version): number => fitsOf(version) + (version === dated ? lead : 0);
  return versions.reduce((best, version) => (score(version) > score(best) ? version : best));
}

export function fitsVersion(
  rule: GameRule,
  { name }: Version,
  seeds: Seeds | undefined,
  { params, outcome }: { params: Params; outcome?: Outcome },
): boolean {
  const tried = { ...params, version: name };
  return !!seeds && !!outcome && !rule.problem(tried) && findFit(rule, seeds, tried, outcome) !== undefined;
}

/** What to say of a round that fits a version which the site's own text does not describe. */
export function undescribedDeal(
  rule: GameRule | undefined,
  { game, params }: { game: string; params: Params },
): FindingData['deal-not-described'] | undefined {
  const version = rule?.versions?.find(({ name }) => name === params.version);
  return version && !version.isDescribed ? { game, version: version.name, ...version.period } : undefined;
}
