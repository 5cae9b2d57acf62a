// Has each phrase of the music made in a worker, and queues it to the sample. See assets/src/sound/music.

import { startWorker } from "./jobs.js";

const RATE = 44_100;
/** A phrase is asked for this long before it is due. */
const LEAD_SECONDS = 1.5;
const FADE_SECONDS = 0.08;

/** @type {Worker | undefined} */
let worker;
let cue = { tune: 0, thinsAt: Number.POSITIVE_INFINITY, volume: 0 };
/** @type {{ tune: number, number: number, due: number, gain: GainNode } | undefined} */
let playing;
let isComposing = false;
let timer = 0;

/** @param {import("./jobs.js").Program} program */
export function startMusic(program) {
  worker = startWorker(program);
  audio_context?.addEventListener("statechange", follow);
  follow();
}

function follow() {
  clearTimeout(timer);
  const context = audio_context;
  if (!worker || context?.state !== "running") return;
  if (playing && (playing.tune !== cue.tune || cue.volume === 0)) {
    playing.gain.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS);
    playing = undefined;
  }
  if (cue.volume === 0) return;
  playing ??= { tune: cue.tune, number: 0, due: 0, gain: new GainNode(context, { gain: cue.volume }) };
  playing.gain.connect(context.destination);
  playing.gain.gain.setTargetAtTime(cue.volume, context.currentTime, FADE_SECONDS);
  const wait = playing.due - context.currentTime - LEAD_SECONDS;
  if (wait > 0) timer = setTimeout(follow, 1000 * wait);
  else if (!isComposing) compose(context, worker, playing);
}

/**
 * @param {AudioContext} context
 * @param {Worker} composer
 * @param {NonNullable<typeof playing>} piece
 */
function compose(context, composer, piece) {
  isComposing = true;
  composer.postMessage({
    kind: "phrase",
    tune: piece.tune,
    number: piece.number,
    isThin: performance.now() > cue.thinsAt,
  });
  composer.onmessage = (/** @type {MessageEvent<ArrayBuffer>} */ { data }) => {
    const floats = new Float32Array(data);
    const buffer = context.createBuffer(1, floats.length - 1, RATE);
    buffer.copyToChannel(floats.subarray(1), 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    const start = Math.max(piece.due, context.currentTime);
    source.connect(piece.gain);
    source.start(start);
    Object.assign(piece, { number: piece.number + 1, due: start + floats[0] });
    isComposing = false;
    follow();
  };
}

export const musicImports = {
  /**
   * @param {number} tune
   * @param {number} thinsAfter seconds
   * @param {number} volume
   */
  page_cue_music(tune, thinsAfter, volume) {
    cue = { tune, thinsAt: performance.now() + 1000 * thinsAfter, volume };
    follow();
  },
};
