// Compresses the large packs with Zstandard. A server's gzip looks back only 32 kB, and leaves them a fifth larger.
import fs from 'node:fs';
import * as zstd from '@bokuweb/zstd-wasm';

/** No higher level gains anything on a file of this size. */
const LEVEL = 19;

await zstd.init();

/** @param {string} text */
export function compress(text) {
  return zstd.compress(Buffer.from(text), LEVEL);
}

/** A comment for the script that has the decoder. Bundlers keep one that begins so. */
export function decoderLicence() {
  const licence = fs.readFileSync(new URL('../LICENSE', import.meta.resolve('fzstd')), 'utf8');
  return `/*! Includes fzstd.\n\n${licence}*/\n`;
}
