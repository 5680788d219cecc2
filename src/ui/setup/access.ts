import browser from 'webextension-polyfill';
import {
  type AddedSite,
  dropSiteRequest,
  forgetAddedSite,
  frameOf,
  onSiteAccessChange,
  readSiteAccess,
  saveSiteRequest,
} from '../../platform/site-access.ts';
import { askPermission, dropPermission, patternOf } from '../../platform/site-permission.ts';
import type { Subscribe } from '../shared/use-live.ts';

export const onAccessChange: Subscribe = (refresh) => {
  const events = [browser.permissions.onAdded, browser.permissions.onRemoved];
  for (const event of events) event.addListener(refresh);
  const stop = onSiteAccessChange(refresh);
  return () => {
    for (const event of events) event.removeListener(refresh);
    stop();
  };
};

/** Asks for the origin's permission. The background finishes the job, even if the prompt closes this page. */
export async function turnOn(added: AddedSite): Promise<boolean> {
  const [, granted] = await Promise.all([saveSiteRequest(added), askPermission(added.origin)]);
  if (!granted) await dropSiteRequest();
  return granted;
}

/** Stops recording at an origin and in its frames, and gives their permissions back. The log keeps what it has. */
export async function turnOff(origin: string): Promise<void> {
  await forgetAddedSite(origin);
  for (const frame of await readSiteAccess()) {
    if (frameOf(frame)?.join() === new URL(origin).host) await turnOff(frame.origin);
  }
  const isShared = (await readSiteAccess()).some((other) => patternOf(other.origin) === patternOf(origin));
  if (!isShared) await dropPermission(origin);
}
