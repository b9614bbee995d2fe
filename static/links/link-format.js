// Internal: a link's DATA, which is UTF-8 JSON, compressed with raw deflate and written in base64url.
import { FlateErrorCode, Inflate } from 'fflate';
import { LinkError } from './link-error.js';

/** In characters of the whole address: the most that chat programs commonly take in one message. */
export const CHAT_LIMIT = 2000;

/** Of the JSON. */
export const MOST_BYTES = 16 * 1024 * 1024;

/** Deflate expands a thousandfold at most, so the limit is never passed by more than 4 MB. */
const BYTES_AT_ONCE = 4096;

/** Of one byte, percent-encoded once or more. */
const ESCAPE = /%(?:25)*([0-9a-f]{2})/gi;

/** What folds a long line: a break with a mail's quotation marks, and white or invisible characters, as text or UTF-8. */
const FOLDS = /[\r\n][\s>]*|\xe2\x80[\x8b-\x8f]|\xe2\x81\xa0|\xc2[\xa0\xad]|[\s\p{Cf}]/gu;

/**
 * Resolves to DATA. Rejects with a `LinkError` if no link could hold it.
 *
 * @param {string} json
 */
export async function encodeLink(json) {
  const plain = new Blob([json]);
  if (plain.size > MOST_BYTES) {
    throw new LinkError('link.too_large');
  }
  const deflated = await new Response(plain.stream().pipeThrough(new CompressionStream('deflate-raw'))).arrayBuffer();
  const binary = Array.from(new Uint8Array(deflated), (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/**
 * Resolves to the text that DATA holds, and rejects with a `LinkError`. Whatever a chat program has added is ignored.
 *
 * @param {string} data
 */
export async function decodeLink(data) {
  const pieces = inflate(bytesOf(data));
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(await new Blob(pieces).arrayBuffer());
  } catch (cause) {
    throw new LinkError('link.damaged', cause);
  }
}

/** @param {string} data */
function bytesOf(data) {
  const unwrapped = data.replace(ESCAPE, (_, hex) => String.fromCharCode(parseInt(hex, 16))).replace(FOLDS, '');
  const end = unwrapped.search(/[^\w+/-]|$/);
  // A last digit by itself is less than a byte.
  const digits = unwrapped.slice(0, end % 4 === 1 ? end - 1 : end);
  const binary = atob(digits.replaceAll('-', '+').replaceAll('_', '/'));
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
}

/**
 * `DecompressionStream` would not do: it refuses words that follow a link, and cannot tell a cut from damage.
 *
 * @param {Uint8Array} bytes
 */
function inflate(bytes) {
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const pieces = [];
  let size = 0;
  const inflater = new Inflate((piece) => {
    pieces.push(/** @type {Uint8Array<ArrayBuffer>} */ (piece));
    size += piece.length;
  });
  try {
    for (let at = 0; at < bytes.length && size <= MOST_BYTES; at += BYTES_AT_ONCE) {
      inflater.push(bytes.subarray(at, at + BYTES_AT_ONCE), at + BYTES_AT_ONCE >= bytes.length);
    }
  } catch (cause) {
    const isCut = /** @type {{code?: number}} */ (cause).code === FlateErrorCode.UnexpectedEOF;
    throw new LinkError(isCut ? 'link.cut' : 'link.damaged', cause);
  }
  if (size > MOST_BYTES) {
    throw new LinkError('link.too_large');
  } else if (size === 0) {
    throw new LinkError('link.cut');
  }
  return pieces;
}
