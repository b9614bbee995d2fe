// Internal: decompresses the files that come after the first frame. It is a script of its own, fetched beside them.
import { decompress } from 'fzstd';

/** Zstandard's magic number, and a header that gives only a window of 4 MB. */
const FRAME_HEADER = Uint8Array.of(0x28, 0xb5, 0x2f, 0xfd, 0x00, 0x60);

const LONGEST_BLOCK = 128 * 1024;

/**
 * fzstd takes no dictionary, so this puts the dictionary into the frame, as blocks that are not compressed.
 *
 * @param {Uint8Array} frame A single segment, as the build's compress.js writes it.
 * @param {Uint8Array[]} earlier The files that it was compressed against, in their order.
 */
export function unpack(frame, earlier) {
  const dictionary = join(earlier);
  /** @type {Uint8Array[]} */
  const parts = [FRAME_HEADER];
  for (let start = 0; start < dictionary.length; start += LONGEST_BLOCK) {
    const block = dictionary.subarray(start, start + LONGEST_BLOCK);
    const header = block.length << 3;
    parts.push(Uint8Array.of(header, header >> 8, header >> 16), block);
  }
  const bytesOfContentSize = 1 << (frame[4] >> 6);
  parts.push(frame.subarray(5 + bytesOfContentSize));
  return decompress(join(parts)).slice(dictionary.length);
}

/** @param {Uint8Array[]} parts */
function join(parts) {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let length = 0;
  for (const part of parts) {
    whole.set(part, length);
    length += part.length;
  }
  return whole;
}
