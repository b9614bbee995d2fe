// The part of the string table that each script carries.
import { readText } from './project.js';

/** How the keys begin that only the screens in `ui/screens/later/` use. */
const LATER = /^(boon|brawl|controls|credits|game_over|map|option|players|race|results|rewind|settings|viewer)\./;

export function firstFrameStrings() {
  return stringsWhere((key) => !LATER.test(key) && !/^(poster|link)\./.test(key));
}

export function laterStrings() {
  return stringsWhere((key) => LATER.test(key));
}

export function linkStrings() {
  return stringsWhere((key) => key.startsWith('link.'));
}

/** @param {string} code What the first frame runs, which must need no other string. */
export function requireFirstFrameStrings(code) {
  const missing = Object.keys(laterStrings()).filter((key) => code.includes(`"${key}"`));
  if (missing.length > 0) {
    throw new Error(`The first frame uses strings that come later: ${missing.join(', ')}`);
  }
}

/** @param {(key: string) => boolean} isWanted */
function stringsWhere(isWanted) {
  const table = JSON.parse(readText('static/ui/strings/en.json'));
  return Object.fromEntries(Object.entries(table).filter(([key]) => isWanted(key)));
}
