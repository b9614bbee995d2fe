// The newest events of the running level.
import { find, make, onClick } from './dom.js';

/** @import { GameEvent } from '../orbfall.js' */

const MOST_ROWS = 200;
const MOST_CHARACTERS = 300;

export class EventLog {
  #list = find('#log', HTMLOListElement);

  constructor() {
    onClick('#clear', () => this.clear());
  }

  /** @param {GameEvent[]} events */
  add(events) {
    if (events.length === 0) {
      return;
    }
    const list = this.#list;
    // Whoever has scrolled back is reading, and is left there.
    const isAtEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 8;
    list.append(...events.slice(-MOST_ROWS).map(row));
    for (let excess = list.childElementCount - MOST_ROWS; excess > 0; excess--) {
      list.firstElementChild?.remove();
    }
    if (isAtEnd) {
      list.scrollTop = list.scrollHeight;
    }
  }

  clear() {
    this.#list.replaceChildren();
  }
}

/** @param {GameEvent} event */
function row({ tick, type, ...fields }) {
  const details = Object.entries(fields).map(([name, value]) => `${name}: ${value}`);
  return make(
    'li',
    { className: type === 'error' ? 'error' : '' },
    make('span', {}, `${tick} `),
    make('b', {}, `${type} `),
    make('span', {}, details.join(', ').slice(0, MOST_CHARACTERS)),
  );
}
