// Internal: the replay viewer's bar, which shows the place in a recording and is dragged or slid to another.
import { part } from '../../hud/dom.js';

/** @import { Listeners } from '../../../element/host.js' */
/** @import { Strings } from '../../strings.js' */

export const TICKS_PER_SECOND = 60;

export class SeekBar {
  /** @type {number[]} The ticks at which another room begins, in order. */
  roomChanges = [];

  /** In ticks. */
  length = 0;

  #bar;
  #strings;
  #track;
  #time;
  #onSeek;
  #tick = 0;

  /** @type {number | null} */
  #pointer = null;

  /**
   * @param {HTMLElement} screen
   * @param {Listeners} listeners
   * @param {(tick: number) => void} onSeek
   * @param {Strings} strings
   */
  constructor(screen, listeners, onSeek, strings) {
    this.#strings = strings;
    const bar = part(screen, 'seek-bar');
    this.#bar = bar;
    this.#track = part(screen, 'seek-track');
    this.#time = part(screen, 'viewer-time');
    this.#onSeek = onSeek;
    listeners.add(bar, 'pointerdown', (event) => this.#grab(/** @type {PointerEvent} */ (event)));
    listeners.add(bar, 'pointermove', (event) => this.#drag(/** @type {PointerEvent} */ (event)));
    listeners.add(bar, 'lostpointercapture', () => (this.#pointer = null));
    listeners.add(bar, 'slide', (event) => this.#slide(/** @type {CustomEvent<number>} */ (event).detail));
  }

  get tick() {
    return this.#tick;
  }

  get isHeld() {
    return this.#pointer !== null;
  }

  clear() {
    this.roomChanges = [];
    this.#pointer = null;
    this.#track.replaceChildren();
    this.#tick = 0;
    this.showLength(0, 0);
  }

  /** @param {number} tick */
  addRoomChange(tick) {
    this.roomChanges.push(tick);
    this.#track.appendChild(document.createElement('i')).style.setProperty('--tick', String(tick));
  }

  /**
   * @param {number} length
   * @param {number} indexed How many of its ticks can be reached with no wait.
   */
  showLength(length, indexed) {
    this.length = length;
    this.#bar.style.setProperty('--length', String(Math.max(1, length)));
    this.#bar.style.setProperty('--indexed', String(indexed));
    this.#bar.ariaValueMax = String(length);
    this.showTick(this.#tick);
  }

  /** @param {number} tick */
  showTick(tick) {
    this.#tick = tick;
    this.#bar.style.setProperty('--position', String(tick));
    this.#bar.ariaValueNow = String(tick);
    const time = this.#strings.t('viewer.time', { time: clockTime(tick), length: clockTime(this.length) });
    if (time !== this.#time.textContent) {
      this.#time.textContent = time;
      this.#bar.ariaValueText = time;
    }
  }

  /** @param {PointerEvent} event */
  #grab(event) {
    if (event.button === 0) {
      this.#pointer = event.pointerId;
      this.#bar.setPointerCapture(event.pointerId);
      this.#bar.focus({ preventScroll: true });
      this.#drag(event);
    }
  }

  /** @param {PointerEvent} event */
  #drag({ pointerId, clientX }) {
    if (pointerId === this.#pointer) {
      const { left, width } = this.#track.getBoundingClientRect();
      this.#onSeek(Math.round(((clientX - left) / width) * this.length));
    }
  }

  /**
   * A key or a pad goes by five seconds, but crosses any recording in twenty to a hundred presses.
   *
   * @param {number} direction -1 or 1.
   */
  #slide(direction) {
    const stride = Math.max(this.length / 100, Math.min(5 * TICKS_PER_SECOND, this.length / 20));
    this.#onSeek(this.#tick + direction * Math.ceil(stride));
  }
}

/**
 * As 1:05, or 1:02:05.
 *
 * @param {number} ticks
 */
function clockTime(ticks) {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  const minutes = Math.floor(seconds / 60);
  const padded = (/** @type {number} */ count) => String(count % 60).padStart(2, '0');
  const larger = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`;
  return `${larger}:${padded(seconds)}`;
}
