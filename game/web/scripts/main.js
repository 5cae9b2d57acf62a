// Downloads the game, gives it its imports, and starts it.

import { announcerImports } from "./announcer.js";
import { archiveImports } from "./archive.js";
import { claimImports, claimSave } from "./claim.js";
import { clipboardImports, listenForPaste } from "./clipboard.js";
import { fileImports, listenForDrops } from "./files.js";
import { firstScreen, frameImports, halt, startFrames } from "./frames.js";
import { historyImports, listenForBack } from "./history.js";
import { inboxImports } from "./inbox.js";
import { benchmark, jobImports, startLanes, timeJobs } from "./jobs.js";
import { mirrorImports } from "./mirror.js";
import { convert } from "./modules.js";
import { musicImports } from "./music.js";
import { fetchPacks, packImports } from "./packs.js";
import { element, readReply, readText } from "./page.js";
import { hasWebGl, screenImports, watchScreen } from "./screen.js";
import { startSound } from "./sound.js";
import { storageImports } from "./storage.js";

const LARGEST_SEED = 2n ** 64n - 1n;

const startImports = {
  /** @returns {bigint} */
  page_seed() {
    const asked = new URLSearchParams(location.search).get("seed");
    if (asked !== null && /^\d+$/.test(asked) && BigInt(asked) <= LARGEST_SEED) return BigInt(asked);
    if (asked !== null) console.warn(`The seed must be a whole number up to ${LARGEST_SEED}; "${asked}" is ignored.`);
    return new DataView(crypto.getRandomValues(new Uint8Array(8)).buffer).getBigUint64(0);
  },

  page_language: () => js_object(new URLSearchParams(location.search).get("language") ?? ""),
  page_system_languages: () => js_object(navigator.languages.join(" ")),

  /**
   * @param {number} address
   * @param {number} length
   */
  page_panic(address, length) {
    console.error(readText(address, length));
    halt("bug");
  },
};

/**
 * @param {string} name a file beside this one
 * @param {(bytes: number) => void} [onProgress]
 * @returns {Promise<Blob>}
 */
async function download(name, onProgress) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${name}: HTTP ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    onProgress?.(read.value.length);
  }
  return new Blob(chunks, { type: response.headers.get("Content-Type") ?? "" });
}

/** @returns {Promise<import("./jobs.js").Program>} */
async function downloadProgram() {
  const bar = /** @type {HTMLProgressElement} */ (element("progress"));
  const [packed, unpacker, script] = await Promise.all([
    download("gachamate.wasm.lzma", (bytes) => {
      bar.value += bytes;
    }),
    download("unpacker.wasm"),
    download("worker.js"),
  ]);
  const wasm = await convert(await unpacker.arrayBuffer(), new Uint8Array(await packed.arrayBuffer()));
  // Workers restart from this copy, so a running game never needs the site again.
  return { module: await WebAssembly.compile(wasm), workerScript: URL.createObjectURL(script) };
}

/** @param {import("./jobs.js").Program} program */
async function launch(program) {
  register_plugins(plugins);
  const own = [startImports, announcerImports, clipboardImports, fileImports, frameImports, historyImports];
  Object.assign(importObject.env, ...own, inboxImports, jobImports, packImports, screenImports);
  Object.assign(importObject.env, archiveImports, claimImports, mirrorImports, musicImports, storageImports);
  // gl.js's own loader would stub a missing import in silence; here it is an error.
  const instance = await WebAssembly.instantiate(program.module, importObject);
  window.wasm_exports = /** @type {GameExports} */ (instance.exports);
  window.wasm_memory = wasm_exports.memory;
  startLanes(program);
  wasm_exports.main();

  const loading = gachamate.probe;
  gachamate.probe = () => {
    const json = readReply(wasm_exports.gachamate_probe());
    return json && element("curtain").hidden ? JSON.parse(json) : loading();
  };

  watchScreen();
  listenForPaste();
  listenForDrops();
  listenForBack();
  startFrames();
  startSound(program);
  const fetched = firstScreen.then(fetchPacks);
  gachamate.benchmark = (depth) => fetched.then(() => benchmark(program, depth));
  gachamate.timeJobs = (requests) => fetched.then(() => timeJobs(program, requests));
}

async function main() {
  // One of the crates' scripts did not arrive.
  if (!element("reload").hidden) return;
  if (typeof WebAssembly !== "object") return halt("no-wasm");
  if (!hasWebGl()) return halt("no-webgl");
  const claimed = claimSave();
  const program = await downloadProgram().catch((error) => console.error(error));
  if (!program) return halt("no-download");
  await claimed;
  await launch(program);
  await firstScreen;
  await navigator.serviceWorker
    ?.register("service-worker.js")
    .catch((error) => console.info("No offline play:", error));
}

main().catch((error) => {
  console.error(error);
  if (!element("curtain").hidden) halt("no-start");
});
