// Takes the place of src/sites/rules.ts in the practice build, which names no real casino.
import { byName } from '../../src/core/site-rules.ts';
import * as shipped from '../../src/sites/rules.ts';
import { SITE_HOSTS } from './practice-hosts.ts';

export * from '../../src/sites/rules.ts';

export const REFERENCE_SCHEMES = ['float-stream', 'labelled-stream'];

export const SITE_RULES = byName({
  stake: { ...shipped.SITE_RULES.stake, name: SITE_HOSTS.stake.name },
  ...Object.fromEntries(REFERENCE_SCHEMES.map((id) => [id, shipped.SITE_RULES[id]])),
});

export const rulesFor: typeof shipped.rulesFor = (site, method) =>
  SITE_RULES[site] ?? shipped.rulesFor(site, method);
