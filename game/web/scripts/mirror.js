// Keeps an unseen copy of the screen in the page, for screen readers. See game/src/app/outline.rs.

import { announce } from "./announcer.js";
import { drawNow } from "./frames.js";
import { tell } from "./inbox.js";
import { makeBoard, updateBoard } from "./mirror-board.js";
import { element, readText } from "./page.js";

/** @type {Record<string, string>} */
const TAGS = { heading: "h2", text: "p", slider: "input", field: "input", move: "input" };
/** @type {Map<string, HTMLElement>} An element lasts as long as its part does, and so keeps the focus. */
let elements = new Map();
let view = "";

/**
 * @param {"typed" | "written" | "activate" | "reveal" | "less" | "more" | "pick" } kind
 * @param {string} text
 */
export function send(kind, text) {
  tell({ kind, bytes: new TextEncoder().encode(text) });
  drawNow();
}

/**
 * @param {Part} part
 * @returns {HTMLElement}
 */
function make({ role, id }) {
  if (role === "board") return makeBoard();
  const made = document.createElement(TAGS[role] ?? "button");
  if (role === "switch") made.role = role;
  if (made instanceof HTMLInputElement) wireInput(made, role, id);
  else if (role === "readout") made.onclick = () => announce(made.dataset.detail ?? "");
  else if (made instanceof HTMLButtonElement) made.onclick = () => send("activate", id);
  else made.tabIndex = -1;
  if (id) made.onfocus = () => tell({ kind: "reveal", bytes: new TextEncoder().encode(id) });
  return made;
}

/**
 * @param {HTMLInputElement} input
 * @param {string} role
 * @param {string} id
 */
function wireInput(input, role, id) {
  Object.assign(input, role === "slider" ? { type: "range", step: "5" } : { autocomplete: "off", spellcheck: false });
  input.oninput = () => {
    if (role === "slider") send(Number(input.value) < Number(input.dataset.value) ? "less" : "more", id);
    if (role === "field") send("written", input.value);
  };
  input.onkeydown = (event) => {
    if (role !== "move" || event.key !== "Enter") return;
    send("typed", input.value);
    input.value = "";
  };
}

/**
 * @param {HTMLElement} shown
 * @param {Part} part
 */
function update(shown, part) {
  const { role, label, detail, value } = part;
  const [left, top, width, height] = part.place.map((pixels) => `${pixels}px`);
  Object.assign(shown.style, { left, top, width, height });
  if (role === "board") return updateBoard(shown, part);
  shown.ariaDisabled = part.enabled ? null : "true";
  if (shown instanceof HTMLInputElement) {
    shown.ariaLabel = label;
    if (role === "slider") shown.value = shown.dataset.value = String(value);
    if (role === "field" && shown !== document.activeElement) shown.value = detail;
    return;
  }
  const words = detail && role !== "readout" ? `${label}, ${detail}` : label;
  if (shown.textContent !== words) shown.textContent = words;
  shown.dataset.detail = detail;
  if (role === "switch") shown.ariaChecked = String(value > 0);
  if (role === "choice") shown.ariaPressed = String(value > 0);
}

/** @param {Outline} outline */
function show(outline) {
  const mirror = element("mirror");
  const hadFocus = mirror.contains(document.activeElement);
  const [old, isNewView] = [elements, view !== outline.view];
  [elements, view] = [new Map(), outline.view];
  for (const [index, part] of outline.parts.entries()) {
    const key = `${view} ${part.role} ${part.id || index}`;
    const shown = old.get(key) ?? make(part);
    elements.set(key, shown);
    update(shown, part);
  }
  for (const [key, gone] of old) if (!elements.has(key)) gone.remove();
  for (const [index, shown] of [...elements.values()].entries()) {
    if (mirror.children[index] !== shown) mirror.insertBefore(shown, mirror.children[index] ?? null);
  }
  if (hadFocus && !mirror.contains(document.activeElement)) {
    const main = outline.parts.findIndex((part) => part.is_main && !isNewView);
    const top = outline.parts.findIndex((part) => part.role === "heading");
    [...elements.values()][main >= 0 ? main : Math.max(top, 0)]?.focus({ preventScroll: true });
  }
  if (document.documentElement.lang !== outline.language) gachamate.speak(outline.language);
}

element("mirror").addEventListener("keydown", (event) => event.key === "Escape" && tell({ kind: "back" }));

export const mirrorImports = {
  /**
   * @param {number} address
   * @param {number} length
   */
  page_show_outline: (address, length) => show(JSON.parse(readText(address, length))),
};
