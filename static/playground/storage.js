// What outlasts a reload. Storage may be blocked, full, or hold something else, and none of that stops the page.

/** @import { Draft } from './history.js' */

const PREFIX = 'orbfall-playground:';

/**
 * @param {string} key
 * @returns {Draft[]}
 */
export function readDrafts(key) {
  try {
    /** @type {Draft[]} */
    const drafts = JSON.parse(localStorage.getItem(PREFIX + key) ?? '[]');
    return drafts.filter((draft) => typeof draft?.name === 'string' && typeof draft.text === 'string');
  } catch {
    return [];
  }
}

/**
 * Says whether they were kept.
 *
 * @param {string} key
 * @param {Draft[]} drafts
 */
export function writeDrafts(key, drafts) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(drafts));
    return true;
  } catch {
    return false;
  }
}
