// Compresses the large packs with Zstandard. A server's gzip looks back only 32 kB, and leaves them a fifth larger.
import * as zstd from '@bokuweb/zstd-wasm';

/** No higher level gains anything on a file of this size. */
const LEVEL = 19;

await zstd.init();

/** @param {string} text */
export function compress(text) {
  return zstd.compress(Buffer.from(text), LEVEL);
}
