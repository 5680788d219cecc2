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
