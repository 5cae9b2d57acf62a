// What the page and its workers both know of the game's module. See game/src/shell/browser/exports.rs.

interface GameExports extends WebAssembly.Exports {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  resize(width: number, height: number): void;
  gachamate_buffer(length: number): number;
  gachamate_answer(): number;
  gachamate_install_pack(index: number): void;
  gachamate_synthesise(index: number): number;
  gachamate_load_sound(index: number): void;
  gachamate_compose(tune: number, number: number, isThin: boolean): number;
  gachamate_benchmark(depth: number): number;
  gachamate_probe(): number;
}

interface ConverterExports extends WebAssembly.Exports {
  memory: WebAssembly.Memory;
  buffer(length: number): number;
  convert(): number;
}

type Bytes = Uint8Array<ArrayBuffer>;

type Task =
  | { kind: "job"; id: number; request: Bytes }
  | { kind: "pack"; index: number; bytes: Bytes }
  | { kind: "sound"; index: number }
  | { kind: "phrase"; tune: number; number: number; isThin: boolean }
  | { kind: "benchmark"; depth: number };
