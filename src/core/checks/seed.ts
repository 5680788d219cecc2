import type { SiteRules } from '../rules.ts';

/**
 * - `hidden`: the seed is not out yet.
 * - `no-hash`: there is nothing to hold it against.
 * - `unknown-way`: it does not fit, at a site whose way of hashing is not known.
 */
export type SeedCheck = 'fits' | 'wrong' | 'hidden' | 'no-hash' | 'unknown-way';

export function checkSeed(
  rules: Pick<SiteRules, 'commit' | 'commitmentUnknown'>,
  serverSeed: string | undefined,
  hash: string | undefined,
): SeedCheck {
  if (!serverSeed) return 'hidden';
  if (hash === undefined) return 'no-hash';
  const hashes = rules.commit(serverSeed);
  if (hashes.includes(hash) || hashes.includes(hash.toLowerCase())) return 'fits';
  // Sites show the hash where the seed will be, and players copy it from there.
  if (serverSeed.toLowerCase() === hash.toLowerCase()) return 'hidden';
  return rules.commitmentUnknown ? 'unknown-way' : 'wrong';
}
