// The menu of examples, and of the drafts that an example or a file has taken the place of.
import { find, make } from './dom.js';
import { withLineFeeds } from './files.js';
import { readDrafts, writeDrafts } from './storage.js';

/** @import { Draft } from './history.js' */

const EXAMPLES = {
  'sandbox.json': 'Try the rules',
  'blank.json': 'Blank room',
  'river.json': 'Ice on a river',
  'graveyard.json': 'Waves and corpses',
  'gatehouse.json': 'Switches and gates',
  'duel.json': 'Dialogue and shots',
};

const MOST_DRAFTS = 10;

/** @type {Set<string>} The texts of examples, which can be had again and so need no keeping. */
const untouched = new Set();

/**
 * @param {string} name
 * @returns {Draft}
 */
export function example(name) {
  const text = withLineFeeds(BUILD.examples[name]);
  untouched.add(text);
  return { name, text };
}

export class Library {
  #menu = find('#examples', HTMLSelectElement);
  #drafts = readDrafts('earlier');

  /** @param {(draft: Draft) => void} open */
  constructor(open) {
    const options = Object.entries(EXAMPLES).map(([value, title]) => make('option', { value }, title));
    find('#example-list', HTMLOptGroupElement).append(...options);
    this.#listDrafts();
    this.#menu.addEventListener('change', () => this.#choose(open));
  }

  /**
   * Keeps a draft that is about to be replaced, where it outlasts a reload as the undo history does not.
   *
   * @param {Draft} draft
   */
  shelve(draft) {
    if (draft.text.trim() !== '' && !untouched.has(draft.text)) {
      // Another tab may have shelved some of its own.
      const all = [draft, ...readDrafts('earlier'), ...this.#drafts];
      this.#drafts = [...new Map(all.map((each) => [each.text, each])).values()].slice(0, MOST_DRAFTS);
      writeDrafts('earlier', this.#drafts);
      this.#listDrafts();
    }
  }

  /** Call when the text is no longer what was chosen, so that the same choice can be made again. */
  deselect() {
    this.#menu.value = '';
  }

  /** @param {(draft: Draft) => void} open */
  #choose(open) {
    const { value } = this.#menu;
    if (value !== '') {
      const isExample = value in EXAMPLES;
      open(isExample ? example(value) : this.#drafts[Number(value)]);
      this.#menu.value = isExample ? value : '';
    }
  }

  #listDrafts() {
    const group = find('#draft-list', HTMLOptGroupElement);
    group.hidden = this.#drafts.length === 0;
    group.replaceChildren(
      ...this.#drafts.map(({ name, text }, index) =>
        make('option', { value: String(index) }, `${index + 1}. ${name}, ${text.split('\n').length} lines`),
      ),
    );
  }
}
