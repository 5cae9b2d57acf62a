// Fetches big data behind the first screen, and keeps it for offline play. See assets/src/packs.rs.

import { tell } from "./inbox.js";
import { shareWithWorkers } from "./jobs.js";
import { element, writeBuffer } from "./page.js";

/** Copies of the game under other paths share this site's caches. */
const CACHE_NAME = `gachamate-packs ${new URL("./", location.href)}`;

/** @type {{ address: string, integrity: string }[]} An address changes with its contents, and outlives a build. */
const packs = JSON.parse(element("packs").textContent ?? "");
/** The last is for the page itself. */
const DECODER = packs.length - 1;
/** @type {Map<number, Promise<void>>} */
const asked = new Map();
/** @type {Set<number>} */
const failed = new Set();

/** @returns {Promise<Cache | undefined>} nothing on plain HTTP, or where storage is denied */
const openCache = async () => window.caches?.open(CACHE_NAME).catch(() => undefined);

/**
 * @param {(typeof packs)[number]} pack
 * @returns {Promise<Bytes>}
 */
async function download({ address, integrity }) {
  const cache = await openCache();
  // The browser refuses a cut or damaged file, and asking past its own cache lets a second try mend one.
  const response = (await cache?.match(address)) ?? (await fetch(address, { integrity, cache: "no-store" }));
  await cache?.put(address, response.clone()).catch((error) => console.info("Not kept for offline play:", error));
  return new Uint8Array(await response.arrayBuffer());
}

/** @param {number} index */
function fetchPack(index) {
  if (failed.delete(index) || !asked.has(index)) asked.set(index, install(index));
  return asked.get(index);
}

export const fetchDecoder = () => download(packs[DECODER]);

/** @param {number} index */
async function install(index) {
  const bytes = await download(packs[index]).catch((error) => console.info(packs[index].address, error));
  if (!bytes) failed.add(index);
  if (index === DECODER) return;
  if (!bytes) return tell({ kind: "pack-failed", index });
  writeBuffer(bytes);
  wasm_exports.gachamate_install_pack(index);
  shareWithWorkers({ kind: "pack", index, bytes });
  tell({ kind: "pack-arrived", index });
}

async function forgetOldPacks() {
  const cache = await openCache();
  for (const kept of (await cache?.keys()) ?? []) {
    if (!packs.some(({ address }) => kept.url.endsWith(address))) await cache?.delete(kept);
  }
}

export async function fetchPacks() {
  window.addEventListener("online", () => [...failed].forEach(fetchPack));
  await Promise.all([...packs.keys()].map(fetchPack));
  if (failed.size === 0) await forgetOldPacks();
}

export const packImports = { page_fetch_pack: fetchPack };
