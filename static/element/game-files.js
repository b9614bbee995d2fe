// Internal: the files of a custom game, by their paths from its game.json.
import { readText } from '../text-files.js';
import { MOST_BYTES } from './game-errors.js';
import { cleanPath, isDataUrl } from './game-paths.js';

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/**
 * Reads one file from wherever the game is kept, and rejects with the cause as a phrase.
 *
 * @typedef {(path: string) => Promise<Bytes>} ReadFile
 */

/** As much of a `data:` URL as a message shows. */
const SHOWN_OF_DATA_URL = 40;

export class GameFiles {
  #source;
  #onError;

  /** @type {Map<string, Promise<Bytes>>} */
  #reads = new Map();

  /** @type {Set<string>} */
  #reported = new Set();

  /**
   * @param {ReadFile} source
   * @param {(message: string) => void} onError Dispatches an `error` event.
   */
  constructor(source, onError) {
    this.#source = source;
    this.#onError = onError;
  }

  /**
   * Each file is read once, and all callers share its bytes: copy them for whatever takes a buffer over.
   *
   * @param {string} path Or a `data:` URL.
   */
  async bytes(path) {
    if (isDataUrl(path)) {
      return bytesOfDataUrl(path);
    }
    const clean = cleanPath(path);
    const read = this.#reads.get(clean) ?? this.#source(clean);
    this.#reads.set(clean, read);
    return read;
  }

  /** @param {string} path It is read anew when it is next asked for, as it must be for a retry. */
  forget(path) {
    this.#reads.delete(isDataUrl(path) ? path : cleanPath(path));
  }

  /** @param {string} path Or a `data:` URL. */
  async text(path) {
    return readText(new Blob([await this.bytes(path)]), MOST_BYTES);
  }

  /**
   * Reads an asset, and makes something of it. If either fails, that is reported and the result is null.
   *
   * @template T
   * @param {string} path Or a `data:` URL.
   * @param {(bytes: Bytes) => T | Promise<T>} decode Throws the cause as a phrase, such as "it is not a picture".
   * @returns {Promise<T | null>}
   */
  async decode(path, decode) {
    try {
      return await decode(await this.bytes(path));
    } catch (error) {
      this.report(path, error instanceof Error ? error.message : String(error));
      return null;
    }
  }

  /**
   * Tells the page of a bad asset, once. The game goes on without it.
   *
   * @param {string} path
   * @param {string} cause
   */
  report(path, cause) {
    const name = isDataUrl(path) ? `${path.slice(0, SHOWN_OF_DATA_URL)}…` : path;
    const message = `${name}: error: ${cause}`;
    if (!this.#reported.has(message)) {
      this.#reported.add(message);
      this.#onError(message);
    }
  }
}

/**
 * Not by `fetch`, which a content security policy may refuse a `data:` URL.
 *
 * @param {string} url
 */
function bytesOfDataUrl(url) {
  const comma = url.indexOf(',');
  const data = url.slice(comma + 1);
  try {
    if (/;\s*base64$/i.test(url.slice(0, comma))) {
      return bytesOfBinaryString(atob(decodeURIComponent(data)));
    }
  } catch (cause) {
    throw new Error('its base64 is damaged', { cause });
  }
  if (comma < 0) {
    throw new Error('a data: URL needs a comma before its data');
  }
  return new TextEncoder().encode(data.replace(/(%[\da-f]{2})+/gi, decodeURIComponent));
}

/** @param {string} binary One byte to a character. */
function bytesOfBinaryString(binary) {
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) {
    bytes[i] = binary.charCodeAt(i);
  }
  return bytes;
}
