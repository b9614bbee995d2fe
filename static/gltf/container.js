// Internal: tells a .glb from a .gltf by its content, and takes it apart.

/** @import { GLTF } from '@gltf-transform/core' */

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

// Each is four letters, read as a number: "glTF", "JSON" and "BIN".
const MAGIC = 0x46546c67;
const JSON_CHUNK = 0x4e4f534a;
const BINARY_CHUNK = 0x004e4942;

const HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;

/**
 * The library can do this only by fetching what the file names, before anything has been checked.
 *
 * @param {Bytes} bytes
 * @returns {{json: GLTF.IGLTF, binary: Bytes | null}}
 */
export function openContainer(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length < HEADER_BYTES || view.getUint32(0, true) !== MAGIC) {
    return { json: parse(bytes, 'it is not a glTF file: it is neither a .glb nor JSON'), binary: null };
  }
  const version = view.getUint32(4, true);
  const length = view.getUint32(8, true);
  if (version !== 2) {
    throw new Error(`it is glTF ${version}, and only glTF 2 is read`);
  } else if (length > bytes.length) {
    throw new Error(`it is cut short: it has ${bytes.length} of its ${length} bytes`);
  }
  const whole = bytes.subarray(0, length);
  const text = chunkAt(whole, HEADER_BYTES, JSON_CHUNK);
  if (!text) {
    throw new Error('it is damaged: it does not begin with its JSON');
  }
  return {
    json: parse(text, 'it is damaged: its JSON cannot be read'),
    binary: chunkAt(whole, HEADER_BYTES + CHUNK_HEADER_BYTES + text.length, BINARY_CHUNK),
  };
}

/**
 * Null if there is no chunk of that type there.
 *
 * @param {Bytes} file
 * @param {number} offset
 * @param {number} type
 */
function chunkAt(file, offset, type) {
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const start = offset + CHUNK_HEADER_BYTES;
  if (start > file.length || view.getUint32(offset + 4, true) !== type) {
    return null;
  }
  const end = start + view.getUint32(offset, true);
  if (end > file.length) {
    throw new Error('it is damaged: a chunk runs past its end');
  }
  return file.subarray(start, end);
}

/**
 * @param {Bytes} bytes
 * @param {string} complaint
 */
function parse(bytes, complaint) {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch (cause) {
    throw new Error(complaint, { cause });
  }
}
