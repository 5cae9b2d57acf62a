// quad-storage's JavaScript half, and the request that the browser keep the save.
// See game/src/shell/browser/storage.rs.

import { fail, failureOf, takeFailure } from "./failure.js";
import { requestFrame } from "./frames.js";

/** @type {"unasked" | "asked" | "promised" | "refused"} */
let persistence = "unasked";

/**
 * @template T
 * @param {(storage: Storage) => T} work
 * @returns {T | null}
 */
function attempt(work) {
  try {
    return work(localStorage);
  } catch (error) {
    fail(failureOf(error));
    return null;
  }
}

/** Firefox puts the question to the player, so it waits until there is something to lose. */
async function askToPersist() {
  persistence = "asked";
  const promised = await navigator.storage?.persist?.().catch(() => false);
  persistence = promised ? "promised" : "refused";
  requestFrame();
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

  page_storage_failure: takeFailure,
  page_may_clear_save() {
    if (persistence === "unasked") askToPersist();
    return persistence === "refused";
  },
};
