// Internal: finds the level or the game in what a link holds.
import { parse, parseTree, visit } from 'jsonc-parser';
import { LinkError } from './link-error.js';

/** @import { Node } from 'jsonc-parser' */

/** @typedef {{kind: 'level' | 'game' | 'room', text: string}} LinkContent The text of a `room` is its id. */

const ADVENTURE = 'orbfall';
const FORMATS = /** @type {const} */ (['level', 'game', 'replay']);
const SYNTAX = { allowTrailingComma: true };
const LINE_WIDTH = 120;

/** Well past what the game's own reader takes, and well within the stack. */
const DEEPEST = 200;

/**
 * What there is to remix. A level or a game by itself comes as it was written. One from a replay has lost its comments,
 * and is laid out anew. Throws a `LinkError` if there is none.
 *
 * @param {string} json
 * @returns {LinkContent}
 */
export function contentOf(json) {
  const { format, game, gameFile, level } = partsOf(json);
  if (format !== 'replay') {
    return { kind: format, text: json };
  } else if (gameFile) {
    return { kind: 'game', text: tidy(gameFile) };
  } else if (game !== ADVENTURE) {
    throw new LinkError('link.other_game');
  } else if (level.startsWith('{')) {
    return { kind: 'level', text: tidy(level) };
  } else if (level.startsWith('"')) {
    return { kind: 'room', text: parse(level) };
  }
  throw new LinkError('link.damaged');
}

/**
 * What kind of file a link holds. For a replay, also the id of its game, and the texts of its `gameFile` and its `level`,
 * which are empty if it has none. Throws a `LinkError` if it is no file of the game's.
 *
 * @param {string} json
 */
export function partsOf(json) {
  const members = membersOf(json);
  const textOf = (/** @type {string} */ name) => members.get(name) ?? '';
  const wordOf = (/** @type {string} */ name) => (textOf(name).startsWith('"') ? String(parse(textOf(name))) : '');
  const format = FORMATS.find((each) => wordOf('format').toLowerCase() === `orbfall-${each}`);
  if (!format) {
    throw new LinkError('link.foreign');
  }
  const gameFile = textOf('gameFile').startsWith('{') ? textOf('gameFile') : '';
  return { format, game: wordOf('game') || ADVENTURE, gameFile, level: textOf('level') };
}

/**
 * The text of each of an object's members. It builds no tree, which for 16 MB of a stranger's could fill the memory.
 *
 * @param {string} json It may have comments and trailing commas.
 */
function membersOf(json) {
  /** @type {Map<string, string>} */
  const members = new Map();
  let [depth, name, start] = [0, '', 0];
  const begin = (/** @type {number} */ offset) => {
    start = depth === 1 ? offset : start;
    if (++depth > DEEPEST) {
      throw new LinkError('link.damaged');
    }
  };
  const end = (/** @type {number} */ offset, /** @type {number} */ length) => {
    if (--depth === 1) {
      members.set(name, json.slice(start, offset + length));
    }
  };
  visit(
    json,
    {
      onObjectProperty: (property) => (name = depth === 1 ? property : name),
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: end,
      onArrayEnd: end,
      onLiteralValue: (_, offset, length) => {
        begin(offset);
        end(offset, length);
      },
      onError: () => {
        throw new LinkError('link.damaged');
      },
    },
    SYNTAX,
  );
  return members;
}

/** @param {string} json An object. */
function tidy(json) {
  return `${layOut(/** @type {Node} */ (parseTree(json, [], SYNTAX)), json, '', 0)}\n`;
}

/**
 * Writes a value on one line if it fits, and else with a line for each member. Terrain has a line for each row.
 *
 * @param {Node} node
 * @param {string} source
 * @param {string} indent
 * @param {number} column Where the value begins.
 * @returns {string}
 */
function layOut(node, source, indent, column) {
  const { type, children = [], parent } = node;
  if (type === 'property') {
    const name = `${oneLine(children[0], source)}: `;
    return name + layOut(children[1], source, indent, column + name.length);
  }
  const isTerrain = parent?.type === 'property' && parent.children?.[0].value === 'terrain';
  const mayFit = indent !== '' && !isTerrain && node.length < LINE_WIDTH;
  if (children.length === 0 || (mayFit && column + oneLine(node, source).length < LINE_WIDTH)) {
    return oneLine(node, source);
  }
  const inner = `${indent}  `;
  const lines = children.map((child) => inner + layOut(child, source, inner, inner.length)).join(',\n');
  return type === 'object' ? `{\n${lines}\n${indent}}` : `[\n${lines}\n${indent}]`;
}

/**
 * @param {Node} node
 * @param {string} source
 * @returns {string}
 */
function oneLine({ type, children = [], offset, length }, source) {
  const parts = children.map((child) => oneLine(child, source));
  switch (type) {
    case 'property':
      return parts.join(': ');
    case 'object':
      return parts.length === 0 ? '{}' : `{ ${parts.join(', ')} }`;
    case 'array':
      return `[${parts.join(', ')}]`;
    default:
      return source.slice(offset, offset + length);
  }
}
