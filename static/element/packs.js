// Internal: the game's own files, and the code that the first frame does not need. docs/building.md lists the parts.
import { english } from '../ui/strings.js';
import { hasLua } from './has-lua.js';

/** @import { Manifest } from '../ui/manifest.js' */
/** @import { CustomGame } from './custom-game.js' */
/** @import { DownloadError } from './download.js' */

/**
 * @typedef {object} PackDownloads
 * @property {() => Promise<{pack: Uint8Array | null, script: typeof import('./rest.js')}>} fetchRest
 * @property {() => Promise<void>} addRestCode
 * @property {() => Promise<Uint8Array | null>} fetchFigures
 * @property {() => Promise<Uint8Array | null>} fetchExtras
 * @property {() => Promise<Uint8Array | null>} fetchEditions
 * @property {() => Promise<object>} fetchLua
 * @property {() => Promise<Uint8Array | null>} fetchWalkthroughs
 * @property {(language: string) => Promise<typeof import('../language/script.js')>} importLanguage
 */

const RETRY_MS = 3000;

/** A level with this field takes models from rooms that come with the rest. */
const BORROWS = /modelsFrom/i;

/** It has a `complete` event when the rest has come. */
export class Packs extends EventTarget {
  /** Whether all that every player needs is here. */
  isComplete = false;

  hasCode = false;
  hasFigures = false;
  hasExtras = false;
  hasWalkthroughs = false;

  /** @type {typeof import('./rest.js') | null} The code that comes with the rest. */
  script = null;

  /** @type {object | null} The Lua interpreter, once a file has needed it. */
  lua = null;

  /** @type {CustomGame | null} Null for the adventure, and for a level. */
  customGame = null;

  /** @type {Record<string, string>} */
  #files = {};
  #downloads;
  #signal;

  /** @type {Map<string, Promise<void>>} For each part that is here or on its way. */
  #arrivals = new Map();

  /** @type {(() => void)[]} */
  #waitingForCode = [];

  /**
   * @param {Uint8Array} first
   * @param {PackDownloads} downloads
   * @param {AbortSignal} signal
   */
  constructor(first, downloads, signal) {
    super();
    this.#unpack(first);
    this.#downloads = downloads;
    this.#signal = signal;
  }

  /** @param {string} path */
  file(path) {
    return this.#files[path];
  }

  /**
   * The game.json of the game that is played. The adventure's has its map, credits and endings' words only with the rest.
   *
   * @returns {Manifest}
   */
  readGame() {
    const read = (/** @type {string} */ path) => JSON.parse(this.#files[path] ?? '{}');
    return this.customGame?.manifest ?? { ...read('game.json'), ...read('game-later.json') };
  }

  /** Fetches the rest: the other rooms and figures, the sounds and the later screens. */
  complete() {
    return this.#once('rest', async () => {
      const [{ pack, script }] = await Promise.all([this.#downloads.fetchRest(), this.addFigures()]);
      this.#unpack(pack);
      Object.assign(english, script.english);
      this.script = script;
      this.isComplete = true;
      this.dispatchEvent(new Event('complete'));
    });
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

  /** @param {string} level The text of a host's own. */
  canRead(level) {
    const canRunLua = this.lua !== null || !hasLua(level);
    return this.hasFigures && this.hasExtras && canRunLua && (this.isComplete || !BORROWS.test(level));
  }

  /**
   * Fetches all that is needed to read and show it.
   *
   * @param {string} level
   */
  async prepareFor(level) {
    await Promise.all([
      this.addFigures(),
      this.addExtras(),
      this.addLuaFor(level),
      BORROWS.test(level) && this.complete(),
    ]);
  }

  /** @param {string} replay */
  async prepareForReplay(replay) {
    await Promise.all([this.complete(), this.addExtras(), this.addEditions(), this.addLuaFor(replay)]);
  }

  /** Fetches the Java that is marked for the rest, which the element's methods need. */
  addCode() {
    return this.#once('code', async () => {
      await this.#downloads.addRestCode();
      this.hasCode = true;
      this.#signal.throwIfAborted();
      this.#waitingForCode.splice(0).forEach((action) => action());
    });
  }

  /** @param {() => void} action Those that wait run in their order. */
  whenCodeHasCome(action) {
    if (this.hasCode) {
      action();
    } else {
      this.#waitingForCode.push(action);
    }
  }

  /** Fetches the built-in figures and themes that the first room does not show. */
  addFigures() {
    return this.#once('figures', async () => {
      const [pack] = await Promise.all([this.#downloads.fetchFigures(), this.addCode()]);
      this.#unpack(pack);
      this.hasFigures = true;
    });
  }

  /** Fetches the Java that is marked `@OnDemand`, and Brawl's arenas. */
  addExtras() {
    return this.#once('extras', async () => {
      const [pack] = await Promise.all([this.#downloads.fetchExtras(), this.addCode()]);
      this.#unpack(pack);
      this.hasExtras = true;
    });
  }

  /** Fetches all that "Show me" needs. */
  addWalkthroughs() {
    return this.#once('walkthroughs', async () => {
      const [pack] = await Promise.all([this.#downloads.fetchWalkthroughs(), this.addExtras()]);
      this.#unpack(pack);
      this.hasWalkthroughs = true;
    });
  }

  /**
   * Fetches the Lua interpreter, if a file has a use for it.
   *
   * @param {string} json A level, a game or a replay.
   */
  async addLuaFor(json) {
    if (hasLua(json)) {
      await this.#once('lua', async () => {
        this.lua = await this.#downloads.fetchLua();
      });
    }
  }

  /** Fetches the rooms as earlier releases had them. */
  addEditions() {
    return this.#once('editions', async () => this.#unpack(await this.#downloads.fetchEditions()));
  }

  /** @param {string} language One of the engine's. */
  importLanguage(language) {
    return this.#downloads.importLanguage(language);
  }

  /**
   * Adds a part unless it is here or on its way. One that fails can be asked for again.
   *
   * @param {string} part
   * @param {() => Promise<void>} add
   */
  #once(part, add) {
    const arrival = this.#arrivals.get(part) ?? add();
    this.#arrivals.set(part, arrival);
    arrival.catch(() => this.#arrivals.delete(part));
    return arrival;
  }

  /** @param {Uint8Array | null} pack Paths and texts by turns, parted by form feeds. Null if there is nothing to add. */
  #unpack(pack) {
    if (!pack) {
      return;
    }
    const parts = new TextDecoder().decode(pack).split('\f');
    if (parts.length % 2 === 1) {
      throw new Error("The server answered with something other than the game's files.");
    }
    for (let i = 0; i < parts.length; i += 2) {
      const [path, text] = parts.slice(i, i + 2);
      this.#files[path] = path in this.#files ? joinObjects(this.#files[path], text) : text;
    }
  }
}

/**
 * A file that comes in two packs is a JSON object, with some of its members in each.
 *
 * @param {string} earlier
 * @param {string} later
 */
function joinObjects(earlier, later) {
  const members = [earlier, later].map((object) => object.slice(1, -1)).filter(Boolean);
  return `{${members.join()}}`;
}
