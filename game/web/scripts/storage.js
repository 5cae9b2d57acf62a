// quad-storage's JavaScript half, and the claim that keeps a second tab from writing.
// See game/src/shell/browser/storage.rs.

const Failure = { none: 0, full: 1, denied: 2 };
/** After a reload, the page before can take a moment to let go. */
const CLAIM_ATTEMPTS = 12;
const CLAIM_PAUSE_MILLISECONDS = 250;

let failure = Failure.none;
let ownsSave = false;

/**
 * An exception must not pass through the game, which could not go on afterwards.
 * @template T
 * @param {(storage: Storage) => T} work
 * @returns {T | null}
 */
function attempt(work) {
  try {
    return work(localStorage);
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    failure = full ? Failure.full : Failure.denied;
    return null;
  }
}

/**
 * Where there are no locks, as over plain HTTP, every tab is let through. The game still notices another
 * tab's writes before it makes its own.
 * @returns {Promise<boolean>}
 */
function takeLock() {
  return new Promise((answer) => {
    if (!navigator.locks) return answer(true);
    const holdForever = (/** @type {Lock | null} */ lock) => {
      answer(lock !== null);
      return lock && new Promise(() => {});
    };
    navigator.locks.request("gachamate save", { ifAvailable: true }, holdForever).catch(() => answer(true));
  });
}

/** The claim lasts as long as the page. A tab that is refused stays so, because what it loaded goes stale. */
export async function claimSave() {
  for (let attempts = 0; attempts < CLAIM_ATTEMPTS && !ownsSave; attempts++) {
    if (attempts > 0) await new Promise((resume) => setTimeout(resume, CLAIM_PAUSE_MILLISECONDS));
    ownsSave = await takeLock();
  }
}

/** @param {number} index */
const keyAt = (index) => attempt((storage) => storage.key(index));
/** @param {number} key a handle */
const valueAt = (key) => attempt((storage) => storage.getItem(get_js_object(key)));

/** @type {Record<string, (first: number, second: number) => unknown>} */
export const storageImports = {
  quad_storage_length: () => attempt((storage) => storage.length) ?? 0,
  quad_storage_has_key: (index) => keyAt(index) !== null,
  quad_storage_key: (index) => js_object(keyAt(index)),
  quad_storage_has_value: (key) => valueAt(key) !== null,
  quad_storage_get: (key) => js_object(valueAt(key)),
  quad_storage_set: (key, value) => attempt((storage) => storage.setItem(get_js_object(key), get_js_object(value))),
  quad_storage_remove: (key) => attempt((storage) => storage.removeItem(get_js_object(key))),

  page_owns_save: () => ownsSave,
  page_storage_failure() {
    const last = failure;
    failure = Failure.none;
    return last;
  },
};
