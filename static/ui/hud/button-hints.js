// Internal: all that names a control: the prompt over the player, the row of tools, and the touch buttons.
import { t } from '../strings.js';
import { part, place, setOn } from './dom.js';

/** @import { ControlNames } from '../control-names.js' */

export class ButtonHints {
  #root;
  #names;
  #prompt;

  /**
   * @param {HTMLElement} root
   * @param {ControlNames} names
   */
  constructor(root, names) {
    this.#root = root;
    this.#names = names;
    this.#prompt = part(root, 'use');
  }

  /**
   * @param {string} tool
   * @param {boolean} isOwned
   */
  showTool(tool, isOwned) {
    this.#root.querySelectorAll(`[data-tool=${tool}]`).forEach((hint) => setOn(hint, isOwned));
  }

  /** @param {boolean} isWanted */
  showToolRow(isWanted) {
    setOn(part(this.#root, 'tools'), isWanted);
  }

  /** @param {boolean} hasUse Whether the touch button for Use would do anything. */
  showUseButton(hasUse) {
    setOn(part(this.#root, 'touch-use'), hasUse);
  }

  /** @param {boolean} isKeptUp Whether a tap has raised the shield, and none has lowered it yet. */
  showShield(isKeptUp) {
    this.#root.querySelectorAll('[data-tool=shield]').forEach((hint) => hint.classList.toggle('kept-up', isKeptUp));
  }

  /** @param {string} lesson A control that the player has yet to try, "move" or "throw". */
  promptLesson(lesson) {
    const control = lesson === 'throw' ? 'use' : lesson;
    this.#showPrompt(control, t(control === lesson && lesson !== 'move' ? `control.${lesson}` : `verb.${lesson}`));
  }

  /**
   * @param {string} verb What Use would do.
   * @param {number} price
   */
  promptUse(verb, price) {
    this.#showPrompt('use', t(`verb.${verb}`, { count: price }));
  }

  /** @param {number} coins How many more the player needs for the ware in reach. */
  promptShortfall(coins) {
    this.#showPrompt('', t('hud.short-of-coins', { count: coins }));
  }

  hidePrompt() {
    this.#showPrompt('', '');
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  placePrompt(x, y) {
    place(this.#prompt, x, y);
  }

  /**
   * @param {string} control Empty if no press would help.
   * @param {string} text
   */
  #showPrompt(control, text) {
    setOn(this.#prompt, text !== '');
    this.#prompt.dataset.asks = control;
    part(this.#root, 'use-key').replaceChildren(control && this.#names.keyCap(control));
    part(this.#root, 'use-verb').textContent = text;
    for (const button of this.#root.querySelectorAll('.buttons [data-touch]')) {
      button.classList.toggle('prompted', button.getAttribute('data-touch') === control);
    }
  }
}
