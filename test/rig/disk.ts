const silence = (target, types: string[], life: AbortSignal, capture = false) => {
  for (const type of types) {
    target.addEventListener(type, (event) => life.aborted && event.stopImmediatePropagation(), capture);
  }
};

function abort(transaction): void {
  try {
    transaction.abort();
  } catch {
    // It has ended, or was told to commit.
  }
}

/**
 * A script's way to the profile's IndexedDB. When `life` ends, what it had under way is rolled back and it hears
 * nothing more, so none of its code runs on. `onWritten` is called after each write transaction, before it hears.
 */
export function connectDisk(disk: IDBFactory, life: AbortSignal, onWritten = () => {}) {
  const connections = new Set<IDBDatabase>();
  const underWay = new Set<IDBTransaction>();
  life.addEventListener('abort', () => underWay.forEach(abort));

  function watch(transaction: IDBTransaction): IDBTransaction {
    underWay.add(transaction);
    transaction.addEventListener('abort', () => underWay.delete(transaction));
    transaction.addEventListener('complete', () => {
      underWay.delete(transaction);
      if (transaction.mode !== 'readonly' && !life.aborted) onWritten();
    });
    silence(transaction, ['complete', 'abort'], life);
    if (life.aborted) queueMicrotask(() => abort(transaction));
    return transaction;
  }

  function adopt(database: IDBDatabase): void {
    if (connections.has(database)) return;
    connections.add(database);
    silence(database, ['success', 'error'], life, true);
    const begin = database.transaction.bind(database);
    database.transaction = (...args) => watch(begin(...args));
  }

  function open(name: string, version?: number) {
    if (life.aborted) return new IDBOpenDBRequest();
    const request = disk.open(name, version);
    request.addEventListener('upgradeneeded', () => {
      adopt(request.result);
      watch(request.transaction);
    });
    request.addEventListener('success', () => adopt(request.result));
    silence(request, ['upgradeneeded', 'success', 'error'], life);
    return request;
  }

  return {
    indexedDB: { open, cmp: (first, second) => disk.cmp(first, second) },
    close() {
      for (const database of connections) database.close();
    },
  };
}
