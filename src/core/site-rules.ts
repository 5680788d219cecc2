import type { GameRule, SiteRules } from './rules.ts';
import { hashesOf } from './schemes/commitment.ts';

/** A table without inherited keys, so that a name from a page or file, such as `constructor`, finds nothing. */
export function byName<T>(entries: Readonly<Record<string, T>>): Readonly<Record<string, T>> {
  return Object.setPrototypeOf({ ...entries }, null);
}

export function siteRules(site: Omit<SiteRules, 'commit'>): SiteRules {
  let last: { seed: string; hashes: string[] } | undefined;
  return {
    ...site,
    games: byName<GameRule>(site.games),
    commit(seed) {
      // Rounds come in long runs under one seed.
      if (last?.seed !== seed) last = { seed, hashes: hashesOf(seed, site.commitments) };
      return last.hashes;
    },
  };
}
