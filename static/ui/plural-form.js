// Internal: chooses among the plural forms of a text.

/** @import { Entry } from './strings.js' */

/**
 * The form of an entry that goes with a number.
 *
 * @param {Entry | undefined} entry
 * @param {string} language That of the entry.
 * @param {unknown} count
 */
export function pluralForm(entry, language, count) {
  return typeof entry === 'object' ? entry[new Intl.PluralRules(language).select(Number(count))] || entry.other : entry;
}
