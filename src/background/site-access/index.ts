import Mutex from 'p-mutex';
import browser from 'webextension-polyfill';
import {
  dropSiteRequest,
  onSiteAccessChange,
  readSiteAccess,
  readSiteRequest,
  saveAddedSite,
  siteOf,
} from '../../platform/site-access.ts';
import { hasPermission } from '../../platform/site-permission.ts';
import { GAME_FRAMES } from '../../sites/game-frames.ts';
import { SITE_HOSTS } from '../../sites/hosts.ts';
import { type OnInterruption, type OriginAccess, reportInterruptions } from './interruptions.ts';
import { frameScriptsFor, needsScripts, OPTIONAL_HOSTS, registerScripts, scriptsFor } from './scripts.ts';

async function accessTo(origin: string, site: string): Promise<OriginAccess> {
  return { origin, site, allowed: await hasPermission(origin) };
}

/** Brings the registered scripts into line with what the player has turned on and the browser allows. */
async function reconcile(onInterruption: OnInterruption): Promise<void> {
  const request = await readSiteRequest();
  const granted = request && (await hasPermission(request.origin)) ? [request] : [];
  const stored = (await readSiteAccess()).filter(({ origin }) => origin !== granted[0]?.origin);
  const sites = [...[...stored, ...granted].filter(needsScripts), ...OPTIONAL_HOSTS];
  const added = await Promise.all(sites.map((site) => accessTo(site.origin, siteOf(site))));
  const framed = await Promise.all(GAME_FRAMES.map(({ origin, site }) => accessTo(origin, site)));
  await registerScripts([
    ...scriptsFor(sites.filter((_, index) => added[index]?.allowed)),
    ...frameScriptsFor(GAME_FRAMES.filter((_, index) => framed[index]?.allowed)),
  ]);
  // Saved only now, because the popup offers a reload as soon as it sees the site.
  for (const site of granted) {
    await saveAddedSite(site);
    await dropSiteRequest();
  }

  const listed = await Promise.all(
    Object.entries(SITE_HOSTS).flatMap(([site, { required }]) =>
      required.map((host) => accessTo(`https://${host}`, site)),
    ),
  );
  await reportInterruptions([...listed, ...framed, ...added], onInterruption);
}

/** Call it at the top level of the background, so that its listeners can wake it. */
export function watchSiteAccess(onInterruption: OnInterruption): void {
  const reconciling = new Mutex();
  const queue = () => {
    reconciling.withLock(() => reconcile(onInterruption)).catch(console.error);
  };
  // An update clears the registered scripts.
  browser.runtime.onInstalled.addListener(queue);
  browser.runtime.onStartup.addListener(queue);
  browser.permissions.onAdded.addListener(queue);
  browser.permissions.onRemoved.addListener(queue);
  onSiteAccessChange(queue);
}
