// The globals of miniquad's gl.js, quad-snd's audio.js, sapp_jsutils.js and curtain.js.

declare const canvas: HTMLCanvasElement;
declare const importObject: { env: Record<string, WebAssembly.ImportValue> };
declare const plugins: unknown[];
declare const audio_context: AudioContext | undefined;
declare function register_plugins(plugins: unknown[]): void;
declare function js_object(value: unknown): number;
declare function get_js_object(handle: number): string;

/** The `data-` attributes of `#words` in index.html. */
type Words = "noDownload" | "noWasm" | "noWebgl" | "noStart" | "bug" | "lostGraphics" | "copy";

declare var wasm_memory: WebAssembly.Memory;
declare var wasm_exports: GameExports;
declare var gachamate: {
  /** A description of the screen, the same as the desktop's `--probe` file. */
  probe(): object;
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
