import { crashRuleOf } from '../../core/chains/crash-rule.ts';
import { rulesFor } from '../../sites/rules.ts';
import { awaitsSeed } from '../../store/needs.ts';
import type { Session } from '../../store/session.ts';
import type { Situation } from './situation.ts';

/** A sitting's verdict is the news for as long as a bet could still join it. */
const NEWS_FOR = 60 * 60_000;

/** The tab shows a listed site's crash, where the seed pair has no part. */
export function isCrashPage({ site, tab }: Situation): boolean {
  const rules = site === undefined ? undefined : rulesFor(site);
  const path = tab?.url && URL.canParse(tab.url) ? new URL(tab.url).pathname : '';
  return path.split('/').some((part) => crashRuleOf(rules, part));
}

/** The sitting that the popup has something to say of. */
export function sittingInPlay({ recent, state }: Situation): Session | undefined {
  const isNews = (session: Session) => awaitsSeed(session) || Date.now() - session.updatedAt < NEWS_FOR;
  return [...recent, state?.session].find((session) => session?.report?.sitting && isNews(session));
}
