// Opening the player's files, by dialog or by drop, and downloading the game's.

import { toUtf8 } from "./decoder.js";
import { tell } from "./inbox.js";
import { readBytes } from "./page.js";

const LARGEST_FILE_MEGABYTES = 512;
const DOWNLOAD_MILLISECONDS = 60_000;

// It takes any kind of file, because phones grey out a .pgn that they have no type for.
const chooser = Object.assign(document.createElement("input"), { type: "file" });
chooser.onchange = () => {
  open(chooser.files?.[0]);
  // Otherwise choosing the same file again would change nothing.
  chooser.value = "";
};

/** @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  const { name } = file;
  if (file.size > LARGEST_FILE_MEGABYTES * 2 ** 20) {
    return tell({ kind: "notice", id: "too-large", detail: name });
  }
  try {
    tell({ kind: "file", name, bytes: await toUtf8(new Uint8Array(await file.arrayBuffer())) });
  } catch (error) {
    tell({ kind: "notice", id: "not-read", detail: error instanceof Error ? error.message : name });
  }
}

export function listenForDrops() {
  // This replaces gl.js's handler, which reads a file of any size and garbles names that are not ASCII.
  window.ondrop = (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  };
}

export const fileImports = {
  page_pick_file: () => chooser.click(),

  /**
   * @param {number} name a handle
   * @param {number} address
   * @param {number} length
   */
  page_offer_file(name, address, length) {
    const href = URL.createObjectURL(new Blob([readBytes(address, length)], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: get_js_object(name) }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
  },
};
