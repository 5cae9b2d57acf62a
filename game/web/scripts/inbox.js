// What the page has to tell the game, kept until its next frame. See game/src/shell/browser/page.rs.

import { requestFrame } from "./frames.js";

/**
 * @typedef {{ kind: "reply", id: number, bytes: Bytes }
 *   | { kind: "paste" | "written" | "typed" | "activate" | "reveal" | "less" | "more" | "pick", bytes: Bytes }
 *   | { kind: "file", name: string, bytes: Bytes }
 *   | { kind: "notice", id: "too-large" | "not-read" | "no-clipboard" | "no-full-screen", detail: string }
 *   | { kind: "pack-arrived" | "pack-failed", index: number }
 *   | { kind: "back" | "hidden" | "shown" }} Message
 */

/** @type {Message[]} */
const messages = [];

/** @param {Message} message */
export function tell(message) {
  messages.push(message);
  requestFrame();
}

export const inboxImports = {
  page_next_message: () => js_object(messages.shift()),
};
