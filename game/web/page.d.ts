// The globals of miniquad's gl.js, quad-snd's audio.js, sapp_jsutils.js and curtain.js.

declare const canvas: HTMLCanvasElement;
declare const importObject: { env: Record<string, WebAssembly.ImportValue> };
declare const plugins: unknown[];
declare const audio_context: AudioContext | undefined;
declare function register_plugins(plugins: unknown[]): void;
declare function js_object(value: unknown): number;
declare function get_js_object(handle: number): string;

/** Each is the message `page-…`. */
type Words = "no-download" | "no-wasm" | "no-webgl" | "no-start" | "bug" | "lost-graphics";

/** See game/src/app/outline.rs. */
interface Outline {
  language: string;
  view: string;
  parts: Part[];
}

interface Part {
  role: string;
  id: string;
  label: string;
  detail: string;
  value: number;
  enabled: boolean;
  is_main: boolean;
  place: number[];
  rows: [string, string][][];
}

declare var wasm_memory: WebAssembly.Memory;
declare var wasm_exports: GameExports;
declare var gachamate: {
  /** A description of the screen, the same as the desktop's `--probe` file. */
  probe(): object;
  /** The messages of the page itself, in its language. */
  words: Record<string, string>;
  /** Puts the page's own words into this language, and remembers it for the next visit. */
  speak(tag: string): void;
  /** Covers the game with a reason and a button that reloads it. */
  halt(reason: Words): void;
  /** Times the engine's benchmark in a worker, once the game has started. */
  benchmark?(depth: number): Promise<{ nodes: number; seconds: number }>;
  /** Times a worker's answers to these jobs, likewise. */
  timeJobs?(requests: string[]): Promise<{ reply: string; milliseconds: number }[]>;
};

interface Navigator {
  audioSession?: { type: string };
}
