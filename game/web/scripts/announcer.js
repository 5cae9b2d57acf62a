// Reads moves and results to screen readers, through a live region.

import { element, readText } from "./page.js";

const LINES_KEPT = 20;

/**
 * Each is a new line, so that two in one frame are both read, and so is the same one twice.
 * @param {string} text
 */
export function announce(text) {
  const log = element("announcer");
  log.appendChild(document.createElement("p")).textContent = text;
  if (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
}

export const announcerImports = {
  /**
   * @param {number} address
   * @param {number} length
   */
  page_announce: (address, length) => announce(readText(address, length)),
};
