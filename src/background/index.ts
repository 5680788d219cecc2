import browser, { type Runtime } from 'webextension-polyfill';
import { CHECK_ALARM, whenChecked } from './check-queue.ts';
import { openNotified, REMINDER_ALARM, remindOfWaitingSessions } from './notifications.ts';
import { recordInterruption, recordPauses } from './recording.ts';
import { route } from './router.ts';
import { watchSiteAccess } from './site-access/index.ts';
import { reconnectOpenTabs } from './site-access/reconnect.ts';
import { showSite } from './toolbar.ts';
import { earnDueTrust } from './trusting.ts';
import { resumeWork } from './uploads.ts';
import { walkWhatIsDue } from './walking.ts';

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
  if (name === CHECK_ALARM) resumeWork().catch(console.error);
  if (name === REMINDER_ALARM) void remindOfWaitingSessions();
});
browser.notifications.onClicked.addListener(openNotified);
browser.storage.onChanged.addListener((changes) => {
  if ('settings' in changes) recordPauses().catch(console.error);
  showSite();
});
whenChecked(() => {
  earnDueTrust().catch(console.error);
  walkWhatIsDue().catch(console.error);
});
watchSiteAccess(recordInterruption);

resumeWork().catch(console.error);

function onBrowserStart(): void {
  void browser.alarms.create(REMINDER_ALARM, {
    delayInMinutes: 1,
    periodInMinutes: MINUTES_BETWEEN_REMINDERS,
  });
  // Firefox may evict the database unless asked; a service worker has no such call and needs none.
  void navigator.storage.persist?.();
  showSite();
}
