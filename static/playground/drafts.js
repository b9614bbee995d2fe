// Which texts are kept. An edit updates its draft; anything that replaces the text leaves that draft and begins another.
import { notify } from './dom.js';
import { deleteDraft, isBlocked, readDrafts, readTab, writeDraft, writeTab } from './storage.js';

/** @import { Draft } from './history.js' */
/** @import { StoredDraft } from './storage.js' */

/** A change that takes away more characters than this, or more than half of the text, is no mere edit. */
const MOST_REMOVED = 200;

/**
 * What the page opens with: a draft, and the level to run if that has an error. A reload shows the tab's own.
 *
 * @returns {(StoredDraft | undefined)[]}
 */
export function lastShown() {
  const own = readTab();
  if (own.length > 0) {
    return own;
  }
  const [newest, ...older] = readDrafts();
  return [newest, older.find(({ name }) => name === newest.name)];
}

export class Drafts {
  /** @type {Draft} */
  #shown;

  /** @type {string | null} The stored text that the one shown is an edit of. */
  #supersedes = null;

  /** Whether storage is behind the text that is shown. */
  #isDirty = true;

  /** @type {Draft[]} Replaced drafts that storage had no room for, newest first. */
  #unstored = [];

  /** @type {Set<string>} Texts that can be had again, and so need no keeping. */
  #examples = new Set();

  /** @type {Set<string>} Texts that have been saved as files. */
  #downloaded = new Set();

  /** @param {StoredDraft} first */
  constructor(first) {
    this.#shown = first;
    this.#noteIfExample(first);
  }

  /** All but the one that is shown, newest first. */
  get others() {
    /** @type {Map<string, StoredDraft>} */
    const byText = new Map();
    for (const draft of [...this.#unstored, ...readDrafts()]) {
      if (draft.text.trim() !== '' && draft.text !== this.#shown.text && !byText.has(draft.text)) {
        byText.set(draft.text, draft);
      }
    }
    return [...byText.values()];
  }

  /** The drafts that closing the page would lose. */
  get atRisk() {
    const unstored = this.#isDirty ? [this.#shown, ...this.#unstored] : this.#unstored;
    return unstored.filter(({ text }) => !this.#downloaded.has(text));
  }

  /**
   * Call before another file takes the place of the text.
   *
   * @param {StoredDraft} draft
   */
  open(draft) {
    this.#noteIfExample(draft);
    this.#leave();
    this.#show(draft);
  }

  /** @param {number} characters How many are selected, and about to be typed or pasted over. */
  overwrite(characters) {
    if (isLargePart(characters, this.#shown.text)) {
      this.#leave();
    }
  }

  /**
   * Call after each change to the text.
   *
   * @param {Draft} draft
   */
  change(draft) {
    if (draft.name !== this.#shown.name || isReplacement(this.#shown.text, draft.text)) {
      this.#leave();
    }
    this.#show(draft);
  }

  /**
   * Stores what has changed, and warns for as long as anything cannot be stored.
   *
   * @param {string} running The last level that loaded, for a reload in the middle of a bad edit.
   */
  keep(running) {
    if (this.#isDirty) {
      this.#storeShown();
    }
    this.#unstored = this.#unstored.filter((draft) => !writeDraft(draft, null));
    const { name, text } = this.#shown;
    writeTab({ name, text, isExample: this.#examples.has(text) }, { name, text: running });
    notify(this.#warning(), 'storage');
  }

  /** Call when the text that is shown has been saved as a file. */
  noteDownload() {
    this.#downloaded.add(this.#shown.text);
  }

  deleteShown() {
    deleteDraft(this.#shown.text);
    this.#shown = { ...this.#shown, text: '' };
    this.#supersedes = null;
  }

  /** @param {StoredDraft} draft */
  #noteIfExample({ text, isExample }) {
    if (isExample) {
      this.#examples.add(text);
    }
  }

  /** @param {Draft} draft */
  #show(draft) {
    this.#shown = draft;
    this.#isDirty = true;
    this.#unstored = this.#unstored.filter(({ text }) => text !== draft.text);
  }

  #leave() {
    this.#storeShown();
    if (this.#isDirty && !this.#unstored.includes(this.#shown)) {
      this.#unstored.unshift(this.#shown);
    }
    this.#supersedes = null;
  }

  #storeShown() {
    const { text } = this.#shown;
    if (text.trim() === '' || this.#examples.has(text)) {
      this.#isDirty = false;
    } else {
      this.#isDirty = !writeDraft(this.#shown, this.#supersedes);
      this.#supersedes = this.#isDirty ? this.#supersedes : text;
    }
  }

  #warning() {
    const names = [...new Set(this.atRisk.map(({ name }) => name))].join(', ');
    if (isBlocked()) {
      return 'This browser is not keeping your drafts. Save each as a file before you leave.';
    } else if (names !== '') {
      return `Storage is full, so this browser is not keeping your draft of ${names}. Save it as a file, or delete another.`;
    }
    return '';
  }
}

/**
 * For the changes that come with no selection, such as Undo or a panel's.
 *
 * @param {string} before
 * @param {string} after
 */
function isReplacement(before, after) {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) {
    head++;
  }
  let tail = 0;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) {
    tail++;
  }
  return isLargePart(before.length - head - tail, before);
}

/**
 * @param {number} characters
 * @param {string} text
 */
function isLargePart(characters, text) {
  return characters > 1 && characters > Math.min(MOST_REMOVED, text.length / 2);
}
