// Runs the game's module off the page's thread. Its first message is the module, and each later one a task.

/** @type {GameExports} */
let game;

/** @param {WebAssembly.Module} module */
function instantiate(module) {
  /** @type {Record<string, (address: number, length: number) => void>} */
  const env = {};
  for (const { name } of WebAssembly.Module.imports(module)) {
    env[name] = () => {
      throw new Error(`a worker cannot call ${name}`);
    };
  }
  env.page_panic = (address, length) => {
    console.error(new TextDecoder().decode(new Uint8Array(game.memory.buffer, address, length)));
  };
  game = /** @type {GameExports} */ (new WebAssembly.Instance(module, { env }).exports);
}

/** @param {Bytes} bytes */
function writeBuffer(bytes) {
  const address = game.gachamate_buffer(bytes.length);
  new Uint8Array(game.memory.buffer, address, bytes.length).set(bytes);
}

/**
 * @param {Exclude<Task, { kind: "pack" }>} task
 * @returns {number} the length of the reply
 */
function perform(task) {
  if (task.kind === "sound") return game.gachamate_synthesise(task.index);
  if (task.kind === "phrase") return game.gachamate_compose(task.tune, task.number, task.isThin);
  if (task.kind === "benchmark") return game.gachamate_benchmark(task.depth);
  writeBuffer(task.request);
  return game.gachamate_answer();
}

self.onmessage = (/** @type {MessageEvent<WebAssembly.Module | Task>} */ { data }) => {
  if (!("kind" in data)) return instantiate(data);
  const task = /** @type {Task} */ (data);
  if (task.kind === "pack") {
    writeBuffer(task.bytes);
    return game.gachamate_install_pack(task.index);
  }
  const length = perform(task);
  const address = game.gachamate_buffer(length);
  const reply = game.memory.buffer.slice(address, address + length);
  self.postMessage(reply, { transfer: [reply] });
};
