import type { Runtime } from 'webextension-polyfill';
import { frameOf, originOf, readAddedSite, siteBegunAt, siteOfOrigin } from '../platform/site-access.ts';
import { hasPermission } from '../platform/site-permission.ts';
import { gameFrameAt } from '../sites/game-frames.ts';
import { SITE_HOSTS, siteOfHost } from '../sites/hosts.ts';

export interface RecordedSite {
  site: string;
  origin: string;
}

/** The site that is recorded at an address, if any. */
export async function recordedSiteAt(address: string | undefined): Promise<RecordedSite | undefined> {
  const origin = originOf(address);
  const site = gameFrameAt(address)?.site ?? (origin && (await siteOfOrigin(origin, siteOfHost)));
  return origin && site ? { site, origin } : undefined;
}

/**
 * The origin whose site a document belongs to. That is its own, or its creator's if it has no address. A host that
 * was allowed as a frame has its page's, and none in a page that it was not allowed for. A listed site's own game
 * frame has that site's, wherever it is opened.
 */
export async function homeOf(
  sender: Runtime.MessageSender & { origin?: string },
): Promise<string | undefined> {
  const [main] = SITE_HOSTS[gameFrameAt(sender.url)?.site ?? '']?.hosts ?? [];
  if (main) return `https://${main}`;
  const own = originOf(sender.url) ?? originOf(sender.origin);
  if (!own || siteOfHost(new URL(own).hostname)) return own;
  const sites = frameOf(await readAddedSite(own));
  if (!sites) return own;
  const page = originOf(sender.tab?.url);
  const isAllowed = page && sites.includes((await siteBegunAt(page)) ?? '') && (await hasPermission(own));
  return isAllowed ? page : undefined;
}
