// Internal: looks up the words of the HUD and the screens. A level's own lines are in its file.
import english from './strings/en.json' with { type: 'json' };

/** @typedef {string | Partial<Record<Intl.LDMLPluralRule, string>>} Entry A text, or one for each plural form. */
/** @typedef {Record<string, string | number>} Values */

export const LOCALE = 'en';

/** @type {Record<string, Entry>} */
export const table = english;
const pluralRules = new Intl.PluralRules(LOCALE);
const numbers = new Intl.NumberFormat(LOCALE);

/**
 * The text of a key, with each `{name}` that has a value filled in. Other braces are left, as they may name a control.
 *
 * @param {string} key
 * @param {Values} [values] `count` also chooses among plural forms.
 */
export function t(key, values = {}) {
  const entry = table[key];
  const text = typeof entry === 'object' ? (entry[pluralRules.select(Number(values.count))] ?? entry.other) : entry;
  if (text === undefined) {
    throw new Error(`There is no string for the key "${key}"`);
  }
  return text.replace(/\{(\w+)\}/g, (placeholder, name) => {
    const value = values[name] ?? placeholder;
    return typeof value === 'number' ? numbers.format(value) : value;
  });
}

/**
 * The later script is built with only the later strings, and is given the others by this.
 *
 * @param {Record<string, Entry>} entries
 */
export function addStrings(entries) {
  Object.assign(table, entries);
}

/** @param {string} text */
export function isKey(text) {
  return Object.hasOwn(table, text);
}

/**
 * Gives each element under a root the text that its `data-text` names, and the accessible name that its `data-label` does.
 *
 * @param {ParentNode} root
 */
export function translate(root) {
  for (const element of root.querySelectorAll('[data-text]')) {
    element.textContent = t(String(element.getAttribute('data-text')));
  }
  for (const element of root.querySelectorAll('[data-label]')) {
    element.setAttribute('aria-label', t(String(element.getAttribute('data-label'))));
  }
}
