// Runs one of the small modules in game/web/modules, each of which turns bytes into other bytes.

/**
 * @param {BufferSource} code
 * @param {Bytes} bytes
 * @returns {Promise<Bytes>}
 */
export async function convert(code, bytes) {
  const { instance } = await WebAssembly.instantiate(code);
  const module = /** @type {ConverterExports} */ (instance.exports);
  const view = (/** @type {number} */ length) => {
    const address = module.buffer(length) >>> 0;
    return new Uint8Array(module.memory.buffer, address, length);
  };
  view(bytes.length).set(bytes);
  return view(module.convert()).slice();
}
