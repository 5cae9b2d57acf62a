// The large parts of the save, in IndexedDB. The game cannot wait, so games are fetched before it asks for them, and
// it hears later how a write went. See game/src/shell/browser/storage.rs.

import { transact } from "./database.js";
import { Failure, fail, failureOf } from "./failure.js";
import { requestFrame } from "./frames.js";
import { readBytes } from "./page.js";

const ARCHIVED = /^(games-|damaged-games-|replaced-|importing$)/;
/** Saves of format 1 had everything in local storage, after this prefix. */
const LOCAL_PREFIX = "gachamate.";

/** @type {Set<string>} */
let keys = new Set();
/** @type {Map<string, Bytes | "fetching" | "failed">} Each value is dropped once the game has read it. */
let fetched = new Map();
/** @type {Map<string, Bytes | null>} This frame's changes, which are made together. Null removes. */
let changes = new Map();
/** @type {Promise<unknown>} */
let lastWrite = Promise.resolve();
let writesOut = 0;
let openFailure = Failure.none;
let writeFailure = Failure.none;

/** @param {Map<string, Bytes | null>} batch */
async function store(batch) {
  await transact("readwrite", (files) => {
    for (const [key, value] of batch) value ? files.put(value, key) : files.delete(key);
  });
  for (const [key, value] of batch) {
    value ? keys.add(key) : keys.delete(key);
    localStorage.removeItem(LOCAL_PREFIX + key);
  }
}

/** What is in local storage leaves it only once the database has it. Until then it is read from there. */
async function moveFromLocalStorage() {
  const batch = new Map();
  for (const [name, text] of Object.entries(localStorage)) {
    const key = name.slice(LOCAL_PREFIX.length);
    if (!name.startsWith(LOCAL_PREFIX) || !ARCHIVED.test(key)) continue;
    if (keys.has(key)) localStorage.removeItem(name);
    else batch.set(key, new TextEncoder().encode(text));
  }
  for (const [key, value] of batch) {
    keys.add(key);
    fetched.set(key, value);
  }
  if (batch.size > 0) await store(batch).catch((error) => console.info("The games stay in local storage:", error));
}

/** Fetches all but the replaced saves. Only the tab that owns the save may call this. */
export async function openArchive() {
  await lastWrite;
  writeFailure = Failure.none;
  try {
    const wanted = IDBKeyRange.upperBound("replaced-");
    const { all, values } = await transact("readonly", (files) => ({
      all: files.getAllKeys(),
      values: files.getAll(wanted),
    }));
    const names = all.result.map(String);
    keys = new Set(names);
    fetched = new Map(values.result.map((value, index) => [names[index], value]));
    await moveFromLocalStorage();
    openFailure = Failure.none;
  } catch (error) {
    openFailure = failureOf(error);
  }
}

/** @param {string} key */
async function fetchValue(key) {
  fetched.set(key, "fetching");
  const request = await transact("readonly", (files) => files.get(key)).catch(() => undefined);
  const unmoved = localStorage.getItem(LOCAL_PREFIX + key);
  fetched.set(key, request?.result ?? (unmoved === null ? "failed" : new TextEncoder().encode(unmoved)));
  requestFrame();
}

/**
 * @param {string} key
 * @param {Bytes | null} value
 */
function change(key, value) {
  fetched.delete(key);
  const isFirst = changes.size === 0;
  changes.set(key, value);
  if (!isFirst) return;
  writesOut += 1;
  lastWrite = lastWrite.then(async () => {
    const batch = changes;
    changes = new Map();
    await store(batch).catch((error) => {
      writeFailure = failureOf(error);
    });
    writesOut -= 1;
    requestFrame();
  });
}

/** Each key is a handle. @type {Record<string, (key: number, address: number, length: number) => unknown>} */
export const archiveImports = {
  page_is_archived: (key) => ARCHIVED.test(get_js_object(key)),
  page_archive_write: (key, address, length) => change(get_js_object(key), readBytes(address, length)),
  page_archive_remove: (key) => change(get_js_object(key), null),
  page_archive_is_writing: () => writesOut > 0,

  page_archive_keys() {
    fail(openFailure);
    return js_object([...keys].join("\n"));
  },

  page_archive_read(handle) {
    const key = get_js_object(handle);
    if (keys.has(key) && !fetched.has(key)) fetchValue(key);
    const value = fetched.get(key);
    if (value !== "fetching") fetched.delete(key);
    if (typeof value !== "string") return js_object(value);
    fail(value === "fetching" ? Failure.fetching : Failure.denied);
    return js_object(undefined);
  },

  page_archive_failure() {
    const last = writeFailure;
    writeFailure = Failure.none;
    return last;
  },
};
