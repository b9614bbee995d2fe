// The menu of examples, and of earlier drafts.
import { find, make } from './dom.js';
import { withLineFeeds } from './files.js';

/** @import { Draft } from './history.js' */
/** @import { StoredDraft } from './storage.js' */

const EXAMPLES = {
  'sandbox.json': 'Try the rules',
  'blank.json': 'Blank room',
  'river.json': 'Ice on a river',
  'graveyard.json': 'Waves and corpses',
  'gatehouse.json': 'Switches and gates',
  'duel.json': 'Dialogue and shots',
};

/**
 * @param {string} name
 * @returns {StoredDraft}
 */
export function example(name) {
  return { name, text: withLineFeeds(BUILD.examples[name]), isExample: true };
}

export class Library {
  #menu = find('#examples', HTMLSelectElement);
  /** @type {Draft[]} */
  #drafts = [];

  /** @param {(draft: Draft) => void} open */
  constructor(open) {
    const options = Object.entries(EXAMPLES).map(([value, title]) => make('option', { value }, title));
    find('#example-list', HTMLOptGroupElement).append(...options);
    this.#menu.addEventListener('change', () => this.#choose(open));
  }

  /** @param {StoredDraft[]} drafts */
  listDrafts(drafts) {
    this.#drafts = drafts;
    const group = find('#draft-list', HTMLOptGroupElement);
    group.hidden = drafts.length === 0;
    group.replaceChildren(...drafts.map((draft, index) => make('option', { value: String(index) }, describe(draft))));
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
}

/** @param {StoredDraft} draft */
function describe({ name, text, savedAt }) {
  const time = savedAt ? new Date(savedAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' }) : '';
  return [name, `${text.split('\n').length} lines`, time].filter(Boolean).join(', ');
}
