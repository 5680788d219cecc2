import browser, { type Tabs } from 'webextension-polyfill';
import { isCrashPage } from '../../platform/crash-page.ts';
import { readStorageFailure } from '../../platform/health.ts';
import { readSettings } from '../../platform/settings.ts';
import { originOf, siteOfOrigin } from '../../platform/site-access.ts';
import { hasPermission } from '../../platform/site-permission.ts';
import { askTabStatus, type TabStatus } from '../../platform/tab-status.ts';
import { gameFrameAt } from '../../sites/game-frames.ts';
import { siteOfHost } from '../../sites/hosts.ts';
import { RULES_VERSION, SITE_RULES } from '../../sites/rules.ts';
import { awaitsSeed } from '../../store/needs.ts';
import { currentSession, listSessions, recentSessions } from '../../store/read.ts';
import type { Session } from '../../store/session.ts';
import { isUnplayed, type SiteState, siteState } from '../../store/site-state.ts';
import { onLogChange } from '../sessions/live.ts';
import { isUnseenMismatch } from '../sessions/shown-verdict.ts';
import { messageOf, type Subscribe } from '../shared/use-live.ts';
import { type LastBoard, readLastBoard } from './last-board.ts';
import { type OpenItems, readOpenItems } from './open-items.ts';

const RECENT = 3;
const POLL_MS = 1000;

interface Stored {
  state?: SiteState | undefined;
  mismatch?: Session | undefined;
  /** The session of the pair in use, which may have no rounds yet. */
  current?: Session | undefined;
  recent: Session[];
  lastBoard?: LastBoard | undefined;
  /** At any site. */
  hasSessions?: boolean;
  open?: OpenItems;
  /** Why rounds cannot be saved. */
  storageFailure?: string | undefined;
}

export interface Situation extends Stored {
  tab: Tabs.Tab | undefined;
  site: string | undefined;
  /** The browser lets the extension read this site. If not, `SetupOffer` says what to do. */
  allowed: boolean;
  paused: boolean;
  isAtCrash: boolean;
  /** Undefined when a reload would start a recorder, and `silent` when there is no answer to go by. */
  status: TabStatus | 'silent' | undefined;
}

async function readStored(site: string | undefined): Promise<Stored> {
  const [state, current, first, recent, any, open, failure] = await Promise.all([
    site === undefined ? undefined : siteState(site, RULES_VERSION),
    site === undefined ? undefined : currentSession(site),
    listSessions({ site, limit: RECENT }),
    site === undefined ? undefined : recentSessions(site, RECENT),
    listSessions({ limit: 1 }),
    readOpenItems(site),
    readStorageFailure(),
  ]);
  const mismatch = site === undefined ? undefined : first.find(isUnseenMismatch);
  const played = (recent ?? first).filter((session) => !isUnplayed(session));
  return {
    state,
    current,
    mismatch,
    hasSessions: any.length > 0,
    open,
    recent: played,
    lastBoard: recent && (await readLastBoard(played)),
    storageFailure: failure?.message,
  };
}

export async function readSituation(): Promise<Situation> {
  const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
  const origin = originOf(tab?.url);
  const site =
    gameFrameAt(tab?.url)?.site ??
    (origin === undefined ? undefined : await siteOfOrigin(origin, siteOfHost));
  const [settings, allowed, status, isAtCrash, stored] = await Promise.all([
    readSettings(),
    origin !== undefined && hasPermission(origin),
    site === undefined || !tab ? undefined : askTabStatus(tab),
    site !== undefined && tab !== undefined && isCrashPage(SITE_RULES[site], tab),
    readStored(site).catch((error): Stored => ({ recent: [], storageFailure: messageOf(error) })),
  ]);
  return {
    tab,
    site,
    allowed,
    status,
    isAtCrash,
    paused: site !== undefined && settings.pausedSites.includes(site),
    ...stored,
  };
}

/** The sitting of crash that the popup's answer is about. */
export function sittingOf({ state, recent, isAtCrash }: Situation): Session | undefined {
  if (state?.session?.report?.sitting) return state.session;
  return isAtCrash ? recent.find((session) => session.report?.sitting && awaitsSeed(session)) : undefined;
}

/** The tab's recorder announces nothing, so it is asked again every second. */
export const onSituationChange: Subscribe = (refresh) => {
  const timer = setInterval(refresh, POLL_MS);
  const stop = onLogChange(refresh);
  return () => {
    clearInterval(timer);
    stop();
  };
};
