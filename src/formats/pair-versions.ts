import { createLRU } from 'lru.min';
import { type StatedRound, seedsOf, settingsOf } from '../core/check-round.ts';
import type { Version } from '../core/rules.ts';
import { bestVersion, fitsVersion, isChanging, versionAt } from '../core/versions.ts';
import { SITE_RULES } from '../sites/rules.ts';

const REMEMBERED_PAIRS = 10_000;

/** Undefined for a round that has no versions to choose from, or must choose by itself. */
function pairOf(round: StatedRound) {
  const { site, game, serverSeed, at, params } = round;
  const rules = SITE_RULES[site];
  const rule = rules?.games[game];
  if (!rules || !rule?.versions || params.version || serverSeed === undefined) return undefined;
  const { versions } = rule;
  const key = `${site} ${game} ${serverSeed} ${versionAt(versions, at)?.name}`;
  return isChanging(versions, at) ? undefined : { key, rules, rule, versions };
}

/** Gives a file's rounds the version that fits most of their pair's so far. Two may part only once in 600 rounds. */
export class PairVersions {
  readonly #fits = createLRU<string, Map<Version, number>>({ max: REMEMBERED_PAIRS });
  #counted: StatedRound[] | undefined;

  /** `nearby` are the rounds that were read with it. */
  settle(round: StatedRound, nearby: StatedRound[]): void {
    if (nearby !== this.#counted) for (const other of nearby) this.#count(other);
    this.#counted = nearby;
    const pair = pairOf(round);
    if (!pair) return;
    const fits = this.#fits.get(pair.key);
    const { name } = bestVersion(pair.versions, round.at, (version) => fits?.get(version) ?? 0);
    round.params = { ...round.params, version: name };
  }

  #count(round: StatedRound): void {
    const pair = pairOf(round);
    if (!pair) return;
    const fits = this.#fits.get(pair.key) ?? new Map<Version, number>();
    this.#fits.set(pair.key, fits);
    const [seeds, play] = [seedsOf(pair.rules, round), { ...round, params: settingsOf(round) }];
    for (const version of pair.versions)
      if (fitsVersion(pair.rule, version, seeds, play)) fits.set(version, (fits.get(version) ?? 0) + 1);
  }
}
