// Internal: one life of the game in an element, from its download to its removal.
import { fetchText } from './download.js';
import { loadRuntime } from './runtime.js';

/** @import { Poster } from './poster.js' */
/** @import { Bridge, Host } from './runtime.js' */

const FIRST_ROOM = 'island-landing';

export class Launch {
  #element;
  #root;
  #poster;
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
   */
  constructor(element, root, poster) {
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
    return this.#replace((game) => game.load(level, 'level', this.#seed()));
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
    const [runtime, level] = await Promise.all([
      loadRuntime(signal, (progress) => this.#showProgress(progress)),
      given === null ? this.#fetchLevel() : { text: given, name: 'level' },
      this.#poster.styled,
    ]);
    signal.throwIfAborted();
    const host = this.#mount(runtime.file);
    const game = runtime.connect(host);
    const resizes = new ResizeObserver(([{ contentRect }]) => {
      host.width = contentRect.width;
      host.height = contentRect.height;
      game.redraw();
    });
    resizes.observe(this.#element);
    this.#onClose(() => {
      resizes.disconnect();
      game.close();
    });
    const warnings = logWarnings(unwrap(game.load(level.text, level.name, this.#seed())));
    this.#game = game;
    return warnings;
  }

  async #fetchLevel() {
    const src = this.#element.getAttribute('src');
    const room = `${encodeURIComponent(this.#element.getAttribute('room') ?? FIRST_ROOM)}.json`;
    const url = src ? new URL(src, document.baseURI) : new URL(`../content/levels/${room}`, import.meta.url);
    return { text: await fetchText(url, this.#life.signal), name: src || room };
  }

  /**
   * Puts the canvas and the HUD's layer under the poster.
   *
   * @param {(path: string) => string} file
   * @returns {Host}
   */
  #mount(file) {
    const element = this.#element;
    const canvas = document.createElement('canvas');
    const overlay = document.createElement('div');
    const styles = new CSSStyleSheet();
    styles.replaceSync(file('ui/hud.css'));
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
      publish: (event) => this.#dispatch(JSON.parse(event)),
      frameDrawn: () => this.#reveal(),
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

  #seed() {
    return Number(this.#element.getAttribute('seed')) | 0;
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
