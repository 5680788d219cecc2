/** Every row of the extension's databases and its settings, by store, with bytes read as text. */
export async function readStored(witness) {
  const dump = async () => {
    const done = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    const stores = { local: await chrome.storage.local.get(null) };
    for (const { name } of await indexedDB.databases()) {
      const database = await done(indexedDB.open(name));
      for (const store of database.objectStoreNames) {
        stores[store] = await done(database.transaction(store).objectStore(store).getAll());
      }
      database.close();
    }
    return JSON.stringify(stores, (_, value) =>
      ArrayBuffer.isView(value) ? new TextDecoder().decode(value) : value,
    );
  };
  return JSON.parse(await (await witness.log()).evaluate(dump));
}
