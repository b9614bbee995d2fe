// Works out which of the entries that a text has are those of a changed value.
import { fieldsOf } from './values.js';

/** @import { Entry } from './parse.js' */
/** @import { Fields } from './values.js' */

/**
 * One entry of the changed value.
 *
 * @typedef {object} Slot
 * @property {string | number} key
 * @property {unknown} value
 * @property {Entry} [entry] What it was in the text, unless it is new.
 */

/** How many entries ahead a changed item is looked for. It keeps the cost in step with the list's length. */
const MOST_SKIPPED = 100;

/**
 * Fields stay where they are written, and new ones come last. One that has only been renamed keeps its text.
 *
 * @param {Entry[]} entries
 * @param {Fields} fields
 * @returns {Slot[]}
 */
export function alignFields(entries, fields) {
  // Of a field that is written twice, the last counts.
  const written = new Map(entries.map((entry) => [entry.key, entry]));
  const added = new Set(Object.keys(fields).filter((name) => !written.has(name)));
  /** @type {Slot[]} */
  const slots = [];
  for (const entry of entries) {
    const name = String(entry.key);
    if (Object.hasOwn(fields, name)) {
      slots.push({ key: name, value: written.get(name) === entry ? fields[name] : entry.node.value, entry });
      continue;
    }
    const newName = [...added].find((each) => fields[each] === entry.node.value);
    if (newName !== undefined) {
      added.delete(newName);
      slots.push({ key: newName, value: entry.node.value, entry });
    }
  }
  return [...slots, ...[...added].map((name) => ({ key: name, value: fields[name] }))];
}

/**
 * An item that has not changed is known by its identity, and one that has by how much it still shares.
 *
 * @param {Entry[]} entries
 * @param {unknown[]} items
 * @returns {Slot[]}
 */
export function alignItems(entries, items) {
  const written = new Set(entries.map(({ node }) => node.value));
  const kept = new Set(items);
  let next = 0;
  return items.map((value, key) => {
    const surplus = entries.length - next - (items.length - key);
    const isUnchanged = typeof value === 'object' && value !== null && written.has(value);
    const index = isUnchanged ? indexFrom(entries, next, value) : bestMatch(entries, next, surplus, value, kept);
    next = index < 0 ? next : index + 1;
    return { key, value, entry: entries[index] };
  });
}

/**
 * @param {Entry[]} entries
 * @param {number} from
 * @param {unknown} value
 */
function indexFrom(entries, from, value) {
  for (let index = from; index < entries.length; index++) {
    if (entries[index].node.value === value) {
      return index;
    }
  }
  return -1;
}

/**
 * @param {Entry[]} entries
 * @param {number} from
 * @param {number} surplus How many more entries are left than items. So many can be skipped, as they are removed.
 * @param {unknown} value
 * @param {Set<unknown>} kept
 */
function bestMatch(entries, from, surplus, value, kept) {
  const last = Math.min(entries.length - 1, from + Math.min(Math.max(surplus, 0), MOST_SKIPPED));
  let best = -1;
  // Where items are being added, one that shares nothing is among them.
  let mostShared = surplus < 0 ? 0 : -1;
  for (let index = from; index <= last; index++) {
    const old = entries[index].node.value;
    if (typeof old === 'object' && old !== null && kept.has(old)) {
      break;
    }
    const shared = countShared(old, value);
    if (shared > mostShared) {
      best = index;
      mostShared = shared;
    }
  }
  return best;
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
function countShared(one, other) {
  const fields = fieldsOf(other);
  return one === other ? 1 : Object.entries(fieldsOf(one)).filter(([name, value]) => fields[name] === value).length;
}
