import { readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import { wrap } from 'idb';

/** Builds a saved database exactly as its release left it, with none of today's code. `local` is its settings. */
export async function readReleased(file: URL) {
  const { version, stores, local } = JSON.parse(readFileSync(file, 'utf8'), (_, value) =>
    value?.$type ? new globalThis[value.$type](value.items) : value,
  );
  const disk = new IDBFactory();
  const request = disk.open('fair-witness', version);
  request.onupgradeneeded = () => {
    for (const { name, keyPath, autoIncrement, indexes, rows } of stores) {
      const store = request.result.createObjectStore(name, { keyPath, autoIncrement });
      for (const [index, path] of indexes) store.createIndex(index, path);
      for (const [key, value] of rows) store.put(value, keyPath ? undefined : key);
    }
  };
  (await wrap(request)).close();
  return { disk, local };
}

/** Runs in one of the extension's pages, and gives its profile as the text that `readReleased` reads. */
export async function saveReleased(): Promise<string> {
  const done = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const database = await done(indexedDB.open('fair-witness'));
  const stores = [];
  for (const name of database.objectStoreNames) {
    const store = database.transaction(name).objectStore(name);
    const { keyPath, autoIncrement } = store;
    const indexes = [...store.indexNames].map((index) => [index, store.index(index).keyPath]);
    const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    stores.push({ name, keyPath, autoIncrement, indexes, rows: keys.map((key, at) => [key, values[at]]) });
  }
  database.close();
  const local = await chrome.storage.local.get(null);
  return JSON.stringify({ version: database.version, savedAt: Date.now(), stores, local }, (_, value) =>
    value instanceof Map || ArrayBuffer.isView(value)
      ? { $type: value.constructor.name, items: [...value] }
      : value,
  );
}
