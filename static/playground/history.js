// Undo and redo. A textarea's own history is lost whenever a script sets its text, which the tick boxes do.

/** @typedef {{ name: string, text: string }} Draft */

const MOST_STEPS = 500;
const MOST_CHARACTERS = 40_000_000;

/** Keys that come closer together than this are undone as one. */
const BURST_MS = 700;

export class History {
  /** @type {Draft[]} */
  #past = [];
  /** @type {Draft[]} */
  #future = [];
  #lastTyped = -Infinity;

  /** @param {Draft} draft */
  constructor(draft) {
    this.present = draft;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /**
   * @param {Draft} draft
   * @param {boolean} isTyped
   */
  record(draft, isTyped) {
    const now = performance.now();
    if (!isTyped || now - this.#lastTyped > BURST_MS) {
      this.#past.push(this.present);
      this.#forgetOldest();
    }
    this.#lastTyped = isTyped ? now : -Infinity;
    this.#future = [];
    this.present = draft;
  }

  undo() {
    this.#move(this.#past, this.#future);
  }

  redo() {
    this.#move(this.#future, this.#past);
  }

  /**
   * @param {Draft[]} from
   * @param {Draft[]} to
   */
  #move(from, to) {
    const draft = from.pop();
    if (draft) {
      to.push(this.present);
      this.present = draft;
      this.#lastTyped = -Infinity;
    }
  }

  #forgetOldest() {
    let size = this.#past.reduce((sum, draft) => sum + draft.text.length, 0);
    while (this.#past.length > MOST_STEPS || (size > MOST_CHARACTERS && this.#past.length > 1)) {
      size -= this.#past.shift()?.text.length ?? 0;
    }
  }
}
