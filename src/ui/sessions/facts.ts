import type { SessionReport } from '../../core/audit/report.ts';
import { seedingOf } from '../../core/seedings/catalogue.ts';
import type { Seeding } from '../../core/seedings/seeding.ts';
import type { RoundVerdict, SessionVerdict } from '../../core/verdict.ts';
import type { Settings } from '../../platform/settings.ts';
import { SITE_HOSTS } from '../../sites/hosts.ts';
import { RULES_VERSION, rulesFor } from '../../sites/rules.ts';
import { raisesAlarm } from '../../store/alarms.ts';
import { awaitsSeed } from '../../store/needs.ts';
import { isCurrent, type Session } from '../../store/session.ts';
import { formatList } from '../../words/list.ts';
import { gameName } from '../../words/names.ts';
import { t } from '../../words/t.ts';

const WEEK_MS = 7 * 24 * 3_600_000;
const GAMES_NAMED = 3;

export function siteName(site: string): string {
  return (Object.hasOwn(SITE_HOSTS, site) ? SITE_HOSTS[site] : rulesFor(site))?.name ?? site;
}

export const seedingAt = (site: string, report?: SessionReport): Seeding =>
  seedingOf(rulesFor(site, report?.method));

export const isFresh = (session: Session): boolean => isCurrent(session, RULES_VERSION);

/** A stale verdict is not shown, except for the two that more bets cannot change. */
export function shownVerdict(session: Session): SessionVerdict | 'checking' {
  const { report, audited, revealed } = session;
  if (!report || audited?.rulesVersion !== RULES_VERSION) return 'checking';
  if (report.verdict === 'match' && session.evidence?.lost) return 'incomplete';
  const stillHidden = report.verdict === 'waiting' && (!revealed || report.seedLive);
  return isFresh(session) || stillHidden || report.verdict === 'mismatch' ? report.verdict : 'checking';
}

export function shownRoundVerdict(session: Session, verdict: RoundVerdict): RoundVerdict | 'checking' {
  return verdict === 'match' && !isFresh(session) ? 'checking' : verdict;
}

export const isUnseenMismatch = (session: Session): boolean =>
  shownVerdict(session) === 'mismatch' && raisesAlarm(session);

export function hasWaitedAWeek(session: Session): boolean {
  const { report } = session;
  return report !== undefined && awaitsSeed(session) && Date.now() - report.firstAt >= WEEK_MS;
}

/** An imported evidence file in a list, with the hosts at which it says that it was made. */
export const recordLabel = ({ origins }: { origins: string[] }): string =>
  [t('recordUnsigned'), ...origins.map((origin) => origin.replace('https://', ''))].join(' · ');

export function accountName({ account }: Session, { accountNames }: Settings): string | undefined {
  return account !== undefined && Object.hasOwn(accountNames, account) ? accountNames[account] : undefined;
}

/** The most played games, and how many others there are. */
export function gamesOf({ games }: SessionReport): string {
  const names = Object.entries(games)
    .sort((a, b) => b[1] - a[1])
    .map(([game]) => gameName(game));
  const named = formatList(names.slice(0, GAMES_NAMED));
  return names.length > GAMES_NAMED ? t('logMoreGames', named, names.length - GAMES_NAMED) : named;
}
