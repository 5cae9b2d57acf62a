// Reading the page's elements and the game's memory.

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * @param {number} address
 * @param {number} length
 * @returns {Bytes} a copy
 */
export function readBytes(address, length) {
  return new Uint8Array(wasm_memory.buffer, address >>> 0, length).slice();
}

/**
 * @param {number} address
 * @param {number} length
 * @returns {string}
 */
export function readText(address, length) {
  return new TextDecoder().decode(readBytes(address, length));
}

/**
 * Fills the buffer that the game's next export reads.
 * @param {Bytes} bytes
 */
export function writeBuffer(bytes) {
  const address = wasm_exports.gachamate_buffer(bytes.length);
  new Uint8Array(wasm_memory.buffer, address >>> 0).set(bytes);
}

/**
 * @param {number} length what an export returned
 * @returns {string}
 */
export function readReply(length) {
  return readText(wasm_exports.gachamate_buffer(length), length);
}
