import { vi } from 'vitest';
import { fakeBrowser, startBackground } from '../store/support.ts';

/** The background with one tab open at Stake, its toolbar icon, and what the extension's pages do with files. */
export async function openExtension(options?: { isNewProfile: boolean }) {
  const shown = { title: '', badge: '' };
  const tab = { status: { recording: true }, url: 'https://stake.com/casino' };
  const browser = fakeBrowser();
  Object.assign(browser, {
    tabs: {
      query: async () => [{ id: 1, url: tab.url, status: 'complete' }],
      sendMessage: async () => tab.status,
    },
    action: {
      setIcon: async () => {},
      setBadgeBackgroundColor: async () => {},
      setTitle: async ({ title }) => Object.assign(shown, { title }),
      setBadgeText: async ({ text }) => Object.assign(shown, { badge: text }),
    },
  });
  const background = await startBackground(browser, options);
  browser.runtime.sendMessage = ({ type, body }) => background.ask(type, body);
  const download = vi.fn();
  vi.doMock('../../src/ui/shared/download.ts', () => ({ download, safeFileName: String }));
  const { saveBackup } = await import('../../src/ui/backup/save-backup.ts');
  const { restoreBackup } = await import('../../src/ui/backup/restore-backup.ts');
  const { importFiles } = await import('../../src/ui/import/import-files.ts');
  const { reviewSession, discloseSession } = await import('../../src/ui/report/open-session.ts');
  const { saveEvidence } = await import('../../src/ui/report/save-evidence.ts');
  const ignore = () => {};
  return {
    ...background,
    tab,
    toolbar: () => ({ ...shown }),
    notified: () => browser.notifications.create.mock.calls.map(([, { title }]) => title),
    put: async (session) => (await background.database()).put('sessions', session),
    backUp: () => saveBackup().then(() => download.mock.lastCall[0].text()),
    importFile: (text: string) => importFiles([new File([text], 'evidence.json')], {}, ignore, ignore),
    async exportEvidence(key: string, hidden = { betIds: false, amounts: false }) {
      await saveEvidence(await discloseSession(await reviewSession(key), hidden));
      return download.mock.lastCall[0].text();
    },
    restore: (backup: string) => restoreBackup(new Blob([backup])),
  };
}
