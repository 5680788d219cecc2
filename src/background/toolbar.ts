import browser, { type Tabs } from 'webextension-polyfill';
import { SHORT_ODDS } from '../core/short-odds.ts';
import type { FindingCode } from '../core/verdict.ts';
import { isCrashPage, needsHistoryFirst } from '../platform/crash-page.ts';
import { readStorageFailure } from '../platform/health.ts';
import { readSettings } from '../platform/settings.ts';
import { askTabStatus } from '../platform/tab-status.ts';
import { RULES_VERSION, SITE_RULES } from '../sites/rules.ts';
import { raisesAlarm } from '../store/alarms.ts';
import { siteState } from '../store/site-state.ts';
import { recordedSiteAt } from './recorded-site.ts';

const LOOKS = {
  unlisted: { icon: 'idle', badge: '', words: 'toolbarIdle' },
  paused: { icon: 'idle', badge: '', words: 'toolbarPaused' },
  failing: { icon: 'warning', badge: '!', words: 'toolbarFailing' },
  reload: { icon: 'warning', badge: '', words: 'toolbarReload' },
  unreadable: { icon: 'warning', badge: '', words: 'toolbarUnreadable' },
  'no-hash': { icon: 'warning', badge: '', words: 'toolbarNoHash' },
  'no-history': { icon: 'warning', badge: '', words: 'toolbarNoHistory' },
  'crash-ready': { icon: 'ready', badge: '', words: 'toolbarCrashReady' },
  ready: { icon: 'ready', badge: '', words: 'toolbarReady' },
  recording: { icon: 'recording', badge: '', words: 'toolbarRecording' },
  'awaiting-seed': { icon: 'recording', badge: '?', words: 'toolbarAwaitingSeed' },
  checking: { icon: 'recording', badge: '', words: 'toolbarChecking' },
  match: { icon: 'match', badge: '', words: 'toolbarMatch' },
  'results-match': { icon: 'match', badge: '', words: 'toolbarResultsMatch' },
  warning: { icon: 'warning', badge: '', words: 'toolbarWarning' },
  disputed: { icon: 'warning', badge: '!', words: 'toolbarWarning' },
  incomplete: { icon: 'warning', badge: '', words: 'toolbarIncomplete' },
  mismatch: { icon: 'mismatch', badge: '', words: 'toolbarMismatch' },
  alarm: { icon: 'mismatch', badge: '!', words: 'toolbarMismatch' },
} as const;

type Look = keyof typeof LOOKS;

/** The warnings that can cost money with every further bet, so they do not wait for the seed. */
const STOP_AND_READ: FindingCode[] = [
  'bet-unaccounted',
  'terms-differ',
  'pair-changed-unasked',
  'seed-exposed-early',
  ...SHORT_ODDS,
];

const REDRAW_DELAY = 100;

/** By tab: the look that it was given last. */
const drawn = new Map<number, Look>();
const stale = new Set<string | undefined>();

/** Undefined while the tab does not say whether it records, which leaves its icon as it is. */
async function lookOf(tab: Tabs.Tab, site: string | undefined): Promise<Look | undefined> {
  if (site === undefined) return 'unlisted';
  // Asked first: a slow answer must not bring an old state with it.
  const status = await askTabStatus(tab);
  if (await readStorageFailure()) return 'failing';
  const { kind, session, inPlay, problem, toChange, disputed } = await siteState(site, RULES_VERSION);
  if (session && raisesAlarm(session)) return 'alarm';
  if ((await readSettings()).pausedSites.includes(site)) return 'paused';
  if (status === 'silent') return undefined;
  if (!status?.recording) return 'reload';
  if (status.unreadableSince !== undefined) return 'unreadable';
  if (disputed && !problem) return 'disputed';
  if (inPlay?.report?.findings.some(({ code }) => STOP_AND_READ.includes(code))) return 'warning';
  // "Ready" alone would pass for all clear.
  if (kind === 'ready' && problem) return 'mismatch';
  if (kind === 'ready' && toChange) return 'recording';
  // Crash has no Fairness window to open first, and no seed pair.
  if ((kind === 'no-hash' || kind === 'ready') && (await isCrashPage(SITE_RULES[site], tab))) {
    if (problem) return 'mismatch';
    return needsHistoryFirst(SITE_RULES[site], tab.url ?? '') ? 'no-history' : 'crash-ready';
  }
  if (kind !== 'judged') return kind;
  const verdict = session?.report?.verdict;
  if (verdict === 'match' && session?.report?.leftOut?.payouts) return 'results-match';
  return verdict === undefined || verdict === 'waiting' ? 'recording' : verdict;
}

async function draw(tab: Tabs.Tab, site: string | undefined): Promise<void> {
  const [tabId, look] = [tab.id, await lookOf(tab, site)];
  if (tabId === undefined || look === undefined || drawn.get(tabId) === look) return;
  drawn.set(tabId, look);
  const { icon, badge, words } = LOOKS[look];
  const path = Object.fromEntries([16, 32].map((size) => [size, `/icons/${icon}-${size}.png`]));
  // The tab may have closed meanwhile.
  await Promise.allSettled([
    browser.action.setIcon({ tabId, path }),
    browser.action.setTitle({ tabId, title: browser.i18n.getMessage(words) }),
    browser.action.setBadgeText({ tabId, text: badge }),
    browser.action.setBadgeBackgroundColor({ tabId, color: look === 'alarm' ? '#b3261e' : '#7a5200' }),
  ]);
}

async function redraw(): Promise<void> {
  const sites = new Set(stale);
  stale.clear();
  const tabs = await browser.tabs.query({});
  await Promise.all(
    tabs.map(async (tab) => {
      const site = (await recordedSiteAt(tab.url))?.site;
      if (sites.has(undefined) || sites.has(site)) await draw(tab, site);
    }),
  );
}

/** Brings the icon up to date in a site's tabs, or in all. */
export function showSite(site?: string): void {
  if (stale.size === 0) setTimeout(() => redraw().catch(console.error), REDRAW_DELAY);
  stale.add(site);
}

/** The browser resets a tab's icon when it loads a page. */
export async function showLoadedTab(tab: Tabs.Tab): Promise<void> {
  if (tab.id === undefined) return;
  drawn.delete(tab.id);
  await draw(tab, (await recordedSiteAt(tab.url))?.site);
}
