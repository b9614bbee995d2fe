// Parts the built-in figures, clips and themes into those that the first room can show, and the others.
import { parseTree } from 'jsonc-parser';
import { readMinified } from './minify.js';
import { namesIn } from './project.js';

const CONTENT = 'static/content';

/** The files in `looks/` that come whole. */
const LISTS = /(index|seats)\.json$/;

const PARTED = jsonFilesIn('looks').filter((path) => !LISTS.test(path));

/** @typedef {{name: string, text: string}} Entry A member of a file's object. */

/**
 * Each half is a list of paths and texts. A parted file is in both, and element/packs.js joins it again.
 *
 * @param {string} firstRoom Its id.
 */
export function partLooks(firstRoom) {
  const whole = jsonFilesIn('looks')
    .filter((path) => LISTS.test(path))
    .map((path) => [path, read(path)]);
  const candidates = [...jsonFilesIn('models'), ...PARTED].flatMap(entriesOf);
  const named = namesReached([`levels/${firstRoom}.json`, 'roles.json'].map(read), candidates);
  const half = (/** @type {boolean} */ isNamed) =>
    PARTED.map((path) => {
      const entries = entriesOf(path).filter(({ name }) => named.has(name) === isNamed);
      return [path, `{${entries.map(({ text }) => text).join()}}`];
    });
  return { first: [...whole, ...half(true)], others: half(false) };
}

/**
 * Every string in the texts, and in each entry that such a string names. That is more than a room needs, never less.
 *
 * @param {string[]} texts
 * @param {Entry[]} entries
 */
function namesReached(texts, entries) {
  const names = new Set(texts.flatMap(stringValuesIn));
  for (const name of names) {
    const named = entries.filter((entry) => entry.name === name);
    named.flatMap(({ text }) => stringValuesIn(text)).forEach((string) => names.add(string));
  }
  return names;
}

/** @param {string} json */
function stringValuesIn(json) {
  return [...json.matchAll(/"(\w+)"(?!:)/g)].map(([, string]) => string);
}

/**
 * @param {string} path
 * @returns {Entry[]}
 */
function entriesOf(path) {
  const json = read(path);
  return (parseTree(json)?.children ?? []).map(({ children, offset, length }) => ({
    name: children?.[0].value,
    text: json.slice(offset, offset + length),
  }));
}

/** @param {string} folder */
function jsonFilesIn(folder) {
  return namesIn(`${CONTENT}/${folder}`)
    .filter((name) => name.endsWith('.json'))
    .map((name) => `${folder}/${name}`);
}

/** @param {string} path */
function read(path) {
  return readMinified(`${CONTENT}/${path}`);
}
