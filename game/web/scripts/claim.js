// Which tab owns the save. The others wait in line for it, and the player can have one of them take it at once.

import { openArchive } from "./archive.js";
import { drawNow, requestFrame } from "./frames.js";

const LOCK = "gachamate save";
/** After a reload, the page before can take a moment to let go. */
const PATIENCE_MILLISECONDS = 2000;

let ownsSave = false;
/** Ends this tab's hold on the lock, or its wait for it. */
let turn = new AbortController();
/** @type {Promise<void> | undefined} */
let opening;

/** @param {AbortSignal} signal */
async function own(signal) {
  await openArchive();
  ownsSave = !signal.aborted;
  requestFrame();
}

function letGo() {
  ownsSave = false;
  turn.abort();
  requestFrame();
}

/**
 * Where there are no locks, as over plain HTTP, every tab is let through. The game still notices another tab's
 * writes before it makes its own.
 * @param {boolean} steal
 * @returns {Promise<void>} when it is this tab's turn
 */
function request(steal) {
  letGo();
  turn = new AbortController();
  const { signal } = turn;
  return new Promise((granted) => {
    const begin = () => {
      opening = own(signal);
      granted();
    };
    const hold = () => {
      if (signal.aborted) return;
      begin();
      return new Promise((end) => signal.addEventListener("abort", end));
    };
    if (!navigator.locks) return begin();
    navigator.locks.request(LOCK, steal ? { steal } : { signal }, hold).catch((error) => {
      if (signal.aborted) return;
      // Another tab has taken it.
      if (error.name === "AbortError") request(false);
      else begin();
    });
  });
}

export async function claimSave() {
  // A page that the browser keeps for its Back button would hold the lock while nobody can see it.
  window.addEventListener("pagehide", () => {
    drawNow();
    letGo();
  });
  window.addEventListener("pageshow", (event) => event.persisted && request(false));
  await Promise.race([request(false), new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MILLISECONDS))]);
  await opening;
}

export const claimImports = {
  page_owns_save: () => ownsSave,
  page_seize_save: () => void request(true),
  page_release_save: () => void (navigator.locks ? request(false) : letGo()),
};
