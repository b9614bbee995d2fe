// Internal: tells a finger that slides a slider from one that scrolls the list under it.

/** @import { Listeners } from '../../../element/host.js' */

/** CSS pixels that a finger travels before its direction is judged. */
const SLOP = 10;

/** A browser moves a slider as soon as a finger lands, so that is held back until the finger lifts or goes sideways. */
export class SliderGesture {
  #slider;
  #onChange;

  /** @type {'idle' | 'undecided' | 'sliding' | 'scrolling'} */
  #state = 'idle';

  #valueBefore = '';
  #valueHeldBack = '';
  #start = { x: 0, y: 0 };

  /**
   * @param {HTMLInputElement} slider
   * @param {Listeners} listeners
   * @param {(isHeld: boolean) => void} onChange Called while it is dragged, and once more when it is let go.
   */
  constructor(slider, listeners, onChange) {
    this.#slider = slider;
    this.#onChange = onChange;
    listeners.add(slider, 'input', () => this.#changed());
    listeners.add(slider, 'pointerdown', (event) => this.#down(/** @type {PointerEvent} */ (event)));
    listeners.add(slider, 'pointermove', (event) => this.#moved(/** @type {PointerEvent} */ (event)));
    // The browser cancels the pointer when it begins to scroll, but the touch goes on.
    listeners.add(slider, 'pointercancel', () => this.#decide('scrolling'));
    for (const type of ['mouseup', 'touchend', 'touchcancel', 'blur']) {
      listeners.add(slider, type, () => this.#release());
    }
  }

  #changed() {
    if (this.#state === 'undecided' || this.#state === 'scrolling') {
      this.#valueHeldBack = this.#slider.value;
      this.#slider.value = this.#valueBefore;
    } else {
      this.#onChange(this.#state === 'sliding');
    }
  }

  /** @param {PointerEvent} event */
  #down({ pointerType, clientX, clientY }) {
    this.#state = pointerType === 'touch' ? 'undecided' : 'sliding';
    this.#valueBefore = this.#slider.value;
    this.#valueHeldBack = this.#valueBefore;
    this.#start = { x: clientX, y: clientY };
  }

  /** @param {PointerEvent} event */
  #moved({ clientX, clientY }) {
    const across = Math.abs(clientX - this.#start.x);
    const down = Math.abs(clientY - this.#start.y);
    if (Math.max(across, down) > SLOP) {
      this.#decide(across > down ? 'sliding' : 'scrolling');
    }
  }

  #release() {
    this.#decide('sliding');
    const wasSliding = this.#state === 'sliding';
    this.#state = 'idle';
    if (wasSliding) {
      this.#onChange(false);
    }
  }

  /** @param {'sliding' | 'scrolling'} state */
  #decide(state) {
    if (this.#state !== 'undecided') {
      return;
    }
    this.#state = state;
    if (state === 'sliding') {
      this.#slider.value = this.#valueHeldBack;
      this.#onChange(true);
    }
  }
}
