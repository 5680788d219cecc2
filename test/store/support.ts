import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';

/** The extension's browser, as far as the background uses it. */
export function fakeBrowser() {
  const local = {};
  return {
    runtime: {
      getManifest: () => ({ version: '1.0.0' }),
      getURL: (path: string) => `extension://id/${path}`,
      getPlatformInfo: async () => ({}),
    },
    storage: {
      local: {
        get: async (key: string | null) => (key === null ? { ...local } : { [key]: local[key] }),
        set: async (values) => void Object.assign(local, values),
        remove: async (key: string) => void delete local[key],
      },
    },
    alarms: { create: vi.fn() },
    tabs: { query: async () => [] },
    i18n: { getMessage: (key: string) => key },
    notifications: { create: vi.fn() },
  };
}

/** Loads the background anew, as the browser does after stopping it. With `isNewProfile` the disk is empty too. */
export async function startBackground(browser, { isNewProfile = true } = {}) {
  vi.resetModules();
  vi.doMock('webextension-polyfill', () => ({ default: browser }));
  if (isNewProfile) globalThis.indexedDB = new IDBFactory();
  const { route } = await import('../../src/background/router.ts');
  const read = await import('../../src/store/read.ts');
  const { database } = await import('../../src/store/database.ts');
  const ask = (type: string, body, url = 'extension://id/log.html') => route({ type, body }, { url });
  return {
    ...read,
    database,
    ask,
    record: (recorder: string, items, { url = 'https://stake.com/casino', candidates = [] } = {}) =>
      ask('record', { recorder, adapterVersion: 1, items, candidates }, url),
    /** The session, once its audit is up to date. */
    audited: (hash: string) =>
      vi.waitUntil(
        async () => {
          const journals = await (await database()).getAll('journals');
          const session = !journals.some(({ due }) => due) && (await read.getSession(hash));
          return session && !session.due && session;
        },
        { timeout: 20_000, interval: 5 },
      ),
  };
}

/** Stamps facts as one document would. */
export function stamper(at = Date.UTC(2025, 0, 1)) {
  let seq = 0;
  return (...facts) => facts.map((fact) => ({ source: 'traffic', ...fact, seq: seq++, at: at + seq * 100 }));
}

export const round = ({ id, play }) => ({ kind: 'round', id, ...play, account: 'user-4711' });

export async function dump(database) {
  const stores = {};
  for (const name of database.objectStoreNames) {
    const [keys, values] = await Promise.all([database.getAllKeys(name), database.getAll(name)]);
    stores[name] = keys.map((key, index) => [key, values[index]]);
  }
  return stores;
}
