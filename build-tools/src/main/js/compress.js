// Compresses what comes after the first frame with Zstandard. A server's gzip looks back only 32 kB, and never at another
// file, which leaves these a fifth larger. element/unpack.js undoes it.
import * as zstd from '@bokuweb/zstd-wasm';

/** No higher level gains anything on a file of this size. */
const LEVEL = 19;

await zstd.init();

/**
 * @param {string | Uint8Array} content
 * @param {string | Uint8Array} [dictionary] A file that the browser already has, and that is like this one.
 */
export function compress(content, dictionary = '') {
  const context = zstd.createCCtx();
  const frame = zstd.compressUsingDict(context, Buffer.from(content), Buffer.from(dictionary), LEVEL);
  zstd.freeCCtx(context);
  return frame;
}
