// Internal: shows an element for a time.
import { setOn } from './dom.js';

/** It counts ticks of play, so that a pause takes nothing from the time to read. */
export class TimedDisplay {
  #element;
  #ticks;
  #ticksLeft = 0;

  /**
   * @param {Element} element
   * @param {number} ticks
   */
  constructor(element, ticks) {
    this.#element = element;
    this.#ticks = ticks;
  }

  get isShowing() {
    return this.#ticksLeft > 0;
  }

  show() {
    this.#ticksLeft = this.#ticks;
    setOn(this.#element, true);
  }

  hide() {
    this.#ticksLeft = 0;
    setOn(this.#element, false);
  }

  tick() {
    if (this.isShowing && --this.#ticksLeft === 0) {
      this.hide();
    }
  }
}
