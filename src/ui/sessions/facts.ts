import type { SessionReport } from '../../core/audit/report.ts';
import { seedingOf } from '../../core/seedings/catalogue.ts';
import type { Seeding } from '../../core/seedings/seeding.ts';
import type { Settings } from '../../platform/settings.ts';
import { SITE_HOSTS } from '../../sites/hosts.ts';
import { rulesFor } from '../../sites/rules.ts';
import type { Session } from '../../store/session.ts';
import { formatList } from '../../words/list.ts';
import { gameName } from '../../words/names.ts';
import { t } from '../../words/t.ts';

const GAMES_NAMED = 3;

export function siteName(site: string): string {
  return (Object.hasOwn(SITE_HOSTS, site) ? SITE_HOSTS[site] : rulesFor(site))?.name ?? site;
}

export const seedingAt = (site: string, report?: SessionReport): Seeding =>
  seedingOf(rulesFor(site, report?.method));

/** An imported evidence file in a list, with the hosts at which it says that it was made. */
export const recordLabel = ({ origins }: { origins: string[] }): string =>
  [t('recordUnsigned'), ...origins.map((origin) => origin.replace('https://', ''))].join(' · ');

export function accountName({ account }: Session, { accountNames }: Settings): string | undefined {
  return account !== undefined && Object.hasOwn(accountNames, account) ? accountNames[account] : undefined;
}

/** The most played games, and how many others there are. */
export function gamesText({ games }: SessionReport): string {
  const names = Object.entries(games)
    .sort((a, b) => b[1] - a[1])
    .map(([game]) => gameName(game));
  const named = formatList(names.slice(0, GAMES_NAMED));
  return names.length > GAMES_NAMED ? t('logMoreGames', named, names.length - GAMES_NAMED) : named;
}
