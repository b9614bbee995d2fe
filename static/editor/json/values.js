// Plain JSON values. A file may be half written, so no field is trusted to have its type.

/** @import { Path } from './parse.js' */

/** @typedef {Record<string, any>} Fields */

/**
 * @param {unknown} value
 * @returns {value is Fields}
 */
export function isObject(value) {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/**
 * @param {unknown} value
 * @returns {Fields}
 */
export function fieldsOf(value) {
  return isObject(value) ? value : {};
}

/**
 * @param {unknown} value
 * @returns {any[]}
 */
export function itemsOf(value) {
  return Array.isArray(value) ? value : [];
}

/**
 * For a field that is one text or a list of them.
 *
 * @param {unknown} value
 * @returns {string[]}
 */
export function textsOf(value) {
  return [value].flat().filter((each) => typeof each === 'string');
}

/**
 * @param {any} root
 * @param {Path} path
 */
export function valueAt(root, path) {
  return path.reduce((owner, key) => (owner && Object.hasOwn(owner, key) ? owner[key] : undefined), root);
}

/**
 * A copy with another value at a path, which shares all else with the original. Undefined removes what is there.
 *
 * @param {any} root
 * @param {Path} path
 * @param {unknown} value
 * @returns {any}
 */
export function withValueAt(root, path, value) {
  if (path.length === 0) {
    return value;
  }
  const [key, ...rest] = path;
  const child = withValueAt(valueAt(root, [key]), rest, value);
  if (typeof key === 'number') {
    return child === undefined ? itemsOf(root).toSpliced(key, 1) : itemsOf(root).toSpliced(key, 1, child);
  }
  const fields = { ...fieldsOf(root), [key]: child };
  if (child === undefined) {
    delete fields[key];
  }
  return fields;
}

/**
 * A copy in which a field has another name, and keeps its place.
 *
 * @param {Fields} fields
 * @param {string} from
 * @param {string} to
 */
export function withFieldRenamed(fields, from, to) {
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [name === from ? to : name, value]));
}

/**
 * Yields a value and all that is within it.
 *
 * @param {unknown} value
 * @param {Path} [path]
 * @returns {Generator<{value: any, path: Path}>}
 */
export function* walk(value, path = []) {
  yield { value, path };
  const children = Array.isArray(value) ? value.entries() : Object.entries(fieldsOf(value));
  for (const [key, child] of children) {
    yield* walk(child, [...path, key]);
  }
}

/**
 * @param {Path} path
 * @param {Path} start
 */
export function startsWith(path, start) {
  return start.every((key, index) => path[index] === key);
}

/**
 * A path as the game's messages write it: `entities[0].model`.
 *
 * @param {Path} path
 */
export function describePath(path) {
  return path.map((key, index) => (typeof key === 'number' ? `[${key}]` : index > 0 ? `.${key}` : key)).join('');
}

/**
 * The first of `stem`, `stem-2`, `stem-3` and so on that is free.
 *
 * @param {string} stem
 * @param {Iterable<string>} taken
 */
export function freeName(stem, taken) {
  const names = new Set(taken);
  let name = stem;
  for (let number = 2; names.has(name); number++) {
    name = `${stem}-${number}`;
  }
  return name;
}
