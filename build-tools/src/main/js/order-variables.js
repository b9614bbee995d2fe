// Numbers a module's globals and locals so that its code repeats itself more, which saves 1.5 kB under gzip.
import { NAME, fieldsOf, moduleOf } from './module-text.js';

/** So many of the most used globals come first, where an index takes one byte. */
const MOST_USED = 60;

const GLOBAL_GET = new RegExp(String.raw`\(global\.get (${NAME})`, 'g');
const GLOBAL_SET = new RegExp(String.raw`\(global\.set (${NAME})`, 'g');
const LOCALS = /(\n {2}\(local \S+ .*)+/g;

/** @param {string} module */
export function orderVariables(module) {
  const fields = fieldsOf(module.replace(LOCALS, sortByType));
  const isGlobal = (/** @type {string} */ field) => field.startsWith('(global');
  const others = fields.filter((field) => !isGlobal(field));
  return moduleOf([...inOrderOfUse(fields.filter(isGlobal), others.join()), ...others]);
}

/**
 * Numbers come first, and references after them.
 *
 * @param {string} locals A function's, each on a line.
 */
function sortByType(locals) {
  const key = (/** @type {string} */ line) =>
    line
      .replace(/^ *\(local \S+ /, '')
      .replace(/^i32/, '0')
      .replace('(', '~');
  const lines = locals.split('\n').slice(1);
  return `\n${lines.sort((a, b) => Number(key(a) > key(b)) - Number(key(a) < key(b))).join('\n')}`;
}

/**
 * The static fields then come in the order in which they are initialised.
 *
 * @param {string[]} globals
 * @param {string} code
 */
function inOrderOfUse(globals, code) {
  const declarations = new Map(globals.map((global) => [global.split(' ')[1], global]));
  const [reads, writes] = [namesIn(code, GLOBAL_GET), namesIn(code, GLOBAL_SET)];
  /** @type {Set<string>} */
  const ordered = new Set();
  const add = (/** @type {string} */ name) => {
    const declaration = declarations.get(name);
    if (declaration && !ordered.has(declaration)) {
      // An initial value may read only the globals before it.
      namesIn(declaration, GLOBAL_GET).forEach(add);
      ordered.add(declaration);
    }
  };
  [...mostUsed([...reads, ...writes]), ...writes, ...reads, ...declarations.keys()].forEach(add);
  return [...ordered];
}

/** @param {string[]} uses */
function mostUsed(uses) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  uses.forEach((name) => counts.set(name, (counts.get(name) ?? 0) + 1));
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_USED)
    .map(([name]) => name);
}

/**
 * @param {string} text
 * @param {RegExp} use
 */
function namesIn(text, use) {
  return [...text.matchAll(use)].map(([, name]) => name);
}
