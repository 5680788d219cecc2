import type { Tabs } from 'webextension-polyfill';
import { type CrashRule, crashRuleOf } from '../../core/chains/crash-rule.ts';
import { editionOf } from '../../core/chains/result.ts';
import { askProposal } from '../../platform/setup-tab.ts';
import { SITE_RULES } from '../../sites/rules.ts';

const ruleAt = (site: string, { pathname }: URL): CrashRule | undefined =>
  pathname.split('/').flatMap((part) => crashRuleOf(SITE_RULES[site], part) ?? [])[0];

/** With no published end, only a hash that was seen before a bet shows that its round was fixed. */
export function needsHistoryFirst(site: string, address: string): boolean {
  const url = new URL(address);
  const rule = ruleAt(site, url);
  if (!rule?.crash.isOnlyInHistory) return false;
  const edition = editionOf(rule, { host: url.hostname.replace(/^www\./, ''), params: {} });
  return !rule.crash.chains.some(({ end, host }) => end && host === edition);
}

/** The tab shows crash that all players share, where a seed pair has no part. */
export async function isCrashPage(site: string, { id, url = '' }: Tabs.Tab): Promise<boolean> {
  if (SITE_RULES[site]) return ruleAt(site, new URL(url)) !== undefined;
  const proposal = id === undefined ? undefined : await askProposal(id);
  return proposal?.crash === true && proposal.hash === undefined;
}
