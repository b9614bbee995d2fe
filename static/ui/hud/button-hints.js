// Internal: all that names a control: the prompt over the player, the row of tools, and the touch buttons.
import { part, setOn } from './dom.js';
import { Prompt } from './prompt.js';

/** @import { ControlNames } from '../control-names.js' */
/** @import { Strings } from '../strings.js' */

export class ButtonHints {
  #root;

  /**
   * @param {HTMLElement} root
   * @param {ControlNames} names
   * @param {Strings} strings
   */
  constructor(root, names, strings) {
    this.#root = root;
    this.prompt = new Prompt(root, part(root, 'use'), names, strings);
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

  /** @param {boolean} isKeptUp Whether a tap has raised the shield, and none has lowered it yet. */
  showShield(isKeptUp) {
    this.#root.querySelectorAll('[data-tool=shield]').forEach((hint) => hint.classList.toggle('kept-up', isKeptUp));
  }
}
