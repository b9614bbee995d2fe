// The one undo history, which the picture, the Inspector and the text all write to.

/** @import { Files } from './project.js' */

/** The most text that earlier states may hold between them. Past it, the oldest are forgotten. */
const MOST_CHARACTERS = 64 * 1024 * 1024;

/** @template {{files: Files}} State */
export class History {
  /** @type {{before: State, after: State, size: number}[]} */
  #done = [];

  /** @type {{before: State, after: State, size: number}[]} */
  #undone = [];

  #size = 0;

  /** @type {unknown} What the last step belongs to, for as long as it can be added to. */
  #group = null;

  get canUndo() {
    return this.#done.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /**
   * @param {State} before
   * @param {State} after
   * @param {unknown} [group] Changes in a row that have the same one are undone together, as those of a drag are.
   */
  record(before, after, group) {
    const first = group !== undefined && group === this.#group ? (this.#pop()?.before ?? before) : before;
    const size = sizeOfChange(first.files, after.files);
    this.#undone = [];
    // A drag that has come back to where it began leaves no step.
    this.#group = size > 0 ? group : null;
    if (size > 0) {
      this.#push({ before: first, after, size });
    }
    while (this.#size > MOST_CHARACTERS && this.#done.length > 1) {
      this.#size -= this.#done.shift()?.size ?? 0;
    }
  }

  /** Returns the state to go back to, if there is one. */
  undo() {
    const step = this.#pop();
    this.#group = null;
    if (step) {
      this.#undone.push(step);
    }
    return step?.before;
  }

  redo() {
    const step = this.#undone.pop();
    if (step) {
      this.#push(step);
    }
    return step?.after;
  }

  /** @param {{before: State, after: State, size: number}} step */
  #push(step) {
    this.#done.push(step);
    this.#size += step.size;
  }

  #pop() {
    const step = this.#done.pop();
    this.#size -= step?.size ?? 0;
    return step;
  }
}

/**
 * About how much more is held for the change. It is 0 only if nothing differs.
 *
 * @param {Files} before
 * @param {Files} after
 */
export function sizeOfChange(before, after) {
  let size = 0;
  for (const file of new Set([...before.keys(), ...after.keys()])) {
    const [old, now] = [before.get(file), after.get(file)];
    if (old !== now) {
      size += 1 + (typeof old === 'string' ? old.length : 0);
    }
  }
  return size;
}
