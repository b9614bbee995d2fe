// Internal: the game's own files. They come in two packs: what the first room needs, and the rest, behind play.
import { fetchOwn } from './download.js';

const REST = new URL('../content/rest.txt', import.meta.url);

const RETRY_MS = 3000;

export class Packs {
  isComplete = false;

  /** @type {Record<string, string>} */
  #files = {};
  #signal;
  /** @type {Promise<void> | null} */
  #attempt = null;

  /**
   * @param {Uint8Array} first
   * @param {AbortSignal} signal
   */
  constructor(first, signal) {
    this.#unpack(new TextDecoder().decode(first));
    this.#signal = signal;
  }

  /** @param {string} path */
  file(path) {
    return this.#files[path];
  }

  /** Fetches the rest, unless it is here or on its way. */
  async complete() {
    if (!this.isComplete) {
      this.#attempt ??= fetchOwn(REST, this.#signal)
        .then((bytes) => this.#add(new TextDecoder().decode(bytes)))
        .finally(() => (this.#attempt = null));
      await this.#attempt;
    }
  }

  /**
   * The same, for as long as it takes.
   *
   * @param {(message: string) => void} onTrouble Hears of the first failure.
   */
  async completeInTime(onTrouble) {
    for (let failures = 0; !this.isComplete && !this.#signal.aborted; failures++) {
      try {
        await this.complete();
      } catch (error) {
        if (failures === 0 && !this.#signal.aborted) {
          onTrouble(/** @type {Error} */ (error).message);
        }
        await new Promise((wake) => setTimeout(wake, RETRY_MS));
      }
    }
  }

  /** Blocks the page. It is for `step`, which cannot wait. Returns why it failed, or null. */
  completeNow() {
    const request = new XMLHttpRequest();
    try {
      request.open('GET', REST, false);
      request.overrideMimeType('text/plain; charset=utf-8');
      request.send();
      this.#add(request.responseText);
      return null;
    } catch {
      return `Could not fetch ${REST}, which has the next room.`;
    }
  }

  /** @param {string} pack */
  #add(pack) {
    this.#unpack(pack);
    this.isComplete = true;
  }

  /** @param {string} pack Paths and texts by turns, parted by form feeds. */
  #unpack(pack) {
    const parts = pack.split('\f');
    if (parts.length % 2 === 1) {
      throw new Error("The server answered with something other than the game's files.");
    }
    for (let i = 0; i < parts.length; i += 2) {
      this.#files[parts[i]] = parts[i + 1];
    }
  }
}
