// Internal: the game's own files. They come in two packs: what the first room needs, and the rest, behind play.
// A third, with the rooms of earlier releases, comes only for a replay.

/** @import { DownloadError } from './download.js' */

/** @typedef {{pack: Uint8Array, script: typeof import('./rest.js')}} Rest */

const RETRY_MS = 3000;

/** It has a `complete` event when the rest has come. */
export class Packs extends EventTarget {
  isComplete = false;

  /** @type {Rest['script'] | null} The code that comes with the second pack. */
  script = null;

  /** @type {Record<string, string>} */
  #files = {};
  #hasEditions = false;
  #fetchRest;
  #signal;
  /** @type {Promise<void> | null} */
  #attempt = null;

  /**
   * @param {Uint8Array} first
   * @param {(signal: AbortSignal) => Promise<Rest>} fetchRest
   * @param {AbortSignal} signal
   */
  constructor(first, fetchRest, signal) {
    super();
    this.#unpack(first);
    this.#fetchRest = fetchRest;
    this.#signal = signal;
  }

  /** @param {string} path */
  file(path) {
    return this.#files[path];
  }

  /** Fetches the rest, unless it is here or on its way. */
  async complete() {
    if (!this.isComplete) {
      this.#attempt ??= this.#fetchRest(this.#signal)
        .then((rest) => this.#add(rest))
        .finally(() => (this.#attempt = null));
      await this.#attempt;
    }
  }

  /**
   * The same, for as long as it takes. Rejects only if the site no longer has this build.
   *
   * @param {(message: string) => void} onTrouble Hears of the first failure.
   */
  async completeInTime(onTrouble) {
    for (let failures = 0; !this.isComplete && !this.#signal.aborted; failures++) {
      try {
        await this.complete();
      } catch (error) {
        const { isOutdated, message } = /** @type {DownloadError} */ (error);
        if (isOutdated) {
          throw error;
        } else if (failures === 0 && !this.#signal.aborted) {
          onTrouble(message);
        }
        await new Promise((wake) => setTimeout(wake, RETRY_MS));
      }
    }
  }

  /** @param {(signal: AbortSignal) => Promise<Uint8Array>} fetchEditions */
  async addEditions(fetchEditions) {
    if (!this.#hasEditions) {
      this.#unpack(await fetchEditions(this.#signal));
      this.#hasEditions = true;
    }
  }

  /** @param {Rest} rest */
  #add({ pack, script }) {
    this.#unpack(pack);
    this.script = script;
    this.isComplete = true;
    this.dispatchEvent(new Event('complete'));
  }

  /** @param {Uint8Array} pack Paths and texts by turns, parted by form feeds. */
  #unpack(pack) {
    const parts = new TextDecoder().decode(pack).split('\f');
    if (parts.length % 2 === 1) {
      throw new Error("The server answered with something other than the game's files.");
    }
    for (let i = 0; i < parts.length; i += 2) {
      this.#files[parts[i]] = parts[i + 1];
    }
  }
}
