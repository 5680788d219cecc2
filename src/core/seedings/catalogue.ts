import type { SiteRules } from '../rules.ts';
import { PAIR } from './pair.ts';
import { PER_BET } from './per-bet.ts';
import type { Seeding } from './seeding.ts';

export type SeedingName = SiteRules['seeding'];

const SEEDINGS: Record<SeedingName, Seeding> = { pair: PAIR, 'per-bet': PER_BET };

/** A site whose rules are not known is taken to use seed pairs. */
export const seedingNameOf = (rules: Pick<SiteRules, 'seeding'> | undefined): SeedingName =>
  rules?.seeding ?? 'pair';

export const seedingOf = (rules: Pick<SiteRules, 'seeding'> | undefined): Seeding =>
  SEEDINGS[seedingNameOf(rules)];
