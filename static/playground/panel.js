// What the three panels share: a choice of subject, a button that adds one, and edits to the level's text.
import { find, make, messageOf, notify } from './dom.js';
import { addToList, setField } from './json-edit.js';
import { parseTree } from './json-tree.js';
import { freeSpot } from './level.js';

/** @import { Point } from '../orbfall.js' */
/** @import { Editor } from './editor.js' */
/** @import { JsonNode } from './json-tree.js' */
/** @import { Subject } from './level.js' */

/**
 * @typedef {object} Topic
 * @property {(root: JsonNode) => Subject[]} subjects
 * @property {(subject: Subject) => void} show Sets the panel's controls from the level.
 * @property {string} list The level's list that a new subject joins.
 * @property {string} noun What a new subject's id begins with.
 * @property {(at: Point) => object} create
 */

/** A menu of thousands is slow to build and no use to anyone. */
const MOST_SUBJECTS = 200;

export class Panel {
  #element;
  #menu;
  #editor;
  #topic;
  /** @type {Subject[]} */
  #subjects = [];

  /**
   * @param {string} selector
   * @param {Editor} editor
   * @param {Topic} topic
   */
  constructor(selector, editor, topic) {
    this.#element = find(selector, HTMLElement);
    this.#menu = find('.subject', HTMLSelectElement, this.#element);
    this.#editor = editor;
    this.#topic = topic;
    this.#menu.addEventListener('change', () => this.#show());
    find('.add', HTMLButtonElement, this.#element).addEventListener('click', () => this.#add());
  }

  /** @returns {Subject | undefined} */
  get subject() {
    return this.#subjects[this.#menu.selectedIndex];
  }

  /** @param {JsonNode | null} root Null while the text cannot be read, which greys the panel out as it was. */
  refresh(root) {
    const controls = find('.controls', HTMLFieldSetElement, this.#element);
    if (root) {
      const chosen = this.subject?.path.join();
      this.#subjects = this.#topic.subjects(root).slice(0, MOST_SUBJECTS);
      this.#menu.replaceChildren(
        ...this.#subjects.map(({ label, path }) => make('option', { selected: path.join() === chosen }, label)),
      );
      this.#show();
    }
    controls.disabled = this.#menu.disabled = find('.add', HTMLButtonElement, this.#element).disabled = !root;
    controls.hidden = this.#menu.hidden = this.#subjects.length === 0;
    find('.empty', HTMLElement, this.#element).hidden = this.#subjects.length > 0;
  }

  /**
   * Writes fields of the chosen subject, as one step that can be undone.
   *
   * @param {Record<string, unknown>} fields
   */
  set(fields) {
    const path = this.subject?.path;
    if (path) {
      const entries = Object.entries(fields);
      this.#editor.edit(
        entries.reduce((text, [name, value]) => setField(text, path, name, value), this.#editor.draft.text),
      );
    }
  }

  /**
   * Makes a button act on the running game, which may refuse: it can be an older level than the one in the editor.
   *
   * @param {string} selector
   * @param {(subject: Subject) => void | Promise<void>} action
   */
  onTry(selector, action) {
    find(selector, HTMLButtonElement).addEventListener('click', async () => {
      try {
        notify('');
        await (this.subject && action(this.subject));
      } catch (error) {
        notify(messageOf(error));
      }
    });
  }

  #show() {
    if (this.subject) {
      this.#topic.show(this.subject);
    }
  }

  #add() {
    const { text } = this.#editor.draft;
    const root = parseTree(text);
    const at = root && freeSpot(root);
    if (!at) {
      notify('There is no free ground to put it on. The level needs a terrain and a start, with room to spare.');
      return;
    }
    let number = 1;
    while (text.includes(`"${this.#topic.noun}-${number}"`)) {
      number++;
    }
    const id = `${this.#topic.noun}-${number}`;
    this.#editor.edit(addToList(text, this.#topic.list, { id, ...this.#topic.create(at) }));
    this.#menu.selectedIndex = Math.max(
      0,
      this.#subjects.findIndex((subject) => subject.id === id),
    );
    this.#show();
  }
}

/** Makes the buttons above the panels show one at a time. */
export function connectTabs() {
  const tabs = [...find('#tabs', HTMLElement).children];
  for (const chosen of tabs) {
    chosen.addEventListener('click', () => {
      for (const tab of tabs) {
        tab.setAttribute('aria-expanded', String(tab === chosen));
        find(`#${tab.getAttribute('aria-controls')}`, HTMLElement).hidden = tab !== chosen;
      }
    });
  }
}
