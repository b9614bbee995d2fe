// Tells an edit from a change that throws much away, before which the project is kept as an earlier version.

/** @import { StoredFiles } from './database.js' */

/** In characters. */
const MOST_REMOVED = 200;

/**
 * @param {StoredFiles} before
 * @param {StoredFiles} after
 */
export function isReplacement(before, after) {
  const files = new Map(after);
  return before.some(([path, old]) => {
    const now = files.get(path);
    if (typeof old === 'string') {
      return typeof now !== 'string' || (old !== now && losesMuch(old, now));
    }
    return typeof now !== 'object' || now.asset !== old.asset;
  });
}

/**
 * @param {string} before
 * @param {string} after
 */
function losesMuch(before, after) {
  const lines = new Set(after.split('\n'));
  const lost = before.split('\n').reduce((sum, line) => sum + (lines.has(line) ? 0 : line.length), 0);
  const isExtended = after.startsWith(before);
  return before.length - after.length > MOST_REMOVED || (!isExtended && lost > before.length / 2);
}
