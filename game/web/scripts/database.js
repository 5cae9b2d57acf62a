// One IndexedDB store of bytes by name.

const STORE = "files";

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("gachamate", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      // The browser closes it when the site's data is cleared.
      request.result.onclose = () => {
        connection = undefined;
      };
      resolve(request.result);
    };
  });
}

/**
 * Makes some requests, which all succeed or all fail, and gives what `work` returned once they are done.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => T} work
 * @returns {Promise<T>}
 */
export async function transact(mode, work) {
  try {
    connection ??= connect();
    const transaction = (await connection).transaction(STORE, mode, { durability: "strict" });
    const requests = work(transaction.objectStore(STORE));
    transaction.commit();
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(requests);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (error) {
    // Safari drops a connection without closing it.
    connection = undefined;
    throw error;
  }
}
