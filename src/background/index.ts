import browser, { type Runtime } from 'webextension-polyfill';
import { unfinishedCommits } from '../store/staging.ts';
import { CHECK_ALARM, checkAllDue, withChecksHeld } from './checker.ts';
import { commit } from './commands.ts';
import { openNotified, REMINDER_ALARM, remindOfWaitingSessions } from './notifications.ts';
import { recordInterruption, recordPauses } from './recording.ts';
import { route } from './router.ts';
import { watchSiteAccess } from './site-access/index.ts';
import { reconnectOpenTabs } from './site-access/reconnect.ts';
import { showLoadedTab, showSite } from './toolbar.ts';

const MINUTES_BETWEEN_REMINDERS = 12 * 60;

// Every listener is added before the first await, or the browser would not wake the background for it.
browser.runtime.onMessage.addListener((message: unknown, sender: Runtime.MessageSender) =>
  route(message, sender),
);
browser.runtime.onInstalled.addListener(({ reason }) => {
  if (reason === 'install') void browser.tabs.create({ url: browser.runtime.getURL('welcome.html') });
  void reconnectOpenTabs(() => showSite());
  onBrowserStart();
});
browser.runtime.onStartup.addListener(onBrowserStart);
browser.alarms.onAlarm.addListener(({ name }) => {
  if (name === CHECK_ALARM) void checkAllDue();
  if (name === REMINDER_ALARM) void remindOfWaitingSessions();
});
browser.notifications.onClicked.addListener(openNotified);
browser.tabs.onUpdated.addListener((_, { status }, tab) => {
  if (status && tab.url) void showLoadedTab(tab);
});
browser.storage.onChanged.addListener((changes) => {
  if ('settings' in changes) recordPauses().catch(console.error);
  showSite();
});
watchSiteAccess(recordInterruption);

void resumeWork();

function onBrowserStart(): void {
  void browser.alarms.create(REMINDER_ALARM, {
    delayInMinutes: 1,
    periodInMinutes: MINUTES_BETWEEN_REMINDERS,
  });
  // Firefox may evict the database unless asked; a service worker has no such call and needs none.
  void navigator.storage.persist?.();
  showSite();
}

/** The background can be stopped at any time, so each start picks up what the last one left. */
async function resumeWork(): Promise<void> {
  await withChecksHeld(async () => {
    for (const upload of await unfinishedCommits()) await commit(upload);
  });
  await checkAllDue();
}
