// Internal: finds clips and nodes by their names, however a tool has spelt them.

/** Tools add these, and they say nothing of what a clip shows. */
const FILLER = new Set(
  ['action', 'anim', 'animation', 'armature', 'base', 'cycle', 'layer', 'loop', 'rig'].map(stemOf),
);

/** No more of a name than this is searched for words. */
const LONGEST_NAME = 200;

/** In characters, in a message. */
const LONGEST_LIST = 2000;

/**
 * The index of the name that a maker means, or -1. Letter case does not matter, nor does a prefix that ends in `|` or
 * `.`, unless it tells two apart. GltfCheck.java accepts the same.
 *
 * @param {string[]} names
 * @param {string} wanted
 */
export function findNamed(names, wanted) {
  const lower = wanted.toLowerCase();
  const tests = [
    (/** @type {string} */ name) => name === wanted,
    (/** @type {string} */ name) => name.toLowerCase() === lower,
    (/** @type {string} */ name) => ['|', '.'].some((mark) => name.toLowerCase().endsWith(mark + lower)),
  ];
  return tests.map((test) => names.findIndex(test)).find((index) => index >= 0) ?? -1;
}

/**
 * @param {'clip' | 'node'} what
 * @param {string} name
 * @param {string[]} names
 */
export function describeUnknown(what, name, names) {
  const listed = names.filter(Boolean).join(', ') || 'none with a name';
  return `it has no ${what} "${name}". It has: ${listed.length > LONGEST_LIST ? `${listed.slice(0, LONGEST_LIST)}…` : listed}`;
}

/**
 * The stems of a name's words. `Armature|Walk`, `animation.golem.walk` and `Walking` all give the same.
 *
 * @param {string} name
 */
export function wordsOf(name) {
  const own = name.slice(0, LONGEST_NAME).replace(/^(animation\.[^.]*\.|[^|]*\|)/i, '');
  // The 2 of "2H" is no number of a series.
  const words = own.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').match(/[\p{L}\p{M}]+|\d+(\p{L}(?!\p{L}))?/gu) ?? [];
  return words.map(stemOf).filter((word) => !FILLER.has(word));
}

/**
 * It need not be a word: only the same for "run" and "Running", and for "2" and "02".
 *
 * @param {string} word
 */
function stemOf(word) {
  const lower = word.toLowerCase().replace(/^0+(?=\d)/, '');
  return lower.length <= 3 ? lower : lower.replace(/(ing|ed|e|s)$/, '').replace(/(\p{L})\1$/u, '$1');
}
