// JSON with the place of each value in its text. It reads all that the game does, which a strict parser would refuse:
// comments, trailing commas, odd spaces, and numbers such as `.5` and `+1`.

/** @typedef {(string | number)[]} Path */

/**
 * @typedef {object} JsonNode
 * @property {number} start
 * @property {number} end
 * @property {any} value As `JSON.parse` would give it.
 * @property {Entry[]} entries An object's fields or a list's items, as they are written.
 */

/**
 * @typedef {object} Entry
 * @property {string | number} key
 * @property {number} start Of its name, if it has one.
 * @property {number} nameEnd
 * @property {JsonNode} node
 * @property {number | null} comma The place of the one that follows it.
 */

/** A game's rooms may lie two levels below a level's own limit. */
const MOST_DEPTH = 66;

/** White space, a comment, or else a token in the first group. */
const PIECE = /[\s\u200b-\u200f\u2060]+|\/\/[^\r\n]*|\/\*[^]*?\*\/|("[^"\\\r\n]*(?:\\.[^"\\\r\n]*)*"|[\w.+-]+|[^])/gy;

const NUMBER = /^[+-]?(\d+(\.\d+)?|\.\d+)(e[+-]?\d+)?$/i;

/**
 * Returns null for text that is not JSON. Saying why is the game's job.
 *
 * @param {string} text
 */
export function parseTree(text) {
  try {
    return new Parser(text).whole();
  } catch {
    return null;
  }
}

/**
 * The entries that a path leads through, as far as they are there.
 *
 * @param {JsonNode} root
 * @param {Path} path
 */
export function entriesAlong(root, path) {
  const entries = [];
  let node = root;
  for (const key of path) {
    const entry = node.entries.findLast((each) => each.key === key);
    if (!entry) {
      break;
    }
    entries.push(entry);
    node = entry.node;
  }
  return entries;
}

/**
 * The path of the innermost value at a place in the text.
 *
 * @param {JsonNode} node
 * @param {number} offset
 * @returns {Path}
 */
export function pathAt(node, offset) {
  const entry = node.entries.find((each) => each.start <= offset && offset <= each.node.end);
  return entry ? [entry.key, ...pathAt(entry.node, offset)] : [];
}

class Parser {
  #pieces;
  #token = '';
  #start = 0;

  /** @param {string} text */
  constructor(text) {
    this.#pieces = text.matchAll(PIECE);
    this.#take();
  }

  whole() {
    const root = this.#value(1);
    this.#expect('');
    return root;
  }

  /**
   * @param {number} depth
   * @returns {JsonNode}
   */
  #value(depth) {
    const start = this.#start;
    const token = this.#take();
    if (token !== '{' && token !== '[') {
      return { start, end: start + token.length, value: scalarOf(token), entries: [] };
    } else if (depth > MOST_DEPTH) {
      throw new RangeError('nested too deeply');
    }
    const isList = token === '[';
    const closer = isList ? ']' : '}';
    /** @type {Entry[]} */
    const entries = [];
    while (this.#token !== closer) {
      entries.push(this.#entry(isList ? entries.length : null, closer, depth));
    }
    const end = this.#start + 1;
    this.#take();
    const value = isList
      ? entries.map(({ node }) => node.value)
      : Object.fromEntries(entries.map(({ key, node }) => [key, node.value]));
    return { start, end, value, entries };
  }

  /**
   * @param {number | null} index Null in an object.
   * @param {string} closer
   * @param {number} depth
   * @returns {Entry}
   */
  #entry(index, closer, depth) {
    const start = this.#start;
    const nameEnd = index === null ? start + this.#token.length : start;
    const key = index ?? this.#name();
    const node = this.#value(depth + 1);
    const comma = this.#token === closer ? null : this.#start;
    if (comma !== null) {
      this.#expect(',');
    }
    return { key, start, nameEnd, node, comma };
  }

  #name() {
    const name = scalarOf(this.#take());
    if (typeof name !== 'string') {
      throw new SyntaxError('expected a name');
    }
    this.#expect(':');
    return name;
  }

  /** @param {string} token */
  #expect(token) {
    if (this.#take() !== token) {
      throw new SyntaxError(`expected ${token}`);
    }
  }

  /** Returns the token in hand, and moves on to the next, which at the end is ''. */
  #take() {
    const taken = this.#token;
    let piece;
    do {
      piece = this.#pieces.next().value;
    } while (piece && piece[1] === undefined);
    this.#token = piece?.[1] ?? '';
    this.#start = piece?.index ?? 0;
    return taken;
  }
}

/** @param {string} token The game allows a tab in a string, and `JSON.parse` does not. */
function scalarOf(token) {
  return NUMBER.test(token) ? Number(token) : JSON.parse(token.replaceAll('\t', '\\t'));
}
