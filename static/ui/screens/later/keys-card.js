// Internal: a card that shows each player at the keyboard their keys, whenever sharing it has changed them.
import { setOn } from '../../hud/dom.js';
import { hat, legend } from './seat-art.js';

/** @import { Listeners } from '../../../element/host.js' */
/** @import { ControlNames } from '../../control-names.js' */
/** @import { Strings } from '../../strings.js' */

export class KeysCard {
  #root;
  #strings;
  #names;
  #wasShared = false;

  /**
   * @param {HTMLElement} root Its style sheet says how long it stays.
   * @param {ControlNames} names
   * @param {Listeners} listeners
   * @param {Strings} strings
   */
  constructor(root, names, listeners, strings) {
    this.#strings = strings;
    this.#root = root;
    this.#names = names;
    names.onChange(() => this.#update());
    listeners.add(root, 'animationend', () => setOn(root, false));
  }

  #update() {
    const columns = this.#names.seating.seats.flatMap(({ controller }, seat) =>
      controller?.device === 'keyboard' ? { controller, seat } : [],
    );
    const isShared = columns.length === 2;
    if (isShared !== this.#wasShared) {
      this.#wasShared = isShared;
      this.#root.replaceChildren(
        ...columns.map(({ controller, seat }) => {
          const column = document.createElement('div');
          column.append(hat(seat), legend(controller, this.#names, this.#strings));
          return column;
        }),
      );
      this.#root.getAnimations().forEach((animation) => (animation.currentTime = 0));
      setOn(this.#root, columns.length > 0);
    }
  }
}
