// Looks into the extension's database from one of its pages.

/** Runs `work(database, done, ...args)` in the log's tab. `done` turns a request into a promise. */
async function inDatabase(witness, work, ...args) {
  const open = async (work, args) => {
    const done = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    const database = await done(indexedDB.open('fair-witness'));
    return work(database, done, ...args).finally(() => database.close());
  };
  return (await witness.log()).evaluate(`(${open})(${work}, ${JSON.stringify(args)})`);
}

/** Every row of every store, and the settings, as one text. */
export const storedText = (witness) =>
  inDatabase(witness, async (database, done) => {
    const rows = [await chrome.storage.local.get(null)];
    for (const name of database.objectStoreNames) {
      const store = database.transaction(name).objectStore(name);
      rows.push(await Promise.all([done(store.getAllKeys()), done(store.getAll())]));
    }
    return JSON.stringify(rows);
  });

/** How many observations are on disk: in all, or in the journal of `site`. */
export const countSaved = (witness, site) =>
  inDatabase(
    witness,
    async (database, done, site) => {
      const journals = await done(database.transaction('journals').objectStore('journals').getAll());
      return journals.reduce(
        (sum, journal) => sum + (journal.site === (site ?? journal.site) ? journal.length : 0),
        0,
      );
    },
    site,
  );

/** How many commits, journals and sessions wait to be worked through. The first release has no journals. */
export const countDue = (witness) =>
  inDatabase(witness, async (database, done) => {
    const reading = database.transaction([...database.objectStoreNames]);
    const [commits, sessions, journals] = await Promise.all([
      done(reading.objectStore('commits').count()),
      done(reading.objectStore('sessions').index('due').count()),
      database.version > 1 ? done(reading.objectStore('journals').getAll()) : [],
    ]);
    return commits + sessions + journals.filter(({ due }) => due).length;
  });

/** Changes one digit of a roll in a stored page, and gives the number of observations on that page. */
export const damagePage = (witness, index) =>
  inDatabase(
    witness,
    async (database, done, index) => {
      const store = database.transaction('pages', 'readwrite').objectStore('pages');
      const page = (await done(store.getAll()))[index];
      const json = page.json.replace(/(?<="roll":\[?)\d/, (digit) => (digit === '7' ? '8' : '7'));
      await done(store.put({ ...page, json }));
      return page.count;
    },
    index,
  );
