// Internal: one life of the game in an element, from its download to its removal.
import { fetchBytes, fetchGame, fontUrls, importLanguage } from './download.js';
import { unwrap } from './answer.js';
import { requireWebAssembly } from './support.js';

/** @import { Script } from '../orbfall.js' */
/** @import { DownloadError, Engine } from './download.js' */
/** @import { Frame } from './frame.js' */
/** @import { Host } from './host.js' */
/** @import { Packs } from './packs.js' */
/** @import { Poster } from './poster.js' */
/** @import { Bridge } from './runtime.js' */

/** Tells a game's text from a level's. */
const GAME_FORMAT = /"format"\s*:\s*"orbfall-game"/i;

/** @typedef {string | URL} Playable The text of a level or a game, or a game's address. */

/**
 * One game in the element. Another game gets its own canvas, HUD, screens and Java objects, so nothing is left over.
 *
 * @typedef {object} Mounted
 * @property {Bridge} game
 * @property {Host} host
 * @property {Packs} packs
 * @property {AbortController} life
 */

export class Launch {
  /** @type {Playable | null} What was given, if a download failed before it could start. */
  toRetry = null;

  #element;
  #frame;
  #poster;
  #scripts;
  #life = new AbortController();
  #begun = false;

  #isRevealed = false;

  /** @type {Engine | null} */
  #engine = null;

  /** @type {Mounted | null} Set while a level is running. */
  #running = null;

  /** @type {AbortController | null} The life of a game that is on its way. */
  #arriving = null;

  #becomeReady = () => {};

  /** @type {Promise<void>} Resolves once the first frame is drawn and the methods can be called. Closing rejects it. */
  ready = new Promise((resolve, reject) => {
    this.#becomeReady = resolve;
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
    return Boolean(this.#running?.packs.hasCode);
  }

  get game() {
    if (!this.#running?.packs.hasCode) {
      throw new Error('The game is not running. Call start(), and wait for ready.');
    }
    return this.#running.game;
  }

  get #packs() {
    return this.#running?.packs;
  }

  /**
   * Downloads the game and starts it. Resolves to the level's warnings.
   *
   * @param {Playable | null} given Null for what the attributes name.
   */
  async begin(given) {
    this.#begun = true;
    try {
      const warnings = await this.#start(given);
      await this.ready;
      return warnings;
    } catch (error) {
      this.#fail(error, given);
      throw error;
    }
  }

  /** @param {Playable} given */
  async load(given) {
    const { packs, life } = /** @type {Mounted} */ (this.#running);
    this.#arriving?.abort(new Error('A later load has taken the place of this one.'));
    if (typeof given !== 'string' || isGame(given) || packs.customGame) {
      return this.#switchTo(given, (game) => game.loadMode('adventure'));
    } else if (!packs.canRead(given)) {
      await this.#reportFailure(packs.prepareFor(given));
      life.signal.throwIfAborted();
    }
    return this.#replace((game) => game.load(given, 'level', ''));
  }

  /** @param {string} name One that the element has just been given. A game that starts later is told of them all. */
  defineScript(name) {
    this.#running?.game.defineScript(name);
  }

  /** @param {string} save */
  async importSave(save) {
    await Promise.all([this.#packs?.complete(), this.#packs?.addExtras()]);
    this.#replace((game) => game.importSave(save));
  }

  /** @param {string} replay */
  async playReplay(replay) {
    await this.#prepareForReplay(replay);
    return this.#replace((game) => game.playReplay(replay));
  }

  /**
   * @param {string} replay
   * @param {string} title A key of the string table.
   */
  async watchReplay(replay, title) {
    await this.#prepareForReplay(replay);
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
    this.#running = null;
    this.#life.abort(reason);
  }

  /** @param {Playable | null} given */
  async #start(given) {
    const { signal } = this.#life;
    requireWebAssembly();
    this.#poster.showProgress(0);
    this.#prefetchLanguage();
    const attribute = (/** @type {string} */ name) => (given === null && this.#element.getAttribute(name)) || '';
    const [address, src, room] = ['game', 'src', 'room'].map(attribute);
    const mode = attribute('mode') || 'adventure';
    const open = (/** @type {Bridge} */ game) => (room ? game.loadRoom(room) : game.loadMode(mode));
    const custom = address ? new URL(address, document.baseURI) : isGame(given) && given;
    this.#poster.giveTo(address || String(custom || ''));
    const [engine, fetched] = await Promise.all([
      fetchGame(!custom, signal, (progress) => this.#showProgress(custom ? progress / 2 : progress)),
      src && !custom ? fetchBytes(new URL(src, document.baseURI), signal) : null,
    ]);
    const { connect, firstPack, runtime, downloads } = engine;
    const level = fetched && (await runtime.readText(new Blob([fetched])).catch(blame(src)));
    signal.throwIfAborted();
    this.#engine = engine;
    if (custom) {
      return this.#switchTo(custom, open);
    }
    const life = this.#newLife();
    const packs = new runtime.Packs(/** @type {Uint8Array} */ (firstPack), downloads, life.signal);
    const mounted = this.#mount(packs, connect, life);
    const ownLevel = /** @type {string | null} */ (given) ?? level;
    const isElsewhere = room !== '' || mode !== 'adventure';
    await runtime.fetchFirstNeeds(mounted, { isElsewhere, resumes: given === null, level: ownLevel });
    signal.throwIfAborted();
    const url = src && new URL(src, document.baseURI).href;
    return logWarnings(this.#run(mounted, ownLevel === null ? open : (game) => game.load(ownLevel, src || 'level', url)));
  }

  /**
   * Starts a custom game, or a level in place of one. Until that has worked, the running game goes on.
   *
   * @param {Playable} given
   * @param {(game: Bridge) => string} open Starts a custom game's first room.
   */
  async #switchTo(given, open) {
    const engine = /** @type {Engine} */ (this.#engine);
    const life = (this.#arriving = this.#newLife());
    try {
      const loader = await engine.downloads.importLoader();
      const { packs, connect, warnings } = await (isGame(given) ? loader.loadGame : loader.loadAdventure)(
        given,
        engine,
        {
          isManual: this.#element.hasAttribute('manual'),
          hasScript: (name) => this.#scripts.has(name),
          onError: (message) => this.#dispatch({ type: 'error', message }),
          onProgress: (progress) => this.#running || this.#showProgress((1 + progress) / 2),
          signal: life.signal,
        },
      );
      const translation = await engine.runtime.fetchTranslation(this.#frame.languagePreference, packs);
      life.signal.throwIfAborted();
      this.#arriving = null;
      const previous = this.#running;
      if (previous) {
        this.#poster.giveTo(isGame(given) ? String(given) : '');
      }
      const next = this.#mount(packs, connect, life);
      next.host.languages.show(translation);
      const start = () => this.#run(next, warnings ? open : (game) => game.load(String(given), 'level', ''));
      const levelWarnings = loader.handOver(previous, next, this.#frame, start);
      return logWarnings(warnings ?? levelWarnings);
    } catch (error) {
      life.signal.throwIfAborted();
      life.abort();
      if (this.#running) {
        this.#dispatch({ type: 'error', message: /** @type {Error} */ (error).message });
      }
      throw error;
    }
  }

  /** So that it comes beside the game. The game asks for it again, and tells of a failure. */
  #prefetchLanguage() {
    const language = this.#frame.languagePreference.builtIn();
    if (language !== 'en') {
      importLanguage(language, this.#life.signal).catch(() => {});
    }
  }

  /** For one game. It ends with this launch at the latest. */
  #newLife() {
    const life = new AbortController();
    const { signal } = this.#life;
    signal.addEventListener('abort', () => life.abort(signal.reason), { signal: life.signal });
    return life;
  }

  /**
   * @param {Packs} packs
   * @param {(host: Host) => Bridge} connect
   * @param {AbortController} life
   * @returns {Mounted}
   */
  #mount(packs, connect, life) {
    const { runtime } = /** @type {Engine} */ (this.#engine);
    const { signal } = life;
    if (!packs.customGame) {
      runtime.loadFonts(this.#element.ownerDocument, fontUrls());
    }
    const hooks = {
      scripts: this.#scripts,
      faults: new runtime.FaultBoundary((message) => this.#dispatch({ type: 'error', message })),
      onStorageTemporary: () => this.#running?.game.warnOfTemporaryStorage(),
      offerSave: (/** @type {string} */ save) => this.#replace((game) => game.offerSave(save)),
      watchReplay: this.watchReplay.bind(this),
      reportFailure: (/** @type {Promise<void>} */ download) => this.#reportFailure(download),
      onEvent: this.#dispatch.bind(this),
      onFirstFrame: () => this.#reveal(packs),
    };
    const host = runtime.mount(this.#frame, packs, hooks, signal);
    const game = hooks.faults.enclose(connect(host));
    runtime.watch(game, host, signal);
    signal.addEventListener('abort', () => game.close());
    return { game, host, packs, life };
  }

  /**
   * Makes a game the running one, unless its first room is refused. Returns that room's warnings.
   *
   * @param {Mounted} mounted
   * @param {(game: Bridge) => string} open
   */
  #run(mounted, open) {
    const previous = this.#running;
    for (const name of this.#scripts.keys()) {
      mounted.game.defineScript(name);
    }
    // Before the level starts, because its first scripts may call the element.
    this.#running = mounted;
    try {
      return unwrap(open(mounted.game));
    } catch (error) {
      this.#running = previous;
      throw error;
    }
  }

  /** @param {Packs} packs Of the game that has drawn its first frame. */
  #reveal(packs) {
    if (!this.#isRevealed) {
      this.#isRevealed = true;
      this.#poster.hide();
      packs.whenCodeHasCome(() => {
        this.#becomeReady();
        this.#dispatch({ type: 'ready' });
      });
    }
    packs
      .completeInTime((message) => this.#dispatch({ type: 'error', message }))
      .catch((error) => this.#fail(error, null));
  }

  /**
   * Ends this launch, and puts the poster back with the cause and what the player can do about it.
   *
   * @param {unknown} error
   * @param {Playable | null} given
   */
  #fail(error, given) {
    if (this.isClosed) {
      return;
    }
    const { message, canRetry, isOutdated } = /** @type {DownloadError} */ (error);
    this.close(error);
    if (canRetry) {
      this.toRetry = given;
      this.#poster.showError(message, isOutdated ? 'poster.reload' : 'poster.retry');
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

  /** @param {string} replay */
  #prepareForReplay(replay) {
    return this.#reportFailure(this.#packs?.prepareForReplay(replay));
  }

  /**
   * Tells listeners if a download that the running game has asked for fails. The game goes on.
   *
   * @param {Promise<unknown> | undefined} download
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

/** @param {Playable | null} given */
function isGame(given) {
  return given instanceof URL || GAME_FORMAT.test(given ?? '');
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
