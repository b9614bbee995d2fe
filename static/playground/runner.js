// Keeps the game's time. The element is `manual`, because its own pause puts a menu over what is being studied.

/** @import { OrbfallGame, State } from '../orbfall.js' */
/** @import { EventLog } from './event-log.js' */

const TICK_MS = 1000 / 60;

/** After a longer frame the game slows down instead of leaping ahead. */
const MOST_TICKS_PER_FRAME = 6;

export class Runner {
  /** @type {string | null} The text of the level that is running. */
  level = null;

  #log;
  #isReady = false;
  #isPaused = false;
  #lastMs = 0;
  /** Starts half way, so that frames which come a hair early or late still run one tick each. */
  #owed = 0.5;
  /** @type {((state: State) => void)[]} */
  #watchers = [];

  /**
   * @param {OrbfallGame} game
   * @param {EventLog} log
   */
  constructor(game, log) {
    this.game = game;
    this.#log = log;
    // The game opens its menu when the focus or the tab leaves it. The document hears of both after it has.
    document.addEventListener('focusout', ({ target, relatedTarget }) => {
      if (target === game && relatedTarget !== game) {
        game.resume();
      }
    });
    document.addEventListener('visibilitychange', () => setTimeout(() => document.hidden || this.#closeMenu()));
    game.addEventListener('orbfall-ready', () => (this.#isReady = true));
    requestAnimationFrame((nowMs) => this.#frame(nowMs));
  }

  get isPaused() {
    return this.#isPaused;
  }

  set isPaused(isPaused) {
    this.#isPaused = isPaused;
    this.#closeMenu();
  }

  /** @param {(state: State) => void} watcher Hears of the state whenever time has moved. */
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  /**
   * Resolves to the level's warnings. On rejection the one before it runs on.
   *
   * @param {string} level
   */
  async load(level) {
    const warnings = await this.game.load(level);
    this.#isReady = true;
    this.level = level;
    this.#log.clear();
    this.step(0);
    return warnings;
  }

  /** Loads the level again, since the element's own restart would keep coins, flags and a room that an exit led to. */
  async restart() {
    if (this.level !== null) {
      await this.load(this.level);
    }
  }

  /** @param {number} ticks With 0, it shows what a call on the element has just done. */
  step(ticks) {
    if (this.#isReady) {
      this.#log.add(this.game.step(ticks));
      const state = this.game.state();
      this.#watchers.forEach((watcher) => watcher(state));
    }
  }

  /** Only if the game's own menu is up, since resuming also lets go of the keys that are held, and takes the focus. */
  #closeMenu() {
    if (this.#isReady && this.game.state().paused) {
      const focused = document.activeElement;
      this.game.resume();
      if (focused instanceof HTMLElement) {
        focused.focus({ preventScroll: true });
      }
    }
  }

  /** @param {number} nowMs */
  #frame(nowMs) {
    requestAnimationFrame((next) => this.#frame(next));
    const elapsed = Math.min((nowMs - this.#lastMs) / TICK_MS, MOST_TICKS_PER_FRAME);
    this.#lastMs = nowMs;
    // A step would run on under the game's own menu, and cut its "Show me" short.
    if (!this.#isReady || this.#isPaused || this.game.state().paused) {
      return;
    }
    this.#owed += elapsed;
    const due = Math.floor(this.#owed);
    this.#owed -= due;
    if (due > 0) {
      this.step(due);
    }
  }
}
