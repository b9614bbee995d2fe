// Internal: the replay viewer's controls. They say where and how fast; the module reads that on each frame, and plays.
import { part } from '../../hud/dom.js';
import { addMarkup, find, offer, setTexts } from '../dom.js';
import { SeekBar, TICKS_PER_SECOND } from './seek-bar.js';

/** @import { Context } from '../screens.js' */

const SPEEDS = [0.25, 0.5, 1, 2, 4];

/** While it plays, the controls leave the picture after this long untouched. */
const IDLE_MS = 3000;

/** So soon after a room begins, "earlier" means the room before. */
const ROOM_GRACE_TICKS = 2 * TICKS_PER_SECOND;

/** @type {Record<string, string>} The keys that video players have, by code. */
const SHORTCUTS = {
  Comma: 'undo',
  Period: 'step',
  Minus: 'slower',
  Equal: 'faster',
  PageUp: 'earlier',
  PageDown: 'later',
  Home: 'start',
  End: 'end',
};

/** ViewerView.java describes the same object. */
export class ViewerPage {
  /** The watched game has a HUD of its own, so that the real one's hears nothing of it. */
  hud;

  #stage = Object.assign(document.createElement('div'), { className: 'viewer-stage', inert: true });
  #root;
  #screen;
  #bar;
  #context;
  #speed = 1;
  #isPlaying = false;
  #isComplete = false;

  /** "Show me" closes at its end, unless the player has taken to the controls. */
  #closesAtEnd = false;

  /** The tick that the module has yet to hear of, or -1. */
  #wanted = -1;

  #idleTimer = 0;

  /** A finger that brings the controls back presses nothing. */
  #isWakingTap = false;

  /** @type {Record<string, () => void>} */
  #actions = {
    toggle: () => this.#toggle(),
    undo: () => this.#step(-1),
    step: () => this.#step(1),
    slower: () => this.#changeSpeed(-1),
    faster: () => this.#changeSpeed(1),
    earlier: () => this.#seek(this.#bar.roomChanges.findLast((at) => at < this.#bar.tick - ROOM_GRACE_TICKS) ?? 0),
    later: () => this.#seek(this.#bar.roomChanges.find((at) => at > this.#bar.tick) ?? this.#bar.length),
    start: () => this.#seek(0),
    end: () => this.#seek(this.#bar.length),
  };

  /**
   * @param {HTMLElement} root
   * @param {Context} context
   */
  constructor(root, context) {
    const { packs, listeners, strings } = context;
    context.addStyles(packs.file('ui/screens/later/viewer.css'));
    addMarkup(root, packs.file('ui/screens/later/viewer.html'), strings);
    const screen = part(root, 'viewer');
    this.#root = root;
    this.#screen = screen;
    this.#context = context;
    this.#bar = new SeekBar(screen, listeners, (tick) => this.#seek(tick), strings);
    this.hud = context.hud.copyIn(this.#stage);
    screen
      .querySelectorAll('button')
      .forEach((button) => strings.keep(button, () => (button.title = String(button.ariaLabel))));

    listeners.add(screen, 'pointerdown', (event) => this.#touch(/** @type {PointerEvent} */ (event)));
    listeners.add(screen, 'click', (event) => this.#click(/** @type {MouseEvent} */ (event)));
    listeners.add(screen, 'keydown', (event) => this.#key(/** @type {KeyboardEvent} */ (event)));
    listeners.add(screen, 'pointermove', () => this.#wake());
    listeners.add(screen, 'focusin', () => this.#wake());
    const controls = part(screen, 'viewer-controls');
    new ResizeObserver(() => this.#stage.style.setProperty('--controls', `${controls.offsetHeight}px`)).observe(
      controls,
    );
  }

  /** 1 for the usual, and 0 while it stands. */
  get speed() {
    return this.#isPlaying && !this.#bar.isHeld ? this.#speed : 0;
  }

  /**
   * @param {string} title A key of the string table.
   * @param {boolean} isShowMe
   */
  open(title, isShowMe) {
    this.#root.before(this.#stage);
    this.#context.strings.redraw(this.#stage);
    setTexts(this.#screen, { 'viewer-title': this.#context.strings.t(title), 'viewer-note': '' });
    offer(this.#screen, { 'save-watched': !isShowMe });
    this.#bar.clear();
    this.#wanted = -1;
    this.#isComplete = false;
    this.#speed = 1;
    this.#changeSpeed(0);
    this.#setPlaying(true);
    this.#closesAtEnd = isShowMe;
  }

  close() {
    this.#stage.remove();
    clearTimeout(this.#idleTimer);
  }

  pause() {
    if (this.#isPlaying) {
      this.#setPlaying(false);
    }
  }

  /** @param {number} tick Where to begin, once it has been opened. */
  skipTo(tick) {
    this.#wanted = tick;
  }

  /** The tick that the player has asked for since the last call, or -1. */
  takeSeek() {
    const tick = this.#wanted;
    this.#wanted = -1;
    return tick;
  }

  /**
   * @param {number} tick
   * @param {boolean} isSeeking Whether the picture is still on its way there.
   */
  showPosition(tick, isSeeking) {
    this.#bar.showTick(tick);
    part(this.#screen, 'seek-bar').ariaBusy = String(isSeeking);
    if (this.#isAtEnd && this.#closesAtEnd) {
      this.#context.act('back', '', 0);
    } else if (this.#isAtEnd && !isSeeking) {
      this.pause();
    }
  }

  /**
   * @param {number} ticks How far the module has looked ahead.
   * @param {number} length
   * @param {boolean} isComplete Whether it has seen the end. Until then the length may change.
   * @param {boolean} endsDifferently
   */
  showIndex(ticks, length, isComplete, endsDifferently) {
    this.#isComplete = isComplete;
    this.#bar.showLength(length, ticks);
    if (endsDifferently) {
      setTexts(this.#screen, { 'viewer-note': this.#context.strings.t('viewer.differs') });
      this.#wake();
    }
  }

  /** @param {number} tick */
  addRoomChange(tick) {
    this.#bar.addRoomChange(tick);
  }

  /** @param {string} name */
  nameRoom(name) {
    setTexts(this.#screen, { 'viewer-room': this.#context.strings.text(name) });
  }

  get #isAtEnd() {
    return this.#isComplete && this.#bar.tick >= this.#bar.length;
  }

  /** @param {number} tick */
  #seek(tick) {
    this.#closesAtEnd = false;
    this.#wanted = Math.max(0, Math.min(tick, this.#bar.length));
    this.#bar.showTick(this.#wanted);
    this.#wake();
  }

  #toggle() {
    if (!this.#isPlaying && this.#isAtEnd) {
      this.#seek(0);
    }
    this.#setPlaying(!this.#isPlaying);
  }

  /** @param {number} ticks */
  #step(ticks) {
    this.pause();
    this.#seek(this.#bar.tick + ticks);
  }

  /** @param {number} notches */
  #changeSpeed(notches) {
    this.#speed = SPEEDS[SPEEDS.indexOf(this.#speed) + notches] ?? this.#speed;
    setTexts(this.#screen, { 'viewer-speed': this.#context.strings.t('viewer.speed', { speed: this.#speed }) });
    this.#wake();
  }

  /** @param {boolean} isPlaying */
  #setPlaying(isPlaying) {
    const button = find(this.#screen, '[data-viewer=toggle]');
    this.#isPlaying = isPlaying;
    this.#closesAtEnd = false;
    button.title = button.ariaLabel = this.#context.strings.t(isPlaying ? 'viewer.pause' : 'viewer.play');
    find(button, 'use').setAttribute('href', isPlaying ? '#icon-hold' : '#icon-play');
    this.#wake();
  }

  /** Shows the controls, until they have been idle again. */
  #wake() {
    this.#stage.classList.remove('idle');
    clearTimeout(this.#idleTimer);
    this.#idleTimer = window.setTimeout(() => this.#stage.classList.toggle('idle', this.speed > 0), IDLE_MS);
  }

  /** @param {PointerEvent} event */
  #touch({ pointerType }) {
    this.#isWakingTap = pointerType === 'touch' && this.#stage.matches('.idle');
    this.#wake();
  }

  /**
   * A click on the picture pauses or plays, and so does confirming on the bar, which comes as a click of no count.
   *
   * @param {MouseEvent} event
   */
  #click(event) {
    const target = /** @type {Element} */ (event.target);
    /** @type {HTMLElement | null} */
    const button = target.closest('[data-viewer]');
    if (this.#isWakingTap && event.detail > 0) {
      event.stopPropagation();
    } else if (button) {
      button.focus({ preventScroll: true });
      this.#actions[String(button.dataset.viewer)]();
    } else if (target === this.#screen || (target.matches('.seek-bar') && event.detail === 0)) {
      part(this.#screen, 'seek-bar').focus({ preventScroll: true });
      this.#toggle();
    }
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const action = SHORTCUTS[event.code];
    if (action && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      event.stopPropagation();
      this.#actions[action]();
    }
  }
}
