// Copying, pasting and writing text.

import { tell } from "./inbox.js";
import { readText } from "./page.js";

/** @param {string} text */
function paste(text) {
  tell({ kind: "paste", bytes: new TextEncoder().encode(text) });
}

export function listenForPaste() {
  const onPaste = (/** @type {ClipboardEvent} */ event) => {
    // gl.js would keep a copy that the game never reads.
    event.stopImmediatePropagation();
    if (event.target instanceof HTMLInputElement) return;
    paste(event.clipboardData?.getData("text/plain") ?? "");
  };
  window.addEventListener("paste", onPaste, { capture: true });
}

export const clipboardImports = {
  /**
   * @param {number} address
   * @param {number} length
   */
  async page_copy(address, length) {
    const text = readText(address, length);
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // Plain HTTP and most iframes have no clipboard API.
      prompt(gachamate.words["page-copy"], text);
    }
  },

  /**
   * A canvas brings up no keyboard, and takes no composed letters.
   * @param {number} label a handle
   * @param {number} address
   * @param {number} length
   */
  page_ask_for_text(label, address, length) {
    const [question, text] = [get_js_object(label), readText(address, length)];
    setTimeout(() => {
      const written = prompt(question, text);
      if (written !== null) tell({ kind: "written", bytes: new TextEncoder().encode(written) });
    });
  },

  async page_request_paste() {
    try {
      paste(await navigator.clipboard.readText());
    } catch {
      tell({ kind: "notice", id: "no-clipboard", detail: "" });
    }
  },
};
