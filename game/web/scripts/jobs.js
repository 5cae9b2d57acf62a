// Answers the game's jobs in Web Workers, one for each lane.

import { tell } from "./inbox.js";
import { readBytes } from "./page.js";

/** @typedef {{ module: WebAssembly.Module, workerScript: string }} Program */
/** @typedef {Extract<Task, { kind: "job" }>} Job */

/** @type {Task[]} the packs that have come, which every worker needs */
const packs = [];

/**
 * @param {Program} program
 * @returns {Worker}
 */
export function startWorker(program) {
  const worker = new Worker(program.workerScript);
  for (const message of [program.module, ...packs]) worker.postMessage(message);
  return worker;
}

/**
 * @param {Program} program
 * @param {number} depth
 * @returns {Promise<{ nodes: number, seconds: number }>}
 */
export function benchmark(program, depth) {
  const [worker, started] = [startWorker(program), performance.now()];
  worker.postMessage({ kind: "benchmark", depth });
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => {
      resolve({ nodes: Number(new TextDecoder().decode(data)), seconds: (performance.now() - started) / 1000 });
      worker.terminate();
    };
  });
}

/**
 * @param {Program} program
 * @param {string[]} requests
 * @returns {Promise<{ reply: string, milliseconds: number }[]>}
 */
export async function timeJobs(program, requests) {
  const worker = startWorker(program);
  const answers = [];
  for (const request of requests) {
    const started = performance.now();
    worker.postMessage({ kind: "job", id: 0, request: new TextEncoder().encode(request) });
    /** @type {MessageEvent<ArrayBuffer>} */
    const { data } = await new Promise((resolve) => {
      worker.onmessage = resolve;
    });
    answers.push({ reply: new TextDecoder().decode(data), milliseconds: performance.now() - started });
  }
  worker.terminate();
  return answers;
}

/** A busy worker reads no messages, so its queue is kept here. */
class Lane {
  /** @param {Program} program */
  constructor(program) {
    this.program = program;
    /** @type {Job[]} the first is running */
    this.jobs = [];
    this.worker = this.hire();
  }

  /** @param {Job} job */
  submit(job) {
    if (this.jobs.push(job) === 1) this.runFirst();
  }

  /**
   * A job that has begun runs to its end, which is soon, so that the worker keeps its engine.
   * @param {number} id
   */
  cancel(id) {
    this.jobs = this.jobs.filter((job, place) => place === 0 || job.id !== id);
  }

  /** @returns {Worker} */
  hire() {
    const worker = startWorker(this.program);
    worker.onmessage = (event) => this.finish(new Uint8Array(event.data));
    worker.onerror = () => {
      // One job's bug must not leave every later job unanswered.
      if (this.jobs.length > 0) this.replaceWorker();
      this.finish(new Uint8Array());
    };
    return worker;
  }

  replaceWorker() {
    this.worker.onmessage = null;
    this.worker.onerror = null;
    this.worker.terminate();
    this.worker = this.hire();
  }

  runFirst() {
    if (this.jobs.length > 0) this.worker.postMessage(this.jobs[0]);
  }

  /** @param {Bytes} bytes */
  finish(bytes) {
    const job = this.jobs.shift();
    if (job) tell({ kind: "reply", id: job.id, bytes });
    this.runFirst();
  }
}

/** @type {Lane[]} foreground, then background */
const lanes = [];

/** @param {Program} program */
export function startLanes(program) {
  lanes.push(new Lane(program), new Lane(program));
}

/** @param {Task} pack */
export function shareWithWorkers(pack) {
  packs.push(pack);
  for (const lane of lanes) lane.worker.postMessage(pack);
}

export const jobImports = {
  /**
   * @param {number} id
   * @param {number} lane
   * @param {number} address
   * @param {number} length
   */
  page_start_job(id, lane, address, length) {
    lanes[lane].submit({ kind: "job", id, request: readBytes(address, length) });
  },

  /** @param {number} id */
  page_cancel_job(id) {
    for (const lane of lanes) lane.cancel(id);
  },
};
