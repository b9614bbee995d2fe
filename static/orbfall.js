import { importLoader } from './element/download.js';
import { Focus } from './element/focus.js';
import { Frame } from './element/frame.js';
import { Launch } from './element/launch.js';
import { Poster } from './element/poster.js';
import { orUpdateNotice } from './element/support.js';

/** @import { DamageOptions, GameEvent, Hold, Input, PlayerId, Point, Script, State, Stats } from './orbfall.js' */

/** A server that renders the page imports this module too, and has no DOM. */
const BaseElement = globalThis.HTMLElement ?? Object;

/** The `<orbfall-game>` element. Its public members are described in orbfall.d.ts. */
export class OrbfallGame extends BaseElement {
  static observedAttributes = ['game'];

  #frame = new Frame(this);
  #focus = new Focus(this);
  #poster = new Poster(this.#frame, () => {
    this.focus();
    this.#start();
  });
  /** @type {Map<string, Script>} */
  #scripts = new Map();

  /** @type {WeakMap<object, () => string>} */
  #restorers = new WeakMap();
  #launch = this.#newLaunch();

  constructor() {
    super();
    this.addEventListener('keydown', (event) => {
      if (event.key === 'Enter' && this.#poster.isShown) {
        event.preventDefault();
        event.stopPropagation();
        this.#poster.press();
      }
    });
  }

  connectedCallback() {
    if (!this.hasAttribute('tabindex')) {
      this.tabIndex = 0;
    }
    if (!this.hasAttribute('role')) {
      // So that a screen reader passes keys to the game.
      this.setAttribute('role', 'application');
    }
    this.#frame.connect();
    this.#focus.restore();
    this.#dressPoster();
    if (this.#startsByItself) {
      this.#start();
    }
  }

  attributeChangedCallback() {
    this.#dressPoster();
  }

  disconnectedCallback() {
    // An element that is only being moved is back by the next microtask, and keeps its game.
    queueMicrotask(() => {
      if (!this.isConnected) {
        this.#frame.disconnect();
        this.#focus.forget();
        this.#launch.close(new Error('The game was removed from the page before it was ready.'));
        this.#poster.showInvitation();
      }
    });
  }

  get ready() {
    return this.#launch.ready;
  }

  start() {
    this.#focus.takeIfAsked();
    return this.#start();
  }

  /** @param {string | URL | object} source */
  async load(source) {
    const given = typeof source === 'string' || source instanceof URL ? source : String(JSON.stringify(source));
    this.#focus.takeIfAsked();
    // Whatever becomes of a level that is still loading, this one replaces it.
    while (this.#launch.isUnderWay && !this.#launch.isRunning) {
      await this.ready.catch(() => {});
    }
    return this.#launch.isRunning ? this.#launch.slot.load(given) : this.#begin(given);
  }

  /** @param {string} replay */
  async playReplay(replay) {
    await this.start();
    return this.#launch.slot.playReplay(String(replay));
  }

  /** @param {string} replay */
  async watchReplay(replay) {
    await this.start();
    return this.#launch.slot.watchReplay(String(replay), 'menu.replay');
  }

  /** @param {string} save */
  async importSave(save) {
    await this.start();
    await this.#launch.slot.importSave(String(save));
  }

  exportSave() {
    return this.#launch.game.exportSave();
  }

  exportReplay() {
    return this.#launch.ask((game) => game.exportReplay());
  }

  async exportLink() {
    return this.#launch.slot.exportLink();
  }

  snapshot() {
    const snapshot = Object.freeze({});
    this.#launch.ask((game) => game.snapshot((restorer) => this.#restorers.set(snapshot, restorer)));
    return snapshot;
  }

  /** @param {object} snapshot */
  restore(snapshot) {
    const restorer = this.#restorers.get(snapshot);
    if (!restorer) {
      throw new TypeError("restore takes what this element's snapshot() returned");
    }
    this.#launch.ask((game) => game.restore(restorer));
  }

  /**
   * @param {number} ticks
   * @returns {number}
   */
  rewind(ticks) {
    requireTicks(ticks);
    return this.#launch.ask((game) => game.rewind(ticks));
  }

  /**
   * @param {number} ticks
   * @param {Input | Input[]} [input]
   * @returns {GameEvent[]}
   */
  step(ticks, input) {
    requireTicks(ticks);
    /** @type {GameEvent[]} */
    const events = [];
    const keep = (/** @type {string} */ event) => void events.push(JSON.parse(event));
    this.#launch.ask((game) => game.step(ticks, JSON.stringify(input ?? null), keep));
    return events;
  }

  /** @returns {PlayerId | null} */
  join() {
    return this.#launch.ask((game) => game.join());
  }

  /** @param {PlayerId} id */
  leave(id) {
    if (typeof id !== 'string') {
      throw new TypeError('leave takes the id of a player, such as "player2"');
    }
    this.#launch.ask((game) => game.leave(id));
  }

  /**
   * @param {string} model
   * @param {Point} at
   * @param {Record<string, unknown>} [options]
   * @returns {string | null}
   */
  spawn(model, at, options) {
    return this.#call({ call: 'spawn', model, at, options });
  }

  /**
   * @param {string} id
   * @param {number} amount
   * @param {DamageOptions} [options]
   * @returns {boolean}
   */
  damage(id, amount, options) {
    return this.#call({ call: 'damage', id, amount, options });
  }

  /**
   * @param {string} id
   * @param {string} [trigger]
   * @returns {boolean}
   */
  kill(id, trigger) {
    return this.#call({ call: 'kill', id, trigger });
  }

  /**
   * @param {string} id
   * @param {number} [health]
   * @returns {boolean}
   */
  revive(id, health) {
    return this.#call({ call: 'revive', id, health });
  }

  /**
   * @param {string} id
   * @param {Point} velocity
   * @returns {boolean}
   */
  steer(id, velocity) {
    return this.#call({ call: 'steer', id, velocity });
  }

  /**
   * @param {Record<string, unknown>} hazard
   * @returns {string | null}
   */
  addHazard(hazard) {
    return this.#call({ call: 'add_hazard', hazard });
  }

  /**
   * @param {string} name
   * @param {boolean} [on]
   */
  setFlag(name, on) {
    this.#call({ call: 'set_flag', name, on });
  }

  /** @param {Hold | null} kind */
  hold(kind) {
    this.#call({ call: 'hold', kind });
  }

  /**
   * @param {string} name
   * @param {Script} script
   */
  defineScript(name, script) {
    if (typeof name !== 'string' || typeof script !== 'function') {
      throw new TypeError('defineScript takes a name and a function');
    }
    this.#scripts.set(name, script);
    this.#launch.defineScript(name);
  }

  /** @returns {State} */
  state() {
    return JSON.parse(this.#launch.game.state());
  }

  /** @returns {Stats} */
  stats() {
    return JSON.parse(this.#launch.game.stats());
  }

  pause() {
    if (this.#launch.isRunning) {
      this.#launch.game.pause();
    }
  }

  resume() {
    if (this.#launch.isRunning) {
      this.#focus.take();
      this.#launch.game.resume();
    }
  }

  restart() {
    if (this.#launch.isRunning) {
      this.#focus.takeIfAsked();
      this.#launch.ask((game) => game.restart());
    }
  }

  get #startsByItself() {
    return this.hasAttribute('autoplay') || this.hasAttribute('manual');
  }

  /** Has the poster show the game that the attribute names. */
  #dressPoster() {
    const address = this.getAttribute('game') ?? '';
    const place = this.isConnected && !this.#launch.isUnderWay && this.#poster.giveTo(address);
    if (place && address && !this.#startsByItself) {
      importLoader(place.signal)
        .then(({ previewGame }) => previewGame(new URL(address, document.baseURI), place, this.#frame))
        .catch(() => {}); // Whatever is wrong is reported when the game is played.
    }
  }

  /** @param {Record<string, unknown>} call */
  #call(call) {
    return this.#launch.ask((game) => game.call(JSON.stringify(call)));
  }

  #start() {
    if (!this.#launch.isUnderWay) {
      this.#begin(this.#launch.toRetry).catch(() => {}); // Reported through ready, the error event and the poster.
    }
    return this.ready;
  }

  /** @param {string | URL | null} given Null for what the attributes name. */
  #begin(given) {
    if (this.#launch.isClosed) {
      this.#launch = this.#newLaunch();
    }
    return this.#launch.begin(given);
  }

  /** @returns {Launch} */
  #newLaunch() {
    return new Launch(this, this.#frame, this.#poster, this.#scripts, (link) => {
      this.focus();
      this.#launch.close(new Error('A link has been opened, or left.'));
      this.#begin(link).catch(() => {});
    });
  }
}

if (globalThis.customElements && !customElements.get('orbfall-game')) {
  customElements.define('orbfall-game', orUpdateNotice(OrbfallGame));
}

/** @param {number} ticks */
function requireTicks(ticks) {
  if (!Number.isInteger(ticks) || ticks < 0 || ticks >= 2 ** 31) {
    throw new RangeError(`ticks must be a whole number from 0 up, but is ${ticks}`);
  }
}
