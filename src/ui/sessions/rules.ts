import type { SessionReport } from '../../core/audit/report.ts';
import { ruleOfFound, sittingRules } from '../../core/audit/sitting/formula.ts';
import type { SiteRules } from '../../core/rules.ts';
import { rulesFor } from '../../sites/rules.ts';

/** The rules that a session was judged by: its site's, or the method or crash formula that was found for it. */
export function rulesOf({
  site,
  report,
}: {
  site: string;
  report?: SessionReport | undefined;
}): SiteRules | undefined {
  const found = Object.entries(report?.sitting?.found ?? {});
  if (found.length === 0) return rulesFor(site, report?.method);
  const games = Object.fromEntries(found.map(([game, formula]) => [game, ruleOfFound(formula)]));
  return sittingRules(site, rulesFor(site), games);
}
