// Internal: one life of the game in an element, from its download to its removal.
import { DownloadError, fetchBytes, fetchGame, fontUrls } from './download.js';
import { requireWebAssembly } from './support.js';

/** @import { Script } from '../orbfall.js' */
/** @import { Frame } from './frame.js' */
/** @import { Packs } from './packs.js' */
/** @import { Poster } from './poster.js' */
/** @import { Bridge } from './runtime.js' */

/** Finds a run in a save that stands in one of Brawl's arenas, which come with the extras. */
const SAVED_ARENA = /"(room|hub)":\s*"brawl-/;

export class Launch {
  /** @type {string | null} The level that was given, if a download failed before it could start. */
  levelToRetry = null;

  #element;
  #frame;
  #poster;
  #scripts;
  #life = new AbortController();
  #begun = false;

  /** @type {Bridge | null} Set while a level is running. */
  #game = null;

  /** @type {Packs | null} */
  #packs = null;

  #firstFrameDrawn = () => {};

  /** @type {Promise<void>} Resolves at the first frame, and rejects if this launch is closed before it. */
  ready = new Promise((resolve, reject) => {
    this.#firstFrameDrawn = resolve;
    this.#onClose(() => reject(this.#life.signal.reason));
  });

  /**
   * @param {HTMLElement} element
   * @param {Frame} frame
   * @param {Poster} poster
   * @param {ReadonlyMap<string, Script>} scripts The element's, which outlast a launch.
   */
  constructor(element, frame, poster, scripts) {
    this.#scripts = scripts;
    this.#element = element;
    this.#frame = frame;
    this.#poster = poster;
    this.ready.catch(() => {}); // Nobody is obliged to await it.
  }

  get isClosed() {
    return this.#life.signal.aborted;
  }

  get isUnderWay() {
    return this.#begun && !this.isClosed;
  }

  get isRunning() {
    return this.#game !== null;
  }

  get game() {
    if (!this.#game) {
      throw new Error('The game is not running. Call start(), and wait for ready.');
    }
    return this.#game;
  }

  /**
   * Downloads the game and starts it. Resolves to the level's warnings.
   *
   * @param {string | null} level Null for the one that the attributes name.
   */
  async begin(level) {
    this.#begun = true;
    try {
      const warnings = await this.#start(level);
      await this.ready;
      return warnings;
    } catch (error) {
      this.#fail(error, level);
      throw error;
    }
  }

  /** @param {string} level */
  async load(level) {
    const packs = this.#packs;
    if (packs && !packs.canRead(level)) {
      await this.#reportFailure(packs.prepareFor(level));
    }
    return this.#replace((game) => game.load(level, 'level', ''));
  }

  /** @param {string} save */
  async importSave(save) {
    await Promise.all([this.#packs?.complete(), this.#packs?.addExtras()]);
    this.#replace((game) => game.importSave(save));
  }

  /** @param {string} replay */
  async playReplay(replay) {
    await this.#prepareForReplay();
    return this.#replace((game) => game.playReplay(replay));
  }

  /**
   * @param {string} replay
   * @param {string} title A key of the string table.
   */
  async watchReplay(replay, title) {
    await this.#prepareForReplay();
    return this.#replace((game) => game.watchReplay(replay, title));
  }

  /**
   * Makes a call that the game may refuse, and returns its value or throws its error.
   *
   * @param {(game: Bridge) => string} call
   */
  ask(call) {
    return unwrap(call(this.game));
  }

  /** @param {unknown} reason What `ready` rejects with, if it is still pending. */
  close(reason) {
    this.#game = null;
    this.#life.abort(reason);
  }

  /** @param {string | null} given */
  async #start(given) {
    const { signal } = this.#life;
    requireWebAssembly();
    this.#poster.showProgress(0);
    const src = given === null && this.#element.getAttribute('src');
    const [{ connect, firstPack, runtime, downloads }, fetched] = await Promise.all([
      fetchGame(signal, (progress) => this.#showProgress(progress)),
      src ? fetchBytes(new URL(src, document.baseURI), signal) : null,
    ]);
    const level = src && fetched ? await runtime.readText(new Blob([fetched])).catch(blame(src)) : null;
    signal.throwIfAborted();
    runtime.loadFonts(this.#element.ownerDocument, fontUrls());
    const packs = new runtime.Packs(firstPack, downloads, signal);
    this.#packs = packs;
    const hooks = {
      scripts: this.#scripts,
      faults: new runtime.FaultBoundary((message) => this.#dispatch({ type: 'error', message })),
      onStorageTemporary: () => this.#game?.warnOfTemporaryStorage(),
      offerSave: (/** @type {string} */ save) => this.#replace((game) => game.offerSave(save)),
      watchReplay: this.watchReplay.bind(this),
      addExtras: () => this.#reportFailure(packs.addExtras()),
      onEvent: this.#dispatch.bind(this),
      onFirstFrame: this.#reveal.bind(this),
    };
    const host = runtime.mount(this.#frame, packs, hooks, signal);
    const game = hooks.faults.enclose(connect(host));
    runtime.watch(game, host, signal);
    this.#onClose(() => game.close());
    const room = this.#element.getAttribute('room');
    const mode = this.#element.getAttribute('mode') || 'adventure';
    const startsElsewhere = given === null && (room || mode !== 'adventure' || game.hasLeftFirstRoom());
    const ownLevel = given ?? level;
    const mayStartInArena = room || mode !== 'adventure' || (startsElsewhere && SAVED_ARENA.test(game.exportSave()));
    // A manual game's step cannot wait for anything.
    await Promise.all([
      (startsElsewhere || host.manual) && packs.complete(),
      (mayStartInArena || host.manual) && packs.addExtras(),
      ownLevel !== null && packs.prepareFor(ownLevel),
    ]);
    signal.throwIfAborted();
    for (const name of this.#scripts.keys()) {
      game.defineScript(name);
    }
    // Before the level starts, because its first scripts may call the element.
    this.#game = game;
    if (given !== null) {
      return logWarnings(unwrap(game.load(given, 'level', '')));
    } else if (src && level !== null) {
      return logWarnings(unwrap(game.load(level, src, new URL(src, document.baseURI).href)));
    }
    return logWarnings(unwrap(room ? game.loadRoom(room) : game.loadMode(mode)));
  }

  #reveal() {
    this.#poster.hide();
    this.#firstFrameDrawn();
    this.#dispatch({ type: 'ready' });
    this.#packs
      ?.completeInTime((message) => this.#dispatch({ type: 'error', message }))
      .catch((error) => this.#fail(error, null));
  }

  /**
   * Ends this launch, and puts the poster back with the cause and what the player can do about it.
   *
   * @param {unknown} error
   * @param {string | null} level
   */
  #fail(error, level) {
    if (this.isClosed) {
      return;
    }
    const { message } = /** @type {Error} */ (error);
    this.close(error);
    if (error instanceof DownloadError) {
      this.levelToRetry = level;
      this.#poster.showError(message, error.isOutdated ? 'poster.reload' : 'poster.retry');
    } else {
      this.#poster.showError(message, null);
    }
    this.#dispatch({ type: 'error', message });
  }

  /**
   * Swaps in another game. If that is refused, listeners hear of it too, and the running game goes on.
   *
   * @param {(game: Bridge) => string} call
   */
  #replace(call) {
    try {
      return logWarnings(this.ask(call));
    } catch (error) {
      this.#dispatch({ type: 'error', message: /** @type {Error} */ (error).message });
      throw error;
    }
  }

  #prepareForReplay() {
    const packs = this.#packs;
    return this.#reportFailure(Promise.all([packs?.complete(), packs?.addExtras(), packs?.addEditions()]));
  }

  /**
   * Tells listeners if a download that the running game has asked for fails. The game goes on.
   *
   * @param {Promise<unknown>} download
   */
  async #reportFailure(download) {
    try {
      await download;
    } catch (error) {
      if (!this.isClosed) {
        this.#dispatch({ type: 'error', message: /** @type {Error} */ (error).message });
      }
      throw error;
    }
  }

  /** @param {number} progress */
  #showProgress(progress) {
    if (!this.isClosed) {
      this.#poster.showProgress(progress);
      this.#dispatch({ type: 'progress', progress });
    }
  }

  /** @param {() => void} cleanUp */
  #onClose(cleanUp) {
    this.#life.signal.addEventListener('abort', cleanUp);
  }

  /** @param {{type: string} & Record<string, unknown>} detail */
  #dispatch(detail) {
    this.#element.dispatchEvent(new CustomEvent(`orbfall-${detail.type}`, { detail, bubbles: true, composed: true }));
  }
}

/** @param {string} answer JSON that holds a value or an error. */
function unwrap(answer) {
  const { value, error } = JSON.parse(answer);
  if (error !== undefined) {
    throw new Error(error);
  }
  return value;
}

/** @param {string} file Named at the start of the message, as in the game's own errors. */
function blame(file) {
  return (/** @type {Error} */ cause) => Promise.reject(new Error(`${file}: error: ${cause.message}`, { cause }));
}

/** @param {string[]} warnings */
function logWarnings(warnings) {
  warnings.forEach((warning) => console.warn(warning));
  return warnings;
}
