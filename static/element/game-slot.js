// Internal: holds the game that runs in an element, once the engine has come, and puts another in its place.
import { unwrap } from './answer.js';
import { FaultBoundary } from './faults.js';
import { fetchFirstNeeds } from './first-needs.js';
import { loadFonts } from './fonts.js';
import { isGame } from './playable.js';
import { mount, watch } from './host.js';
import { fetchTranslation } from './language-switch.js';
import { Packs } from './packs.js';

/** @import { Script } from '../orbfall.js' */
/** @import { Engine } from './download.js' */
/** @import { Frame } from './frame.js' */
/** @import { Host } from './host.js' */
/** @import { Playable } from './playable.js' */
/** @import { Poster } from './poster.js' */
/** @import { Bridge } from './runtime.js' */

/**
 * One game in the element. Another game gets its own canvas, HUD, screens and Java objects, so nothing is left over.
 *
 * @typedef {object} Mounted
 * @property {Bridge} game
 * @property {Host} host
 * @property {Packs} packs
 * @property {AbortController} life
 */

/** @typedef {Omit<Mounted, 'game'> & {faults: FaultBoundary}} Page */

/**
 * What a slot has of its launch.
 *
 * @typedef {object} Owner
 * @property {Frame} frame
 * @property {Poster} poster
 * @property {ReadonlyMap<string, Script>} scripts
 * @property {AbortSignal} signal Aborts as the launch is closed.
 * @property {(detail: {type: string} & Record<string, unknown>) => void} dispatch
 * @property {(progress: number) => void} showProgress
 * @property {() => void} becomeReady
 * @property {(error: unknown) => void} fail
 * @property {import('./launch.js').Relaunch} relaunch
 */

/** @typedef {(game: Bridge) => string} Call One that the game may refuse. */

export class GameSlot {
  /** What a link holds is a stranger's, so the games that start while this is set are given no storage. */
  isLinked = false;

  #engine;
  #owner;
  #isRevealed = false;

  /** @type {Mounted | null} */
  #running = null;

  /** @type {AbortController | null} The life of a game that is on its way. */
  #arriving = null;

  /**
   * @param {Engine} engine
   * @param {Owner} owner
   */
  constructor(engine, owner) {
    this.#engine = engine;
    this.#owner = owner;
    owner.signal.addEventListener('abort', () => (this.#running = null));
  }

  /** The running game, once all of its methods can be called. */
  get game() {
    return this.#running?.packs.hasCode ? this.#running.game : null;
  }

  /**
   * Starts the adventure, or a host's level. Resolves to the warnings.
   *
   * @param {Parameters<typeof fetchFirstNeeds>[1]} start
   * @param {Call} open
   */
  async startBuiltIn(start, open) {
    const { module, firstPack, downloads } = this.#engine;
    const life = this.#newLife();
    const packs = new Packs(/** @type {Uint8Array} */ (firstPack), downloads, life.signal);
    const page = this.#mount(packs, life);
    const { connect, staging } = await module;
    life.signal.throwIfAborted();
    const mounted = this.#connect(page, connect, staging);
    await fetchFirstNeeds(mounted, start);
    life.signal.throwIfAborted();
    return logWarnings(this.#run(mounted, open));
  }

  /**
   * Starts a custom game, or a level in place of one. Until that has worked, the running game goes on.
   *
   * @param {Playable} given
   * @param {Call} open Starts a custom game's first room.
   */
  async switchTo(given, open) {
    const { frame, poster, scripts, showProgress } = this.#owner;
    const life = (this.#arriving = this.#newLife());
    try {
      const [loader, { staging }] = await Promise.all([this.#engine.downloads.importLoader(), this.#engine.module]);
      const load = isGame(given) ? loader.loadGame : loader.loadAdventure;
      const { packs, connect, warnings } = await load(given, this.#engine, {
        isManual: frame.element.hasAttribute('manual'),
        hasScript: (name) => scripts.has(name),
        onError: (message) => this.#report(message),
        onProgress: (progress) => this.#running || showProgress((1 + progress) / 2),
        signal: life.signal,
      });
      const translation = await fetchTranslation(frame.languagePreference, packs);
      life.signal.throwIfAborted();
      this.#arriving = null;
      const previous = this.#running;
      if (previous) {
        poster.giveTo(isGame(given) ? String(given) : '');
      }
      const next = this.#connect(this.#mount(packs, life), connect, staging);
      next.host.languages.show(translation);
      const start = () => this.#run(next, warnings ? open : (game) => game.load(String(given), 'level', ''));
      const levelWarnings = loader.handOver(previous, next, frame, start);
      return logWarnings(warnings ?? levelWarnings);
    } catch (error) {
      life.signal.throwIfAborted();
      life.abort();
      if (this.#running) {
        this.#report(/** @type {Error} */ (error).message);
      }
      throw error;
    }
  }

  /** @param {Playable} given */
  async load(given) {
    const { packs, life } = this.mounted;
    this.#arriving?.abort(new Error('A later load has taken the place of this one.'));
    if (typeof given !== 'string' || isGame(given) || packs.customGame) {
      return this.switchTo(given, (game) => game.loadMode('adventure'));
    } else if (!packs.canRead(given)) {
      await this.#reportFailure(packs.prepareFor(given));
      life.signal.throwIfAborted();
    }
    return this.#replace((game) => game.load(given, 'level', ''));
  }

  /** @param {string} save */
  async importSave(save) {
    const { packs } = this.mounted;
    await Promise.all([packs.complete(), packs.addExtras()]);
    this.#replace((game) => game.importSave(save));
  }

  /** @param {string} replay */
  async playReplay(replay) {
    await this.#reportFailure(this.mounted.packs.prepareForReplay(replay));
    return this.#replace((game) => game.playReplay(replay));
  }

  /**
   * @param {string} replay
   * @param {string} title A key of the string table.
   */
  async watchReplay(replay, title) {
    await this.#reportFailure(this.mounted.packs.prepareForReplay(replay));
    return this.#replace((game) => game.watchReplay(replay, title));
  }

  /** It is of the run as it is now, unless the extras have yet to come. */
  async exportLink() {
    const { game, packs, host } = this.mounted;
    if (!packs.hasExtras) {
      await packs.addExtras();
    }
    // A page that opens links to a game of its own has that game already.
    const json = unwrap(game.exportLink(!host.element.matches('[links][game]')));
    return (await this.#engine.downloads.importLinks()).addressOf(json, host.element);
  }

  /** @param {string} name One that the element has just been given. A game that starts later is told of them all. */
  defineScript(name) {
    this.#running?.game.defineScript(name);
  }

  get mounted() {
    this.#owner.signal.throwIfAborted();
    return /** @type {Mounted} */ (this.#running);
  }

  /** For one game. It ends with the launch at the latest. */
  #newLife() {
    const life = new AbortController();
    const { signal } = this.#owner;
    signal.throwIfAborted();
    signal.addEventListener('abort', () => life.abort(signal.reason), { signal: life.signal });
    return life;
  }

  /**
   * Builds the page's side of a game, which needs no module.
   *
   * @param {Packs} packs
   * @param {AbortController} life
   * @returns {Page}
   */
  #mount(packs, life) {
    const { frame, scripts, dispatch, relaunch } = this.#owner;
    const hooks = {
      scripts,
      faults: new FaultBoundary((message) => this.#report(message)),
      onStorageTemporary: () => this.#running?.game.warnOfTemporaryStorage(),
      offerSave: (/** @type {string} */ save) => this.#replace((game) => game.offerSave(save)),
      watchReplay: this.watchReplay.bind(this),
      reportFailure: this.#reportFailure.bind(this),
      importLinks: this.#engine.downloads.importLinks,
      relaunch,
      onEvent: dispatch,
      onFirstFrame: () => {
        this.#reveal(packs);
        host.device.warmUpBehindPlay().catch(this.#owner.fail);
      },
    };
    const host = mount(frame, packs, hooks, life.signal);
    host.overlay.inert = true;
    if (this.isLinked) {
      host.saveKey = 'none';
    }
    return { host, packs, life, faults: hooks.faults };
  }

  /**
   * @param {Page} page
   * @param {(host: Host) => Bridge} connect
   * @param {Host['device']['staging']} staging
   * @returns {Mounted}
   */
  #connect({ host, packs, life, faults }, connect, staging) {
    const { signal } = life;
    if (!packs.customGame) {
      // No sooner, or they would share the line with the module.
      loadFonts(host.element.ownerDocument, this.#engine.fonts);
    }
    host.overlay.inert = false;
    host.device.staging = staging;
    const game = faults.enclose(connect(host));
    watch(game, host, signal);
    signal.addEventListener('abort', () => game.close());
    return { game, host, packs, life };
  }

  /**
   * Makes a game the running one, unless its first room is refused. Returns that room's warnings.
   *
   * @param {Mounted} mounted
   * @param {Call} open
   */
  #run(mounted, open) {
    const previous = this.#running;
    for (const name of this.#owner.scripts.keys()) {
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
      this.#owner.poster.hide();
      packs.whenCodeHasCome(this.#owner.becomeReady);
    }
    packs.completeInTime((message) => this.#report(message)).catch(this.#owner.fail);
  }

  /**
   * Swaps in another session. If that is refused, listeners hear of it too, and the running one goes on.
   *
   * @param {Call} call
   */
  #replace(call) {
    const { game } = this.mounted;
    try {
      return logWarnings(unwrap(call(game)));
    } catch (error) {
      this.#report(/** @type {Error} */ (error).message);
      throw error;
    }
  }

  /**
   * Tells listeners if a download that the running game has asked for fails. The game goes on.
   *
   * @template T
   * @param {Promise<T>} download
   */
  async #reportFailure(download) {
    try {
      return await download;
    } catch (error) {
      if (!this.#owner.signal.aborted) {
        this.#report(/** @type {Error} */ (error).message);
      }
      throw error;
    }
  }

  /** @param {string} message */
  #report(message) {
    this.#owner.dispatch({ type: 'error', message });
  }
}

/** @param {string[]} warnings */
function logWarnings(warnings) {
  warnings.forEach((warning) => console.warn(warning));
  return warnings;
}
