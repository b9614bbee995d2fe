// The ids of a room's entities and hazards, and the fields that name them.
import { freeName, itemsOf, valueAt, walk } from '../json/values.js';

/** @import { Path } from '../json/parse.js' */
/** @import { Fields } from '../json/values.js' */

const STEP_FIELDS = ['board', 'fight', 'lure', 'pelt', 'shoot', 'take', 'lift', 'freeze', 'time', 'await', 'use'];

/** Those that mean nothing once what they name is gone. */
const DEPENDENT_FIELDS = ['when', 'defeated', 'attachedTo', 'respawnEntities', 'remove', 'guardian'];

const TARGET_FIELDS = ['target', 'kill', 'move', 'to', 'revive', 'set', 'face', 'camera', 'speaker', 'of', 'from'];

export const ID_FIELDS = [...STEP_FIELDS, ...DEPENDENT_FIELDS, 'waterFloats', 'removeHazard'];

/**
 * @param {Fields} level
 * @returns {string[]}
 */
export function idsIn(level) {
  const waves = itemsOf(level.waves).flatMap((wave) => itemsOf(wave?.entities));
  return [...itemsOf(level.entities), ...waves, ...itemsOf(level.hazards)]
    .map((each) => each?.id)
    .filter((id) => typeof id === 'string');
}

/**
 * Returns an entity's id, and gives it one if it has none.
 *
 * @param {Fields} level
 * @param {Fields} entity
 * @returns {string}
 */
export function ensureId(level, entity) {
  entity.id ??= freeName(String(entity.model), ['player', ...idsIn(level)]);
  return entity.id;
}

/**
 * @param {Fields} level
 * @param {ReadonlyMap<string, string>} newIds By the old.
 */
export function renameReferences(level, newIds) {
  for (const { value, path } of referencesTo(level, new Set(newIds.keys()))) {
    valueAt(level, path.slice(0, -1))[path[path.length - 1]] = newIds.get(value);
  }
}

/**
 * Takes out the wires, the goal and the walkthrough's steps that name what has been deleted. Scripts are left to
 * their author, whom the checks tell.
 *
 * @param {Fields} level
 * @param {Set<string>} ids
 */
export function removeReferences(level, ids) {
  for (const { path, field } of referencesTo(level, ids).reverse()) {
    if (STEP_FIELDS.includes(field)) {
      removeAt(level, path.slice(0, -1));
    } else if (DEPENDENT_FIELDS.includes(field)) {
      removeAt(level, path);
    }
  }
}

/**
 * Removes a field or an item. A list that is only there to name things goes with its last.
 *
 * @param {Fields} level
 * @param {Path} path
 */
export function removeAt(level, path) {
  const owner = valueAt(level, path.slice(0, -1));
  const key = path[path.length - 1];
  if (typeof key === 'string') {
    delete owner[key];
  } else if (owner.length === 1 && path.at(-2) === 'when') {
    removeAt(level, path.slice(0, -1));
  } else {
    owner.splice(key, 1);
  }
}

/**
 * @param {Fields} level
 * @param {Set<string>} ids
 */
function referencesTo(level, ids) {
  return [...walk(level)]
    .filter(({ value, path }) => ids.has(value) && path.at(-3) !== 'exits')
    .map(({ value, path }) => ({ value, path, field: String(path.findLast((key) => typeof key === 'string')) }))
    .filter(({ field }) => ID_FIELDS.includes(field) || TARGET_FIELDS.includes(field));
}
