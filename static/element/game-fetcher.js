// Internal: fetches the files that a custom game names.
import { MissingFile, OverLimit, blame } from './game-errors.js';
import { MANIFEST } from './game-source.js';

/** @import { GameFiles } from './game-files.js' */
/** @import { LoadOptions } from './game-loader.js' */
/** @import { Source } from './game-source.js' */

/** A browser fails requests when thousands wait at once. */
const FILES_AT_ONCE = 16;

/** The size by which the Java reader knows that a file is not there. */
const MISSING = -1;

/** Stands in for a file that has yet to be fetched, so that the reader goes on and names the others. */
const STAND_IN = '{}';

/** The Java reader cannot wait for a file. So it reads what is here, and reads again when what it asked for has come. */
export class GameFetcher {
  #source;
  #files;
  #options;

  /** @type {Map<string, string | null>} Null for a file that is not there. */
  #texts = new Map();

  /** @type {Set<string>} */
  #wanted = new Set([MANIFEST]);

  #filesAsked = 0;
  #filesDone = 0;

  /**
   * @param {Source} source
   * @param {GameFiles} files
   * @param {LoadOptions} options
   */
  constructor(source, files, options) {
    this.#source = source;
    this.#files = files;
    this.#options = options;
  }

  /** @param {string} path */
  size(path) {
    const text = this.text(path);
    return this.#texts.get(path) === null ? MISSING : text.length;
  }

  /** @param {string} path */
  text(path) {
    if (!this.#texts.has(path)) {
      this.#wanted.add(path);
    }
    return this.#texts.get(path) ?? STAND_IN;
  }

  /** @param {(newTexts: string[]) => Promise<string>} read */
  async readUntilWhole(read) {
    let answer = '';
    while (this.#wanted.size > 0) {
      const wanted = [...this.#wanted];
      this.#wanted.clear();
      await this.#forEach(wanted, async (path) => this.#texts.set(path, await this.#fetchText(path)));
      answer = await read(wanted.map((path) => this.text(path)));
    }
    return answer;
  }

  /**
   * A game can be played without an asset, but not past the limit of its size.
   *
   * @param {string[]} paths
   */
  fetchAssets(paths) {
    const assets = paths.filter((path) => !this.#texts.has(path));
    return this.#forEach(assets, (path) =>
      this.#files.bytes(path).catch((error) => {
        if (error instanceof OverLimit) {
          throw error;
        }
        this.#files.report(path, error.message);
      }),
    );
  }

  /** @param {string} path */
  async #fetchText(path) {
    const { paths } = this.#source;
    try {
      return paths.length === 0 || paths.includes(path.normalize()) ? await this.#files.text(path) : null;
    } catch (error) {
      if (error instanceof MissingFile) {
        return null;
      }
      throw error;
    }
  }

  /**
   * @param {string[]} paths
   * @param {(path: string) => Promise<unknown>} fetchOne
   */
  async #forEach(paths, fetchOne) {
    const { signal, onProgress } = this.#options;
    const queue = paths.values();
    this.#filesAsked += paths.length;
    const work = async () => {
      for (const path of queue) {
        await fetchOne(path).catch(blame(path));
        signal.throwIfAborted();
        onProgress(++this.#filesDone / (this.#filesAsked + 1));
      }
    };
    await Promise.all(Array.from({ length: FILES_AT_ONCE }, work));
  }
}
