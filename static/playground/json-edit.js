// Small changes to JSON text that leave its layout and comments as they were.
import { nodeAt, parseTree } from './json-tree.js';

/** @import { JsonNode, Path } from './json-tree.js' */

/**
 * Sets a field of the object at a path. If there is no such object, the text comes back unchanged.
 *
 * @param {string} text
 * @param {Path} path
 * @param {string} name
 * @param {unknown} value
 */
export function setField(text, path, name, value) {
  const owner = nodeAt(parseTree(text), path);
  if (!owner || text[owner.start] !== '{') {
    return text;
  }
  const old = owner.children.get(name);
  return old
    ? text.slice(0, old.start) + format(value) + text.slice(old.end)
    : insert(text, owner, `${format(name)}: ${format(value)}`);
}

/**
 * Adds to one of the level's own lists, and makes the list if there is none.
 *
 * @param {string} text
 * @param {string} name
 * @param {unknown} value
 */
export function addToList(text, name, value) {
  const list = nodeAt(parseTree(text), [name]);
  return list && Array.isArray(list.value) ? insert(text, list, format(value)) : setField(text, [], name, [value]);
}

/**
 * Puts an entry after the last: on a line of its own, unless it is a field of an object that is all on one line.
 *
 * @param {string} text
 * @param {JsonNode} parent
 * @param {string} entry
 */
function insert(text, parent, entry) {
  const last = [...parent.children.values()].at(-1);
  const at = last?.end ?? parent.start + 1;
  const outer = indentAt(text, parent.start);
  const isOneLine = !text.slice(parent.start, parent.end).includes('\n');
  let added;
  if (!last) {
    added = `\n${outer}  ${entry}${isOneLine ? `\n${outer}` : ''}`;
  } else if (isOneLine) {
    added = Array.isArray(parent.value) ? `,\n${outer}  ${entry}` : `, ${entry}`;
  } else {
    added = `,\n${indentAt(text, last.start)}${entry}`;
  }
  return text.slice(0, at) + added + text.slice(at);
}

/**
 * @param {string} text
 * @param {number} offset
 */
function indentAt(text, offset) {
  return text.slice(text.lastIndexOf('\n', offset) + 1, offset).match(/^[ \t]*/)?.[0] ?? '';
}

/**
 * One line, spaced as the examples are.
 *
 * @param {unknown} value
 * @returns {string}
 */
function format(value) {
  if (Array.isArray(value)) {
    return `[${value.map(format).join(', ')}]`;
  }
  if (typeof value === 'object' && value !== null) {
    const fields = Object.entries(value).map(([name, field]) => `${format(name)}: ${format(field)}`);
    return `{ ${fields.join(', ')} }`;
  }
  return JSON.stringify(value);
}
