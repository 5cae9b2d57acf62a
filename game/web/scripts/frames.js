// Decides when the game draws: at the next refresh, after a pause, or not until something happens.

import { element } from "./page.js";

/** @type {"loading" | "running" | "halted"} */
let state = "loading";
let timer = 0;
/** @type {(value?: unknown) => void} */
let open;
export const firstScreen = new Promise((resolve) => {
  open = resolve;
});

export function requestFrame() {
  if (state === "running") /** @type {() => void} */ (importObject.env.sapp_schedule_update)();
}

/** For when the browser would not give another frame. */
export function drawNow() {
  if (state === "running") wasm_exports.frame();
}

export function startFrames() {
  state = "running";
}

/** @param {Words} reason */
export function halt(reason) {
  state = "halted";
  // gl.js goes on sending events, and the module may be in no state to take them.
  if (window.wasm_exports) {
    const exports = Object.keys(wasm_exports).map((name) => [name, () => 0]);
    window.wasm_exports = Object.fromEntries(exports);
  }
  gachamate.halt(reason);
}

export const frameImports = {
  page_clock: () => performance.now() / 1000,
  page_seconds_east: () => -60 * new Date().getTimezoneOffset(),

  /**
   * @param {number} delay milliseconds until the next frame
   * @param {number} isReady the game has its language's words
   */
  page_finish_frame(delay, isReady) {
    if (state === "running" && isReady && !element("curtain").hidden) {
      element("curtain").hidden = true;
      performance.mark("first screen");
      open();
    }
    clearTimeout(timer);
    if (delay === 0) requestFrame();
    else timer = setTimeout(requestFrame, delay);
  },
};
