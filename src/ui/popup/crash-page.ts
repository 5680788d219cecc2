import type { Tabs } from 'webextension-polyfill';
import { crashRuleOf } from '../../core/chains/crash-rule.ts';
import { askProposal } from '../../platform/setup-tab.ts';
import { SITE_RULES } from '../../sites/rules.ts';

/** The tab shows crash that all players share, where a seed pair has no part. */
export async function isCrashPage(site: string, { id, url = '' }: Tabs.Tab): Promise<boolean> {
  const rules = SITE_RULES[site];
  if (rules) return new URL(url).pathname.split('/').some((part) => crashRuleOf(rules, part));
  const proposal = id === undefined ? undefined : await askProposal(id);
  return proposal?.crash === true && proposal.hash === undefined;
}
