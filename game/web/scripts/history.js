// Makes the browser's Back go back a screen, by keeping one history entry for each screen or dialog that is open.
// One entry, pushed again after each Back, would not do: browsers skip entries that no tap led to.

import { requestFrame } from "./frames.js";
import { tell } from "./inbox.js";

/** An embedded game leaves the history to the page around it. */
const ownsHistory = window === window.top;
/** Whether the game, and not the player, is moving through the history. */
let unwinding = false;

/** @returns {number} how many of the game's entries lie behind the current one */
const currentEntry = () => Number(history.state?.depth ?? 0);

let depthShown = currentEntry();

export function listenForBack() {
  window.addEventListener("popstate", () => {
    if (!unwinding && currentEntry() < depthShown) tell({ kind: "back" });
    unwinding = false;
    depthShown = currentEntry();
    requestFrame();
  });
}

export const historyImports = {
  /** @param {number} depth how many times Back can be pressed before it leaves the game */
  page_set_depth(depth) {
    if (!ownsHistory || unwinding) return;
    while (depthShown < depth) history.pushState({ depth: ++depthShown }, "");
    if (depthShown > depth) {
      unwinding = true;
      history.go(depth - depthShown);
    }
  },
};
