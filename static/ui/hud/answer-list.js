// Internal: the answers to a question, in the dialogue box.
import { part, setOn, stamp } from './dom.js';

/** @import { ControlNames } from '../control-names.js' */

/** What `takeClicked` returns when no answer has been clicked. */
const NONE = -1;

/** The rules move the pick and take a press. A click or a tap waits here until Java asks for it. */
export class AnswerList {
  #root;
  #list;
  #names;
  #clicked = NONE;

  /**
   * @param {HTMLElement} root
   * @param {ControlNames} names
   */
  constructor(root, names) {
    this.#root = root;
    this.#list = part(root, 'answers');
    this.#names = names;
  }

  get count() {
    return this.#list.childElementCount;
  }

  clear() {
    this.#clicked = NONE;
    this.#list.replaceChildren();
    setOn(this.#list, false);
  }

  /** @param {() => string} words */
  add(words) {
    const answer = this.#list.appendChild(stamp(this.#root, 'answer'));
    this.#names.write(/** @type {Element} */ (answer.lastElementChild), words);
    setOn(this.#list, true);
    return answer;
  }

  /**
   * Marks an answer as the one that a press would give, and returns its words.
   *
   * @param {number} index
   */
  pick(index) {
    const answers = /** @type {HTMLElement[]} */ ([...this.#list.children]);
    answers.forEach((answer, other) => answer.classList.toggle('picked', other === index));
    const { offsetTop, offsetHeight, textContent } = answers[index];
    this.#list.scrollTop = offsetTop - (this.#list.clientHeight - offsetHeight) / 2;
    return textContent.trim();
  }

  /**
   * Takes a click if it was on an answer, and says whether it was.
   *
   * @param {Element} target
   */
  click(target) {
    this.#clicked = [...this.#list.children].findIndex((answer) => answer.contains(target));
    return this.#clicked !== NONE;
  }

  takeClicked() {
    const clicked = this.#clicked;
    this.#clicked = NONE;
    return clicked;
  }
}
