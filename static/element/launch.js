// Internal: one life of the engine in an element, from its download to its removal.
import { fetchBytes, fetchGame, importLanguage } from './download.js';
import { unwrap } from './answer.js';
import { isGame } from './playable.js';
import { requireWebAssembly } from './support.js';

/** @import { Script } from '../orbfall.js' */
/** @import { DownloadError } from './download.js' */
/** @import { Frame } from './frame.js' */
/** @import { Call, GameSlot } from './game-slot.js' */
/** @import { Playable } from './playable.js' */
/** @import { Poster } from './poster.js' */

/** How the hash of a link begins, whether or not it has been percent-encoded. */
const LINK = /#play[=%]/;

/** @typedef {(link: string | null) => void} Relaunch Begins anew, with a link's hash or with what the page names. */

export class Launch {
  /** @type {Playable | null} What was given, if a download failed before it could start. */
  toRetry = null;

  #element;
  #frame;
  #poster;
  #scripts;
  #relaunch;
  #life = new AbortController();
  #begun = false;

  /** @type {GameSlot | null} Null until the engine has come. */
  #slot = null;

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
   * @param {Relaunch} relaunch
   */
  constructor(element, frame, poster, scripts, relaunch) {
    this.#relaunch = relaunch;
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
    return Boolean(this.#slot?.game);
  }

  get slot() {
    if (!this.#slot?.game) {
      throw new Error('The game is not running. Call start(), and wait for ready.');
    }
    return this.#slot;
  }

  get game() {
    return /** @type {Parameters<Call>[0]} */ (this.slot.game);
  }

  /**
   * Downloads the game and starts it. Resolves to the level's warnings.
   *
   * @param {Playable | null} given Null for what the attributes name.
   */
  async begin(given) {
    this.#begun = true;
    const followHash = (/** @type {HashChangeEvent} */ { oldURL, newURL }) =>
      this.#element.hasAttribute('links') && LINK.test(oldURL + newURL) && this.#relaunch(null);
    addEventListener('hashchange', followHash, { signal: this.#life.signal });
    try {
      const warnings = await this.#start(given);
      await this.ready;
      return warnings;
    } catch (error) {
      this.#fail(error, given);
      throw error;
    }
  }

  /** @param {string} name */
  defineScript(name) {
    this.#slot?.defineScript(name);
  }

  /**
   * Makes a call that the game may refuse, and returns its value or throws its error.
   *
   * @param {Call} call
   */
  ask(call) {
    return unwrap(call(this.game));
  }

  /** @param {unknown} reason What `ready` rejects with, if it is still pending. */
  close(reason) {
    this.#life.abort(reason);
  }

  /** @param {Playable | null} wanted It may be a link's hash. */
  async #start(wanted) {
    const { signal } = this.#life;
    const link = String(wanted ?? (this.#element.hasAttribute('links') && location.hash));
    const isLink = link.search(LINK) === 0;
    const given = isLink ? null : wanted;
    requireWebAssembly();
    this.#poster.showProgress(0);
    this.#prefetchLanguage();
    const attribute = (/** @type {string} */ name) => (given === null && this.#element.getAttribute(name)) || '';
    const [address, src, room] = ['game', 'src', 'room'].map(attribute);
    const mode = attribute('mode') || 'adventure';
    /** @type {Call} */
    const open = (game) => (room ? game.loadRoom(room) : game.loadMode(mode));
    const custom = address ? new URL(address, document.baseURI) : isGame(given) && given;
    this.#poster.giveTo(address || String(custom || ''));
    const [engine, fetched] = await Promise.all([
      fetchGame(!custom, signal, (progress) => this.#showProgress(custom ? progress / 2 : progress)),
      src && !custom ? fetchBytes(new URL(src, document.baseURI), signal) : null,
    ]);
    const { runtime } = engine;
    const level = fetched && (await runtime.readText(new Blob([fetched])).catch(blame(src)));
    signal.throwIfAborted();
    const slot = new runtime.GameSlot(engine, {
      frame: this.#frame,
      poster: this.#poster,
      scripts: this.#scripts,
      signal,
      dispatch: (detail) => this.#dispatch(detail),
      showProgress: (progress) => this.#showProgress(progress),
      becomeReady: () => {
        this.#becomeReady();
        this.#dispatch({ type: 'ready' });
      },
      fail: (error) => this.#fail(error, null),
      relaunch: this.#relaunch,
    });
    this.#slot = slot;
    const ownLevel = /** @type {string | null} */ (given) ?? level;
    const start = { isElsewhere: room !== '' || mode !== 'adventure', resumes: given === null, level: ownLevel };
    const url = src && new URL(src, document.baseURI).href;
    const startOwn = () =>
      custom
        ? slot.switchTo(custom, open)
        : slot.startBuiltIn(start, ownLevel === null ? open : (game) => game.load(ownLevel, src || 'level', url));
    if (isLink) {
      const { openLink } = await engine.downloads.importLinks();
      return openLink(link, this.#element, slot, custom, startOwn);
    }
    return startOwn();
  }

  /** So that it comes beside the game. The game asks for it again, and tells of a failure. */
  #prefetchLanguage() {
    const language = this.#frame.languagePreference.builtIn();
    if (language !== 'en') {
      importLanguage(language, this.#life.signal).catch(() => {});
    }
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

/** @param {string} file Named at the start of the message, as in the game's own errors. */
function blame(file) {
  return (/** @type {Error} */ cause) => Promise.reject(new Error(`${file}: error: ${cause.message}`, { cause }));
}
