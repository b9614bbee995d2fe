// Internal: one life of the game in an element, from its download to its removal.
import { fetchText } from './download.js';
import { loadRuntime } from './runtime.js';

/** @import { Script } from '../orbfall.js' */
/** @import { Poster } from './poster.js' */
/** @import { Bridge, Host } from './runtime.js' */

const STYLE_SHEETS = ['ui/hud.css', 'ui/touch.css', 'ui/screens.css', 'ui/map.css'];

/** Has an event, named for its key, whenever a game on this page has saved. */
const saves = new EventTarget();

export class Launch {
  #element;
  #root;
  #poster;
  #scripts;
  #life = new AbortController();
  #begun = false;

  /** @type {Bridge | null} Set while a level is running. */
  #game = null;

  #firstFrameDrawn = () => {};

  /** @type {Promise<void>} Resolves at the first frame, and rejects if this launch is closed before it. */
  ready = new Promise((resolve, reject) => {
    this.#firstFrameDrawn = resolve;
    this.#onClose(() => reject(this.#life.signal.reason));
  });

  /**
   * @param {HTMLElement} element
   * @param {ShadowRoot} root
   * @param {Poster} poster
   * @param {ReadonlyMap<string, Script>} scripts The element's, which outlast a launch.
   */
  constructor(element, root, poster, scripts) {
    this.#scripts = scripts;
    this.#element = element;
    this.#root = root;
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
      if (!this.isClosed) {
        const { message } = /** @type {Error} */ (error);
        this.close(error);
        this.#poster.showError(message);
        this.#dispatch({ type: 'error', message });
      }
      throw error;
    }
  }

  /** @param {string} level */
  load(level) {
    return this.#replace((game) => game.load(level, 'level', false));
  }

  /** @param {string} save */
  importSave(save) {
    this.#replace((game) => game.importSave(save));
  }

  /** @param {string} replay */
  playReplay(replay) {
    return this.#replace((game) => game.playReplay(replay));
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
    this.#poster.showProgress(0);
    const [runtime, level, saveFiles] = await Promise.all([
      loadRuntime(signal, (progress) => this.#showProgress(progress)),
      given === null ? this.#fetchLevel() : { text: given, name: 'level' },
      import('./save-files.js'),
      this.#poster.styled,
    ]);
    signal.throwIfAborted();
    const host = this.#mount(runtime.file, saveFiles);
    const game = runtime.connect(host);
    const resizes = new ResizeObserver(([{ contentRect }]) => {
      host.width = contentRect.width;
      host.height = contentRect.height;
      game.redraw();
    });
    resizes.observe(this.#element);
    window.addEventListener('storage', ({ key }) => key?.startsWith(host.saveKey) && game.storageChanged(), { signal });
    // The browser tells other pages of a change to storage, but not other games on this one.
    saves.addEventListener(host.saveKey, () => game.storageChanged(), { signal });
    this.#onClose(() => {
      resizes.disconnect();
      game.close();
    });
    for (const name of this.#scripts.keys()) {
      game.defineScript(name);
    }
    // Before the level starts, because its first scripts may call the element.
    this.#game = game;
    const answer = level ? game.load(level.text, level.name, given === null) : this.#loadBuiltIn(game);
    return logWarnings(unwrap(answer));
  }

  /** @param {Bridge} game */
  #loadBuiltIn(game) {
    const room = this.#element.getAttribute('room');
    return room ? game.loadRoom(room) : game.loadMode(this.#element.getAttribute('mode') || 'adventure');
  }

  /** Resolves to null if the element names no file of its own. */
  async #fetchLevel() {
    const src = this.#element.getAttribute('src');
    return src ? { text: await fetchText(new URL(src, document.baseURI), this.#life.signal), name: src } : null;
  }

  /**
   * An exception must not unwind through the middle of a tick.
   *
   * @param {string} name
   * @param {string} context
   */
  #runScript(name, context) {
    try {
      this.#scripts.get(name)?.(JSON.parse(context));
      return null;
    } catch (error) {
      console.error(error);
      return error instanceof Error ? error.message : String(error);
    }
  }

  /**
   * Puts the canvas and the HUD's layer under the poster.
   *
   * @param {(path: string) => string} file
   * @param {typeof import('./save-files.js')} saveFiles
   * @returns {Host}
   */
  #mount(file, saveFiles) {
    const element = this.#element;
    const saveKey = element.getAttribute('save-key') || 'orbfall';
    const canvas = document.createElement('canvas');
    const overlay = document.createElement('div');
    const styles = new CSSStyleSheet();
    styles.replaceSync(STYLE_SHEETS.map(file).join(''));
    overlay.className = 'overlay';
    this.#root.adoptedStyleSheets = [...this.#root.adoptedStyleSheets, styles];
    this.#root.prepend(canvas, overlay);
    this.#onClose(() => {
      canvas.remove();
      overlay.remove();
      this.#root.adoptedStyleSheets = this.#root.adoptedStyleSheets.filter((sheet) => sheet !== styles);
    });
    return {
      element,
      canvas,
      overlay,
      file,
      width: element.clientWidth,
      height: element.clientHeight,
      quality: element.getAttribute('quality')?.toLowerCase() ?? 'auto',
      manual: element.hasAttribute('manual'),
      get muted() {
        return element.hasAttribute('muted');
      },
      saveKey,
      seed: () => this.#seed(),
      newRunId: () => crypto.getRandomValues(new Uint32Array(2)).join('-'),
      downloadSave: saveFiles.downloadSave,
      chooseSave: () => saveFiles.chooseSave((save) => this.#importChosen(save)),
      saved: () => queueMicrotask(() => saves.dispatchEvent(new Event(saveKey))),
      publish: (event) => this.#dispatch(JSON.parse(event)),
      frameDrawn: () => this.#reveal(),
      runScript: (name, context) => this.#runScript(name, context),
    };
  }

  #reveal() {
    if (this.#poster.isShown) {
      this.#poster.hide();
      this.#firstFrameDrawn();
      this.#dispatch({ type: 'ready' });
    }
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

  /** @param {number} progress */
  #showProgress(progress) {
    if (!this.isClosed) {
      this.#poster.showProgress(progress);
      this.#dispatch({ type: 'progress', progress });
    }
  }

  /** A test that steps the game wants the same run each time, and a player does not. */
  #seed() {
    const given = this.#element.getAttribute('seed');
    const isFixed = given !== null || this.#element.hasAttribute('manual');
    return isFixed ? Number(given) | 0 : crypto.getRandomValues(new Int32Array(1))[0];
  }

  /** @param {string} save */
  #importChosen(save) {
    try {
      this.importSave(save);
    } catch (error) {
      this.#game?.showTrouble(`That file was not loaded. ${/** @type {Error} */ (error).message.split('\n')[0]}`);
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

/** @param {string[]} warnings */
function logWarnings(warnings) {
  warnings.forEach((warning) => console.warn(warning));
  return warnings;
}
