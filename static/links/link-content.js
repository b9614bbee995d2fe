// Internal: finds the level or the game in what a link holds.
import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { LinkError } from './link-error.js';

/** @import { Node, ParseError } from 'jsonc-parser' */

/** @typedef {{kind: 'level' | 'game' | 'room', text: string}} LinkContent The text of a `room` is its id. */

const ADVENTURE = 'orbfall';
const LINE_WIDTH = 120;

/**
 * What there is to remix. A level or a game by itself comes as it was written. One from a replay has lost its comments,
 * and is laid out anew. Throws a `LinkError` if there is none.
 *
 * @param {string} json
 * @returns {LinkContent}
 */
export function contentOf(json) {
  const root = parse(json);
  const format = formatOf(root);
  if (format !== 'replay') {
    return { kind: format, text: json };
  }
  const [game, gameFile, level] = ['game', 'gameFile', 'level'].map((name) => findNodeAtLocation(root, [name]));
  if (gameFile?.type === 'object') {
    return { kind: 'game', text: `${layOut(gameFile, json, '', 0)}\n` };
  } else if (game && game.value !== ADVENTURE) {
    throw new LinkError('link.other_game');
  } else if (level?.type === 'string') {
    return { kind: 'room', text: level.value };
  } else if (level?.type === 'object') {
    return { kind: 'level', text: `${layOut(level, json, '', 0)}\n` };
  }
  throw new LinkError('link.damaged');
}

/** @param {string} json It may have comments and trailing commas. */
function parse(json) {
  /** @type {ParseError[]} */
  const errors = [];
  let root;
  try {
    root = parseTree(json, errors, { allowTrailingComma: true });
  } catch (cause) {
    // It is nested deeper than the stack allows.
    throw new LinkError('link.damaged', cause);
  }
  if (!root || errors.length > 0) {
    throw new LinkError('link.damaged');
  }
  return root;
}

/** @param {Node} root */
function formatOf(root) {
  const named = String(findNodeAtLocation(root, ['format'])?.value).toLowerCase();
  const format = /** @type {const} */ (['level', 'game', 'replay']).find((each) => named === `orbfall-${each}`);
  if (!format) {
    throw new LinkError('link.foreign');
  }
  return format;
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
