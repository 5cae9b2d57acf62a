// Turns a file in an older encoding into UTF-8, with a module that is fetched like a pack. See chess-core/src/text.rs.

import { convert } from "./modules.js";
import { fetchDecoder } from "./packs.js";

/** The game refuses a larger file of games whatever is in it, and no save is in an older encoding at that size. */
const LARGEST_BYTES = 64 * 2 ** 20;

/**
 * @param {Bytes} bytes
 * @returns {Promise<Bytes>}
 */
export async function toUtf8(bytes) {
  // An archive is left as it is, for the game to name. Of texts, only UTF-16 has zeros, and that starts with a mark.
  const isBinary = bytes.subarray(0, 4096).includes(0) && bytes[0] < 0xfe;
  if (bytes.length > LARGEST_BYTES || isBinary || isUtf8(bytes)) return bytes;
  return convert(await fetchDecoder(), bytes);
}

/** @param {Bytes} bytes */
function isUtf8(bytes) {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}
