// Internal: the prompt over a player, and the touch buttons that it lights.
import { part, place, setOn } from './dom.js';

/** @import { ControlNames } from '../control-names.js' */
/** @import { Strings } from '../strings.js' */

/** @type {Record<string, string>} The control of each action that is not named for one. Empty if no press would help. */
const CONTROL_OF = { move: 'move', throw: 'use', lift: 'use', float: 'use', free: 'jump', land: 'jump', revive: '' };

export class Prompt {
  #root;
  #strings;
  #names;
  #seat;
  #hasUse = false;

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} element
   * @param {ControlNames} names
   * @param {Strings} strings
   * @param {number} [seat] Whose device names the keys, where several play.
   */
  constructor(root, element, names, strings, seat) {
    this.#strings = strings;
    this.#root = root;
    this.#names = names;
    this.#seat = seat;
    this.element = element;
  }

  /** @param {string} action A control's name, or a key of `CONTROL_OF`. */
  showAction(action) {
    const isControl = !Object.hasOwn(CONTROL_OF, action);
    this.show(isControl ? action : CONTROL_OF[action], isControl ? `control.${action}` : `verb.${action}`);
  }

  /**
   * @param {string} verb What Use would do.
   * @param {number} price
   */
  showUse(verb, price) {
    this.show('use', `verb.${verb}`, price);
  }

  /** @param {number} coins How many more the player needs for the ware in reach. */
  showShortfall(coins) {
    this.show('', 'hud.short-of-coins', coins);
  }

  hide() {
    this.show('', '');
  }

  /**
   * @param {string} control Empty if no press would help.
   * @param {string} key Of the string table. Empty hides the prompt.
   * @param {number} [count]
   */
  show(control, key, count = 0) {
    setOn(this.element, key !== '');
    this.element.dataset.asks = control;
    part(this.element, 'use-key').replaceChildren(control && this.#names.keyCap(control, this.#seat));
    this.#strings.write(part(this.element, 'use-verb'), () => key && this.#strings.t(key, { count }));
    this.lightButtons();
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  place(x, y) {
    place(this.element, x, y);
  }

  /** @param {boolean} hasUse Whether Use would do anything. */
  showUseButton(hasUse) {
    this.#hasUse = hasUse;
    this.lightButtons();
  }

  /** Does nothing unless this player is the one who has the touch buttons. */
  lightButtons() {
    if (this.#seat !== undefined && this.#names.deviceOf(this.#seat) !== 'touch') {
      return;
    }
    setOn(part(this.#root, 'touch-use'), this.#hasUse);
    for (const button of this.#root.querySelectorAll('.buttons [data-touch]')) {
      button.classList.toggle('prompted', button.getAttribute('data-touch') === this.element.dataset.asks);
    }
  }
}
