// Internal: the prompt of one of several players, which has their shape and keeps clear of the others' prompts.
import { seatBadge, seatColour } from '../../seats.js';
import { shareOfPicture, stamp } from '../dom.js';
import { Prompt } from '../prompt.js';

/** @import { ControlNames } from '../../control-names.js' */
/** @import { Strings } from '../../strings.js' */

export class SeatPrompt extends Prompt {
  #onMove;

  /** The middle of its lower edge, as shares of the picture. */
  point = { x: 0, y: 0 };

  /** In pixels; 0 while it is hidden. */
  size = { width: 0, height: 0 };

  /**
   * @param {HTMLElement} root
   * @param {ControlNames} names
   * @param {Strings} strings
   * @param {number} seat
   * @param {() => void} onMove
   */
  constructor(root, names, strings, seat, onMove) {
    super(root, stamp(root, 'seat-prompt'), names, strings, seat);
    this.#onMove = onMove;
    this.element.style.setProperty('--seat', seatColour(seat));
    this.element.prepend(seatBadge(seat));
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  place(x, y) {
    super.place(x, y);
    this.point = { x: shareOfPicture(x), y: shareOfPicture(y) };
    this.#onMove();
  }
}
