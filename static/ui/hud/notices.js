// Internal: a line at the top of the picture about a save or a controller.
import { isKey } from '../strings.js';
import { part, setOn } from './dom.js';

/** @import { Strings } from '../strings.js' */

const TICKS = 1200;

/** @typedef {{message: string, offersFile: boolean, isAdvice: boolean, cause?: string}} Notice */

/**
 * A notice stays until it is dismissed or old. The newest shows, and one that it covered comes back after it. Each
 * method takes a key of the string table, or else the text itself.
 */
export class Notices {
  #card;
  #strings;

  /** @type {Notice[]} The first is showing. */
  #pending = [];

  #ticksLeft = 0;

  /**
   * @param {HTMLElement} card
   * @param {Strings} strings
   */
  constructor(card, strings) {
    this.#strings = strings;
    this.#card = card;
  }

  /**
   * @param {string} message
   * @param {boolean} offersFile Whether it has a button that saves the game to a file.
   * @param {string} [cause] Fills in the message's `{cause}`.
   */
  show(message, offersFile, cause) {
    this.#update([{ message, offersFile, isAdvice: false, cause }, ...this.#without(message)]);
  }

  /**
   * Shows advice to save to a file. It is not urgent, so it waits for other notices, and for a celebration to end.
   *
   * @param {string} message
   */
  advise(message) {
    this.#update([...this.#without(message), { message, offersFile: true, isAdvice: true }]);
  }

  /** @param {string} message */
  remove(message) {
    this.#update(this.#without(message));
  }

  dismiss() {
    this.#update(this.#pending.slice(1));
  }

  /** @param {boolean} isBusy Whether the style sheet is keeping advice out of sight. */
  tick(isBusy) {
    const [shown] = this.#pending;
    if (shown && !(shown.isAdvice && isBusy) && --this.#ticksLeft === 0) {
      this.dismiss();
    }
  }

  /** @param {string} message */
  #without(message) {
    return this.#pending.filter((notice) => notice.message !== message);
  }

  /** @param {Notice[]} pending */
  #update(pending) {
    const [shown] = pending;
    this.#pending = pending;
    setOn(this.#card, shown !== undefined);
    if (shown) {
      const { message, cause = '' } = shown;
      this.#strings.write(part(this.#card, 'notice-text'), () =>
        isKey(message) ? this.#strings.t(message, { cause }) : message,
      );
      setOn(part(this.#card, 'notice-download'), shown.offersFile);
      this.#card.classList.toggle('advice', shown.isAdvice);
      this.#ticksLeft = TICKS;
    }
  }
}
