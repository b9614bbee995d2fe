// Changes a JSON text to say another value, and leaves its comments and the layout of all else as they were.
import { alignFields, alignItems } from './align.js';
import { INDENT, format, formatEntry } from './format.js';
import { isObject } from './values.js';

/** @import { Slot } from './align.js' */
/** @import { Entry, JsonNode } from './parse.js' */

/** What may follow an entry on its line, and still belong to it. */
const REST_OF_LINE = /[ \t]*(\/\/.*)?(?=\n)/y;

/**
 * @param {string} text
 * @param {JsonNode} root The text, parsed.
 * @param {unknown} value It shares with the root's value whatever has not changed.
 */
export function rewrite(text, root, value) {
  const rewriter = new Rewriter(text);
  rewriter.change(root, '', value);
  return rewriter.result();
}

class Rewriter {
  #text;

  /** @type {{from: number, to: number, inserted: string}[]} */
  #splices = [];

  /** @param {string} text */
  constructor(text) {
    this.#text = text;
  }

  result() {
    const pieces = [];
    let position = 0;
    for (const { from, to, inserted } of this.#splices.toSorted((a, b) => a.from - b.from || a.to - b.to)) {
      pieces.push(this.#text.slice(position, from), inserted);
      position = Math.max(position, to);
    }
    return pieces.join('') + this.#text.slice(position);
  }

  /**
   * @param {JsonNode} node
   * @param {string | number} key
   * @param {unknown} value
   */
  change(node, key, value) {
    if (node.value === value) {
      return;
    }
    const slots = slotsOf(node, value);
    const hasNothingToKeep = slots?.every(({ entry }) => !entry) && !this.#hasComments(node);
    if (!slots || (hasNothingToKeep && slots.length + node.entries.length > 0)) {
      this.#splice(node.start, node.end, format(value, this.#indentAt(node.start), key));
    } else {
      this.#removeAllBut(node, slots);
      this.#fill(node, slots);
    }
  }

  /**
   * @param {JsonNode} parent
   * @param {Slot[]} slots
   */
  #removeAllBut(parent, slots) {
    const kept = new Set(slots.map(({ entry }) => entry));
    let followsKept = false;
    for (const entry of parent.entries) {
      if (kept.has(entry)) {
        followsKept = true;
      } else {
        this.#remove(entry, followsKept);
      }
    }
  }

  /**
   * @param {Entry} entry
   * @param {boolean} followsKept
   */
  #remove({ start, node, comma }, followsKept) {
    const end = comma === node.end ? comma + 1 : node.end;
    const before = this.#skipSpaces(start, -1);
    const after = this.#skipSpaces(end, 1);
    const beginsLine = this.#text[before - 1] === '\n';
    if (beginsLine && this.#text[after] === '\n') {
      this.#splice(before - 1, after, '');
    } else if (followsKept && !beginsLine) {
      this.#splice(before, end, '');
    } else {
      this.#splice(start, after, '');
    }
    if (comma !== null && comma >= end) {
      this.#splice(comma, comma + 1, '');
    }
  }

  /**
   * Changes the entries that stay, and writes the new ones among them.
   *
   * @param {JsonNode} parent
   * @param {Slot[]} slots
   */
  #fill(parent, slots) {
    const endsWithComma = (parent.entries.at(-1)?.comma ?? null) !== null;
    /** @type {Entry | undefined} */
    let previous;
    let isOnNewLine = false;
    slots.forEach((slot, index) => {
      const needsComma = endsWithComma || index < slots.length - 1;
      if (slot.entry) {
        this.#keep(slot, slot.entry, needsComma);
        previous = slot.entry;
        isOnNewLine = false;
      } else {
        // What follows an object on its new line must not go back to the line before.
        isOnNewLine ||= previous !== undefined && typeof slot.key === 'number' && isObject(slot.value);
        this.#insert(parent, previous, slot, { needsComma, isOnNewLine });
      }
    });
  }

  /**
   * @param {Slot} slot
   * @param {Entry} entry
   * @param {boolean} needsComma
   */
  #keep({ key, value }, { key: oldKey, start, nameEnd, node, comma }, needsComma) {
    if (typeof key === 'string' && key !== oldKey) {
      this.#splice(start, nameEnd, JSON.stringify(key));
    }
    this.change(node, key, value);
    if (needsComma && comma === null) {
      this.#splice(node.end, node.end, ',');
    } else if (!needsComma && comma !== null) {
      this.#splice(comma, comma + 1, '');
    }
  }

  /**
   * @param {JsonNode} parent
   * @param {Entry | undefined} previous
   * @param {Slot} slot
   * @param {{needsComma: boolean, isOnNewLine: boolean}} layout
   */
  #insert(parent, previous, { key, value }, { needsComma, isOnNewLine }) {
    const after = previous ? Math.max(previous.node.end, (previous.comma ?? 0) + 1) : parent.start + 1;
    const first = parent.entries[0]?.start ?? parent.end;
    const hasOwnLines = this.#text.slice(parent.start, first).includes('\n');
    const outer = this.#indentAt(parent.start);
    const inner = hasOwnLines && parent.entries.length > 0 ? this.#indentAt(first) : outer + INDENT;
    // An item that has only moved brings its own text, with any comments in it.
    const moved = typeof key === 'number' && isObject(value) && parent.entries.find(({ node }) => node.value === value);
    const body = moved ? this.#text.slice(moved.start, moved.node.end) : formatEntry(key, value, inner);
    const written = needsComma ? `${body},` : body;
    if (hasOwnLines || isOnNewLine) {
      REST_OF_LINE.lastIndex = after;
      const lineEnd = after + (REST_OF_LINE.exec(this.#text)?.[0].length ?? 0);
      this.#splice(lineEnd, lineEnd, `\n${inner}${written}`);
    } else {
      this.#splice(after, after, previous ? ` ${written}` : `${written} `);
    }
  }

  /** @param {JsonNode} node Whether it has any between its entries. */
  #hasComments({ start, end, entries }) {
    const starts = [start, ...entries.map(({ node }) => node.end)];
    return starts.some((from, index) => this.#text.slice(from, entries[index]?.start ?? end).includes('/'));
  }

  /**
   * @param {number} offset
   * @param {1 | -1} direction
   */
  #skipSpaces(offset, direction) {
    const ahead = direction > 0 ? 0 : -1;
    let position = offset;
    while (this.#text[position + ahead] === ' ' || this.#text[position + ahead] === '\t') {
      position += direction;
    }
    return position;
  }

  /** @param {number} offset */
  #lineStart(offset) {
    return offset > 0 ? this.#text.lastIndexOf('\n', offset - 1) + 1 : 0;
  }

  /** @param {number} offset */
  #indentAt(offset) {
    const start = this.#lineStart(offset);
    return this.#text.slice(start, this.#skipSpaces(start, 1));
  }

  /**
   * @param {number} from
   * @param {number} to
   * @param {string} inserted
   */
  #splice(from, to, inserted) {
    this.#splices.push({ from, to, inserted });
  }
}

/**
 * Null if the value is not the same kind of container.
 *
 * @param {JsonNode} node
 * @param {unknown} value
 */
function slotsOf(node, value) {
  if (Array.isArray(value) && Array.isArray(node.value)) {
    return alignItems(node.entries, value);
  }
  return isObject(value) && isObject(node.value) ? alignFields(node.entries, value) : null;
}
