// Has the sounds synthesised off the page's thread, and gets the browser's leave to play them.

import { startWorker } from "./jobs.js";
import { startMusic } from "./music.js";
import { writeBuffer } from "./page.js";

/** @param {import("./jobs.js").Program} program */
export function startSound(program) {
  const worker = startWorker(program);
  let index = 0;
  worker.onmessage = (/** @type {MessageEvent<ArrayBuffer>} */ { data }) => {
    if (data.byteLength === 0) {
      worker.terminate();
      return startMusic(program);
    }
    writeBuffer(new Uint8Array(data));
    wasm_exports.gachamate_load_sound(index);
    index += 1;
    worker.postMessage({ kind: "sound", index });
  };
  worker.postMessage({ kind: "sound", index });

  // audio.js tries once, on an event that does not count as a gesture. A call or a switch of app suspends it again.
  for (const gesture of ["touchend", "click", "keydown"]) {
    window.addEventListener(gesture, resume, { capture: true });
  }
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) audio_context?.suspend();
    else resume();
  });
  // Any other kind would stop the player's own music.
  if (navigator.audioSession) navigator.audioSession.type = "ambient";
}

function resume() {
  if (audio_context?.state !== "running") audio_context?.resume();
}
