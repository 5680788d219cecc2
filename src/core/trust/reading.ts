import type { ResultField } from '../result-fields.ts';
import type { SiteRules } from '../rules.ts';

/** How a site's rounds are read and dealt. */
export interface Reading {
  rules: SiteRules | undefined;
  fields?: readonly ResultField[] | undefined;
}
