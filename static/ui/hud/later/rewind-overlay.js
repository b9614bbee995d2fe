// Internal: what the rewind assist shows: its touch button, a hint after a mishap, and a gauge while it runs.
import { part, setOn } from '../dom.js';

/** @import { ControlNames } from '../../control-names.js' */
/** @import { Strings } from '../../strings.js' */

/** RewindView.java describes the same object. */
export class RewindOverlay {
  #root;
  #strings;

  /**
   * @param {HTMLElement} root
   * @param {string} markup
   * @param {ControlNames} names
   * @param {Strings} strings
   */
  constructor(root, markup, names, strings) {
    this.#strings = strings;
    this.#root = root;
    this.#root.insertAdjacentHTML('afterbegin', markup);
    strings.translate(root);
    names.write(part(this.#root, 'rewind-key'), () => strings.t('rewind.hint'));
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
    const { t, language } = this.#strings;
    const tenths = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
    part(gauge, 'rewind-left').textContent = t('rewind.left', { seconds: seconds.toLocaleString(language, tenths) });
  }
}
