import type { Tabs } from 'webextension-polyfill';
import { type CrashRule, crashRuleOf } from '../core/chains/crash-rule.ts';
import { editionOf } from '../core/chains/result.ts';
import type { SiteRules } from '../core/rules.ts';
import { askProposal } from './setup-tab.ts';

const ruleAt = (rules: SiteRules | undefined, { pathname }: URL): CrashRule | undefined =>
  pathname.split('/').flatMap((part) => crashRuleOf(rules, part) ?? [])[0];

/** With no published end, only a hash that was seen before a bet shows that its round was fixed. */
export function needsHistoryFirst(rules: SiteRules | undefined, address: string): boolean {
  const url = new URL(address);
  const rule = ruleAt(rules, url);
  if (!rule?.crash.isOnlyInHistory) return false;
  const edition = editionOf(rule, { host: url.hostname.replace(/^www\./, ''), params: {} });
  return !rule.crash.chains.some(({ end, host }) => end && host === edition);
}

/** The tab shows crash that all players share, where a seed pair has no part. */
export async function isCrashPage(
  rules: SiteRules | undefined,
  { id, url = '' }: Tabs.Tab,
): Promise<boolean> {
  if (rules) return ruleAt(rules, new URL(url)) !== undefined;
  const proposal = id === undefined ? undefined : await askProposal(id);
  return proposal?.crash === true && proposal.hash === undefined;
}
