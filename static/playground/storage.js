// Drafts in the browser's storage. It may be blocked, full, or hold something else, and none of that stops the page.
// Every key with the prefix holds a list of drafts. A new draft gets a key of its own, so tabs never write over each
// other. A draft is known by its text.

/** @import { Draft } from './history.js' */
/** @typedef {Draft & { savedAt?: number, isExample?: boolean }} StoredDraft `savedAt` is as `Date.now()` gives it. */

const PREFIX = 'orbfall-playground:';
const TAB_KEY = `${PREFIX}tab`;

export function isBlocked() {
  return attempt(() => localStorage.length) === undefined;
}

/** All that are stored, newest first. */
export function readDrafts() {
  return readLists()
    .flatMap(({ drafts }) => drafts)
    .sort((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0));
}

/**
 * Says whether it is stored. If not, storage is as it was.
 *
 * @param {Draft} draft
 * @param {string | null} supersedes The text of the stored draft that it is an edit of.
 */
export function writeDraft({ name, text }, supersedes) {
  const lists = readLists();
  if (lists.some(({ drafts }) => drafts.some((draft) => draft.text === text))) {
    return true;
  }
  const holder = lists.find(({ drafts }) => drafts.some((draft) => draft.text === supersedes));
  const others = holder?.drafts.filter((draft) => draft.text !== supersedes) ?? [];
  const key = holder?.key ?? PREFIX + crypto.getRandomValues(new Uint32Array(2)).join('-');
  return write(() => localStorage, key, [{ name, text, savedAt: Date.now() }, ...others]);
}

/** @param {string} text */
export function deleteDraft(text) {
  for (const { key, drafts } of readLists()) {
    const others = drafts.filter((draft) => draft.text !== text);
    if (others.length < drafts.length) {
      write(() => localStorage, key, others);
    }
  }
}

/** What this tab showed before a reload: its draft, then the level that was running. */
export function readTab() {
  return read(() => sessionStorage, TAB_KEY);
}

/**
 * @param {StoredDraft} draft
 * @param {Draft} running Left out where space is short.
 */
export function writeTab(draft, running) {
  // The last choice clears it, so that a reload never shows an older text than the one that is stored.
  [[draft, running], [draft], []].some((drafts) => write(() => sessionStorage, TAB_KEY, drafts));
}

function readLists() {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(PREFIX))
    .sort()
    .map((key) => ({ key, drafts: read(() => localStorage, key) }));
}

/**
 * @param {() => Storage} storage A function, since even naming a blocked storage throws.
 * @param {string} key
 * @returns {StoredDraft[]}
 */
function read(storage, key) {
  const drafts = attempt(() => JSON.parse(storage().getItem(key) ?? '[]'));
  return Array.isArray(drafts)
    ? drafts.filter((draft) => typeof draft?.name === 'string' && typeof draft.text === 'string')
    : [];
}

/**
 * @param {() => Storage} storage
 * @param {string} key
 * @param {StoredDraft[]} drafts
 */
function write(storage, key, drafts) {
  try {
    if (drafts.length === 0) {
      storage().removeItem(key);
    } else {
      storage().setItem(key, JSON.stringify(drafts));
    }
    return true;
  } catch {
    return false;
  }
}

/**
 * @template T
 * @param {() => T} action
 * @returns {T | undefined} Undefined if it throws.
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}
