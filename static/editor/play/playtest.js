// Plays the project in the game's own element, with only what orbfall.d.ts declares. The element is `manual`, because
// its own pause would put a menu over what is being studied.
import { batch, effect, signal, untracked } from '@preact/signals';
import { OrbfallGame } from '../../orbfall.js';
import { zipOf } from '../files/save.js';
import { MANIFEST } from '../project/project.js';
import { Scrubber } from './scrubber.js';

/** @import { GameEvent, State } from '../../orbfall.js' */
/** @import { Editor } from '../editor.js' */
/** @import { Checks } from '../engine/checks.js' */
/** @import { Fields } from '../json/values.js' */
/** @import { Project } from '../project/project.js' */
/** @import { Clear } from '../storage/database.js' */
/** @import { Notices } from '../ui/notices.js' */

/**
 * @typedef {object} Setup
 * @property {(level: Fields) => void} [change] Of the room, for this run alone. Such a run is no clear.
 * @property {boolean} [isWholeGame] It begins in a game's first room, and not in the one that is shown.
 */

const TICK_MS = 1000 / 60;

/** After a longer frame the game slows down instead of leaping ahead. */
const MOST_TICKS_PER_FRAME = 6;

const MOST_EVENTS = 200;

export class Playtest {
  game = new OrbfallGame();

  /** Whether it has the picture's place. */
  isOn = signal(false);

  isPaused = signal(false);
  hasSound = signal(true);

  /** Null until the game runs. */
  state = signal(/** @type {State | null} */ (null));

  events = signal(/** @type {GameEvent[]} */ ([]));

  /** Set once the room has been finished: `cleared` if the run can be shared as the proof of that. */
  outcome = signal(/** @type {'cleared' | 'finished' | null} */ (null));

  scrubber = new Scrubber(this.game);

  #editor;
  #checks;
  #notices;
  #onClear;

  /** @type {Setup} */
  #setup = {};

  /** @type {{project: Project, canClear: boolean} | null} What is being played. */
  #run = null;

  #loads = 0;
  #nextFrame = 0;
  #lastMs = 0;

  /** Starts half way, so that frames which come a hair early or late still run one tick each. */
  #ticksOwed = 0.5;

  /**
   * @param {Editor} editor
   * @param {Checks} checks
   * @param {Notices} notices
   * @param {(clear: Clear) => void} onClear
   */
  constructor(editor, checks, notices, onClear) {
    this.#editor = editor;
    this.#checks = checks;
    this.#notices = notices;
    this.#onClear = onClear;
    const { game } = this;
    Object.entries({ manual: '', 'save-key': 'none' }).forEach(([name, value]) => game.setAttribute(name, value));
    effect(() => void game.toggleAttribute('muted', !this.isOn.value || !this.hasSound.value));
    effect(() => {
      const verdict = checks.verdict.value;
      if (verdict && !verdict.hasErrors && this.#run && verdict.project !== this.#run.project) {
        untracked(() => this.restart());
      }
    });
    // The game opens its menu when the focus leaves it, and the document hears of that after it has.
    document.addEventListener('focusout', ({ target }) => target === game && this.#run && game.resume());
    effect(() => {
      if (this.isOn.value && !this.isPaused.value) {
        this.#requestFrame();
      }
      return () => cancelAnimationFrame(this.#nextFrame);
    });
  }

  /**
   * Resolves to whether it has started.
   *
   * @param {Setup} [setup]
   */
  async start(setup = {}) {
    this.#setup = setup;
    this.isPaused.value = false;
    const hasStarted = await this.restart();
    if (hasStarted) {
      this.game.focus({ preventScroll: true });
    }
    return hasStarted;
  }

  /** Loads the room anew, since the element's own restart would keep coins, flags and a room that an exit led to. */
  async restart() {
    const load = ++this.#loads;
    const project = this.#editor.project.value;
    const error = (await this.#checks.check(project)).problems.find(({ severity }) => severity === 'error');
    try {
      if (error) {
        throw new Error(error.message);
      } else if (load === this.#loads) {
        this.#run = null;
        this.isOn.value = true;
        await this.load(this.#asSetUp(project));
      }
    } catch (cause) {
      if (load === this.#loads) {
        this.#notices.fail(`It cannot be played yet: ${/** @type {Error} */ (cause).message}`);
        this.isOn.value = this.#run !== null;
      }
      return false;
    }
    if (load === this.#loads) {
      this.#begin(project);
    }
    return load === this.#loads;
  }

  stop() {
    this.#loads++;
    this.#run = null;
    batch(() => {
      this.isOn.value = false;
      this.state.value = null;
      this.outcome.value = null;
    });
  }

  /**
   * Gives the element a project. It joins the page only then, or it would begin with the adventure.
   *
   * @param {Project} project
   */
  async load(project) {
    const zip = project.files.size > 1 && URL.createObjectURL(new Blob([zipOf(project.files, 0)]));
    try {
      const loading = this.game.load(zip ? new URL(zip) : project.text(project.mainFile));
      document.querySelector('.play-area')?.append(...(this.game.isConnected ? [] : [this.game]));
      await loading;
    } finally {
      URL.revokeObjectURL(zip || '');
    }
  }

  /** @param {number} ticks With 0, it shows what a call on the element has just done. */
  step(ticks) {
    if (!this.#run) {
      return;
    }
    const events = this.game.step(ticks);
    const state = this.game.state();
    batch(() => {
      this.state.value = state;
      this.scrubber.record(state);
      if (events.length > 0) {
        this.events.value = [...this.events.value, ...events].slice(-MOST_EVENTS);
        events.forEach((event) => this.#noteEnd(event));
      }
    });
  }

  /** @param {number} ticks Less than 0 to go back. */
  stepPaused(ticks) {
    this.isPaused.value = true;
    if (ticks < 0 && this.#run) {
      this.game.rewind(-ticks);
      this.#followJump();
    } else {
      this.step(ticks);
    }
  }

  /** @param {number} tick */
  scrubTo(tick) {
    this.isPaused.value = true;
    if (this.#run) {
      this.scrubber.restore(tick);
      this.#followJump();
    }
  }

  #followJump() {
    this.state.value = this.game.state();
    this.outcome.value = null;
  }

  /** @param {Project} project */
  #begin(project) {
    const { change, isWholeGame } = this.#setup;
    const isFromStart = !project.isGame || isWholeGame || project.manifest.start === this.#editor.room.value?.id;
    this.#run = { project, canClear: Boolean(isFromStart && !change) };
    batch(() => {
      this.events.value = [];
      this.outcome.value = null;
      this.scrubber.clear();
      this.step(0);
    });
  }

  /** @param {Project} project */
  #asSetUp(project) {
    const { change, isWholeGame } = this.#setup;
    const room = this.#editor.room.value;
    const changed = room && change ? project.withChange(room, change) : project;
    return room && project.isGame && !isWholeGame
      ? changed.withValue({ file: MANIFEST, path: ['start'] }, room.id)
      : changed;
  }

  /** @param {GameEvent} event */
  #noteEnd({ type }) {
    const run = this.#run;
    if (run && this.outcome.value === null && type === (run.project.isGame ? 'ending' : 'finished')) {
      this.outcome.value = run.canClear ? 'cleared' : 'finished';
      if (run.canClear) {
        this.#onClear({ replay: this.game.exportReplay(), ticks: this.game.state().tick });
      }
    }
  }

  #requestFrame() {
    this.#nextFrame = requestAnimationFrame((nowMs) => this.#onFrame(nowMs));
  }

  /** @param {number} nowMs */
  #onFrame(nowMs) {
    this.#requestFrame();
    const elapsed = Math.min((nowMs - this.#lastMs) / TICK_MS, MOST_TICKS_PER_FRAME);
    this.#lastMs = nowMs;
    // A step would run on under the game's own menu, and cut its "Show me" short.
    if (this.#run && !this.game.state().paused) {
      this.#ticksOwed += elapsed;
      const due = Math.floor(this.#ticksOwed);
      this.#ticksOwed -= due;
      try {
        this.step(due);
      } catch (error) {
        this.isPaused.value = true;
        this.#notices.fail(/** @type {Error} */ (error).message);
      }
    }
  }
}
