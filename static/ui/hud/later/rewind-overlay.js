// Internal: what the rewind assist shows: its touch button, a hint after a mishap, and a gauge while it runs.
import { t, translate } from '../../strings.js';
import { part, setOn } from '../dom.js';

/** @import { ControlNames } from '../../control-names.js' */

/** RewindView.java describes the same object. */
export class RewindOverlay {
  #root;

  /**
   * @param {HTMLElement} root
   * @param {string} markup
   * @param {ControlNames} names
   */
  constructor(root, markup, names) {
    this.#root = root;
    this.#root.insertAdjacentHTML('afterbegin', markup);
    translate(this.#root.firstElementChild ?? this.#root);
    names.fill(part(this.#root, 'rewind-key'), t('rewind.hint'));
    this.#root.querySelector('.buttons')?.append(part(this.#root, 'touch-rewind'));
    this.#root.querySelector('.captions')?.append(part(this.#root, 'rewind-hint'), part(this.#root, 'rewind-gauge'));
  }

  /**
   * @param {boolean} isOffered
   * @param {boolean} isSuggested Whether something has just happened that a player may want to undo.
   */
  offer(isOffered, isSuggested) {
    setOn(part(this.#root, 'touch-rewind'), isOffered);
    part(this.#root, 'touch-rewind').classList.toggle('suggested', isSuggested);
    setOn(part(this.#root, 'rewind-hint'), isSuggested);
  }

  /** @param {boolean} isPlain Whether to leave out what would slow a machine that draws at low quality. */
  setPlain(isPlain) {
    this.#root.classList.toggle('plain', isPlain);
  }

  /**
   * @param {boolean} isRewinding
   * @param {number} seconds How far back it can still go.
   * @param {number} most
   */
  showGauge(isRewinding, seconds, most) {
    const gauge = part(this.#root, 'rewind-gauge');
    this.#root.classList.toggle('rewinding', isRewinding);
    this.#root.classList.toggle('rewound', seconds === 0);
    setOn(gauge, isRewinding);
    gauge.style.setProperty('--left', String(seconds / most));
    part(gauge, 'rewind-left').textContent = t('rewind.left', { seconds: seconds.toFixed(1) });
  }
}
