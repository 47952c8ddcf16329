// Blobs in IndexedDB, which unlike Cache Storage also exists on plain HTTP.
// Where it is blocked or full, nothing is kept, and the engine lasts as long as the page.

const STORE = "files";

/** @param {string} name */
export async function openShelf(name) {
  const database = await open(name).catch(() => undefined);
  if (database) database.onversionchange = () => database.close();

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => IDBRequest<T>} ask
   * @returns {Promise<T | undefined>}
   */
  function attempt(mode, ask) {
    return new Promise((resolve) => {
      const transaction = /** @type {IDBDatabase} */ (database).transaction(STORE, mode);
      const request = ask(transaction.objectStore(STORE));
      transaction.oncomplete = transaction.onabort = () => resolve(request.result);
    }).catch(() => undefined);
  }

  return {
    /** @type {(key: string) => Promise<Blob | undefined>} */
    get: (key) => attempt("readonly", (store) => store.get(key)),

    /** @type {(key: string, blob: Blob) => Promise<Blob>} */
    put: (key, blob) => attempt("readwrite", (store) => store.put(blob, key)).then(() => blob),

    /** @param {IDBValidKey[]} wanted */
    async keepOnly(wanted) {
      for (const key of (await attempt("readonly", (store) => store.getAllKeys())) ?? []) {
        if (!wanted.includes(key)) await attempt("readwrite", (store) => store.delete(key));
      }
    },
  };
}

/**
 * @param {string} name
 * @returns {Promise<IDBDatabase>}
 */
function open(name) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
