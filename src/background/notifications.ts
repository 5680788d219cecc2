import browser from 'webextension-polyfill';
import { SITE_RULES } from '../sites/rules.ts';
import { raisesAlarm } from '../store/alarms.ts';
import { awaitsSeed } from '../store/needs.ts';
import { allSessions } from '../store/read.ts';
import type { Session } from '../store/session.ts';
import { changeSession } from '../store/write.ts';

export const REMINDER_ALARM = 'remind';

const WEEK = 7 * 24 * 60 * 60_000;

/** A notification's id is the address that it opens, so a click needs no memory. */
async function notify(address: string, icon: string, words: string, { site }: Session): Promise<void> {
  await browser.notifications.create(address, {
    type: 'basic',
    iconUrl: browser.runtime.getURL(`icons/${icon}-128.png`),
    title: browser.i18n.getMessage(`${words}Title`, SITE_RULES[site]?.name ?? site),
    message: browser.i18n.getMessage(`${words}Text`),
  });
}

const addressOf = ({ key }: Session): string => `log.html#/session/${encodeURIComponent(key)}`;

export async function notifyOfMismatch(session: Session): Promise<void> {
  if (session.notified || !raisesAlarm(session)) return;
  await changeSession(session.key, () => ({ notified: true }));
  await notify(addressOf(session), 'mismatch', 'notifyMismatch', session);
}

function isOverdue(session: Session): boolean {
  const { report, reminded } = session;
  if (!report || reminded || !awaitsSeed(session)) return false;
  return report.rounds > report.imported && Date.now() - report.firstAt >= WEEK;
}

/** Some complaints must be made within 14 days of play. Sessions that fall due together share one reminder. */
export async function remindOfWaitingSessions(): Promise<void> {
  const overdue = (await allSessions()).filter(isOverdue);
  for (const { key } of overdue) await changeSession(key, () => ({ reminded: true }));
  const [first] = overdue;
  if (first)
    await notify(overdue.length > 1 ? 'log.html' : addressOf(first), 'warning', 'notifyWaiting', first);
}

export function openNotified(address: string): void {
  void browser.tabs.create({ url: browser.runtime.getURL(address) });
  void browser.notifications.clear(address);
}
