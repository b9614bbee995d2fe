// Work that waits in localStorage to be taken into the database: what a tab had not yet stored as it closed, and the
// drafts of the playground, which the editor has replaced.
import { isObject, itemsOf } from '../json/values.js';
import { Project } from '../project/project.js';

/** @import { Draft, StoredFiles } from './database.js' */

/** @typedef {Omit<Draft, 'files'> & {files: StoredFiles, revision: number}} Leftover */

const JOURNAL = 'orbfall-editor:unsaved:';
const PLAYGROUND = 'orbfall-playground:';

/**
 * Unlike the database, this is written by the time that it returns. Says whether it could be.
 *
 * @param {string} tab
 * @param {Leftover[]} drafts
 */
export function writeJournal(tab, drafts) {
  try {
    if (drafts.length > 0) {
      localStorage.setItem(JOURNAL + tab, JSON.stringify(drafts));
    } else {
      localStorage.removeItem(JOURNAL + tab);
    }
    return true;
  } catch {
    return drafts.length === 0;
  }
}

/**
 * Call `forget` once the drafts are safe. It does nothing if there has been more since.
 *
 * @returns {{drafts: Leftover[], forget: () => void}}
 */
export function readLeftovers() {
  const entries = storedEntries().filter(([key]) => key.startsWith(JOURNAL) || key.startsWith(PLAYGROUND));
  const lists = entries.map(([key, text]) => ({ key, text, items: parseList(text) })).filter(({ items }) => items[0]);
  const now = Date.now();
  const ofPlayground = lists
    .filter(({ key }) => key.startsWith(PLAYGROUND))
    .flatMap(({ key, items }) => items.map((item, index) => ({ item, id: `${key}:${index}` })))
    .filter(({ item: { text } }) => typeof text === 'string' && text.trim() !== '')
    .map(({ id, item: { name, text, savedAt } }, index) => {
      const project = Project.ofText(text, String(name));
      // They were listed newest first, and the first release gave them no dates.
      return { id, name: project.name, savedAt: savedAt ?? now - index, files: [...project.files], revision: 0 };
    });
  const unsaved = lists.filter(({ key }) => key.startsWith(JOURNAL)).flatMap(({ items }) => items);
  return {
    drafts: /** @type {Leftover[]} */ ([...ofPlayground, ...unsaved]),
    forget: () => lists.forEach(({ key, text }) => localStorage.getItem(key) === text && localStorage.removeItem(key)),
  };
}

/** @returns {[string, string][]} Even to name a blocked storage throws. */
function storedEntries() {
  try {
    return Object.entries(localStorage).sort();
  } catch {
    return [];
  }
}

/** @param {string} text What cannot be read is left where it is. */
function parseList(text) {
  try {
    return itemsOf(JSON.parse(text)).filter(isObject);
  } catch {
    return [];
  }
}
