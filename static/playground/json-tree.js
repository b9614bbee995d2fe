// JSON with the place of each value in its text. Like the game, it reads comments and trailing commas.

/**
 * @typedef {object} JsonNode
 * @property {number} start
 * @property {number} end
 * @property {any} value As `JSON.parse` would give it.
 * @property {Map<string | number, JsonNode>} children An object's by name, and a list's by index.
 */
/** @typedef {(string | number)[]} Path */

const MOST_DEPTH = 64;

/** White space, a comment, or else a token in the first group. */
const PIECE = /\s+|\/\/.*|\/\*[^]*?(?:\*\/|$)|("[^"\\\n]*(?:\\.[^"\\\n]*)*"|[\w.+-]+|[^])/gy;

/**
 * Returns null for text that is not JSON. Saying why is the game's job.
 *
 * @param {string} text
 */
export function parseTree(text) {
  try {
    return new Parser(text).value(0);
  } catch {
    return null;
  }
}

/**
 * @param {JsonNode | null} root
 * @param {Path} path
 */
export function nodeAt(root, path) {
  return path.reduce((node, key) => node?.children.get(key), root ?? undefined);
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

  /**
   * @param {number} depth
   * @returns {JsonNode}
   */
  value(depth) {
    const start = this.#start;
    const token = this.#take();
    if (token !== '{' && token !== '[') {
      return { start, end: start + token.length, value: scalar(token), children: new Map() };
    }
    if (depth > MOST_DEPTH) {
      throw new RangeError('nested too deeply');
    }
    const isList = token === '[';
    const closer = isList ? ']' : '}';
    /** @type {JsonNode['children']} */
    const children = new Map();
    while (this.#token !== closer) {
      children.set(isList ? children.size : this.#name(), this.value(depth + 1));
      if (this.#token !== closer) {
        this.#expect(',');
      }
    }
    const end = this.#start + 1;
    this.#take();
    const values = new Map([...children].map(([key, child]) => [key, child.value]));
    return { start, end, children, value: isList ? [...values.values()] : Object.fromEntries(values) };
  }

  #name() {
    const name = String(scalar(this.#take()));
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
function scalar(token) {
  return JSON.parse(token.replaceAll('\t', '\\t'));
}
