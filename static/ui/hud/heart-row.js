// Internal: one player's row of hearts.
import { SHAKE, fillRow, react } from './dom.js';

/** @import { Strings } from '../strings.js' */

/** A level may give a player any health; more hearts than this would not fit. */
const MOST_HEARTS = 20;

/** A lost heart flares, and drops out of its socket. */
const HEART_LOST = {
  opacity: [1, 1, 0],
  scale: [1, 1.7, 0.7],
  translate: ['0 0', '0 -15%', '15% 120%'],
  rotate: ['0deg', '-12deg', '40deg'],
  offset: [0, 0.25],
};
const HEART_GAINED = { scale: [0, 1.6, 1], offset: [0, 0.5] };

export class HeartRow {
  #root;
  #strings;
  #row;

  /** @type {number | undefined} The full hearts that were last shown, to tell a gain from a loss. */
  #shown;

  /**
   * @param {HTMLElement} root The HUD, which has the template of a heart.
   * @param {HTMLElement} row
   * @param {Strings} strings
   */
  constructor(root, row, strings) {
    this.#strings = strings;
    this.#root = root;
    this.#row = row;
  }

  /** The next hearts that are shown are neither gained nor lost. */
  forget() {
    this.#shown = undefined;
  }

  /**
   * @param {number} health
   * @param {number} fullHealth
   */
  show(health, fullHealth) {
    const total = Math.min(MOST_HEARTS, fullHealth);
    const full = Math.max(0, Math.min(total, health));
    const before = this.#shown ?? full;
    this.#shown = full;
    fillRow(this.#root, this.#row, 'heart', total).forEach((heart, index) => {
      const isFull = index < full;
      heart.classList.toggle('full', isFull);
      if (isFull !== index < before) {
        react(heart.children[1], isFull ? HEART_GAINED : HEART_LOST, 600);
      }
    });
    this.#row.classList.toggle('low', full === 1 && total > 1);
    const { t } = this.#strings;
    this.#strings.keep(this.#row, () => (this.#row.ariaLabel = t('hud.hearts', { count: total, full })));
    if (full < before) {
      react(this.#row, SHAKE, 350);
    }
  }
}
