// The canvas: its size and density, its WebGL context, and the browser habits that would get in a player's way.

import { drawNow, halt, requestFrame } from "./frames.js";
import { tell } from "./inbox.js";
import { element } from "./page.js";

/** A context lost this soon after a reload for the same reason would only be lost again. */
const SHORTEST_RECOVERY_MILLISECONDS = 10_000;
const RECOVERY_KEY = "gachamate recovered";
const TOUCHES = ["touchstart", "touchmove", "touchend", "touchcancel"];

/** Left, top, right and bottom, in CSS pixels. */
let insets = [0, 0, 0, 0];
let density = 1;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @returns {boolean} */
export function hasWebGl() {
  // gl.js asks for the same context later, and gets this one. An opaque canvas is cheaper to show.
  return canvas.getContext("webgl", { alpha: false, antialias: true, depth: true }) !== null;
}

/** gl.js rounds the size down, which blurs a fractional density, and misses a change of density alone. */
function fitCanvas() {
  const box = canvas.getBoundingClientRect();
  const [width, height] = [box.width, box.height].map((side) => Math.round(side * devicePixelRatio));
  const { paddingLeft, paddingTop, paddingRight, paddingBottom } = getComputedStyle(element("safe-area"));
  insets = [paddingLeft, paddingTop, paddingRight, paddingBottom].map(Number.parseFloat);
  density = devicePixelRatio;
  if (width !== canvas.width || height !== canvas.height) {
    canvas.width = width;
    canvas.height = height;
    wasm_exports.resize(width, height);
  }
  requestFrame();
}

function watchDensity() {
  fitCanvas();
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchDensity, { once: true });
}

/** The game's buffers and textures went with the context, so it starts again from its save. */
function recoverFromLostContext() {
  halt("lost-graphics");
  try {
    if (Date.now() - Number(sessionStorage.getItem(RECOVERY_KEY)) < SHORTEST_RECOVERY_MILLISECONDS) return;
    sessionStorage.setItem(RECOVERY_KEY, String(Date.now()));
  } catch {
    // With no way to tell a loop from a first time, reloading is left to the player.
    return;
  }
  if (document.hidden) document.addEventListener("visibilitychange", () => location.reload());
  else location.reload();
}

/**
 * gl.js would swallow F5 and F11, and type the V of a paste.
 * @param {KeyboardEvent} event
 */
function leaveShortcutsToBrowser(event) {
  if (event.ctrlKey || event.metaKey || /^F\d+$/.test(event.key)) event.stopPropagation();
}

/**
 * gl.js cancels every touch, and Chromium logs an error for one that it no longer lets be cancelled.
 * @param {Event} event
 */
function spareUncancellable(event) {
  if (!event.cancelable) event.preventDefault = () => undefined;
}

export function watchScreen() {
  window.onresize = fitCanvas;
  new ResizeObserver(fitCanvas).observe(canvas);
  watchDensity();
  reducedMotion.addEventListener("change", requestFrame);
  canvas.addEventListener("webglcontextlost", recoverFromLostContext);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("pointerdown", (event) => {
    canvas.focus();
    // A drag that ends outside an iframe is still released.
    if (event.pointerType === "mouse") canvas.setPointerCapture(event.pointerId);
  });
  window.addEventListener("keydown", leaveShortcutsToBrowser, { capture: true });
  window.addEventListener("keypress", leaveShortcutsToBrowser, { capture: true });
  for (const touch of TOUCHES) {
    window.addEventListener(touch, spareUncancellable, { capture: true });
  }
  for (const input of [...TOUCHES, "mousedown", "mousemove", "mouseup", "wheel", "keydown", "keypress"]) {
    canvas.addEventListener(input, requestFrame, { passive: true });
  }
  // Safari lets a file picker or a copy happen only within the gesture itself.
  for (const release of ["mouseup", "touchend", "keydown"])
    canvas.addEventListener(release, drawNow, { passive: true });
  window.addEventListener("blur", requestFrame);
  document.addEventListener("visibilitychange", () => {
    tell({ kind: document.hidden ? "hidden" : "shown" });
    if (document.hidden) drawNow();
  });
}

export const screenImports = {
  page_density: () => density,
  page_prefers_reduced_motion: () => reducedMotion.matches,
  page_inset: (/** @type {number} */ side) => insets[side],

  async page_toggle_fullscreen() {
    try {
      await (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
    } catch {
      tell({ kind: "notice", id: "no-full-screen", detail: "" });
    }
  },
};
