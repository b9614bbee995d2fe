// All that can be selected in a room, each with its place in the level and in the picture.
import { describePath, fieldsOf, isObject, itemsOf } from '../json/values.js';
import { isBox, isPoint, standingBox } from './geometry.js';

/** @import { Path } from '../json/parse.js' */
/** @import { Fields } from '../json/values.js' */
/** @import { Box, Point } from './geometry.js' */
/** @import { Models } from './models.js' */

/**
 * @typedef {object} Thing
 * @property {'start' | 'spot' | 'entity' | 'hazard' | 'exit' | 'goal' | 'trigger' | 'wave' | 'wire'} kind
 * @property {string} key Its path as text, by which it is selected.
 * @property {Path} path
 * @property {string} label
 * @property {Fields} fields As they are written.
 * @property {Fields} model An entity's fields, with those that it inherits. Empty for anything else.
 * @property {Box | null} box Null for what is nowhere, such as a trigger with no area.
 * @property {Path} [point] Where its feet are written, if it stands at a point.
 * @property {Path} [area] Where its `min` and `max` are written, if it is a box.
 * @property {[Thing, Thing]} [ends] What a wire leads from and to.
 */

/** @type {Point} */
const DEFAULT_SIZE = [0.6, 0.6, 0.6];

/** @type {Point} */
const PLAYER_SIZE = [0.6, 1.1, 0.6];

const HAZARD_LABELS = new Map([
  ['walkable_spike', 'Thorns'],
  ['temp_fire', 'Flame'],
  ['sand_funnel', 'Quicksand'],
]);

/**
 * Entities come in the order in which the game places them. Wires are found among these by wires.js.
 *
 * @param {Fields} level
 * @param {Models} models
 */
export function thingsIn(level, models) {
  const waves = objectsIn(level.waves, ['waves']);
  const placements = [
    ...objectsIn(level.entities, ['entities']),
    ...waves.flatMap(({ fields, path }) => objectsIn(fields.entities, [...path, 'entities'])),
  ];
  const spots = itemsOf(fieldsOf(level.brawl).spots);
  return [
    marker('start', ['start'], level.start, 'Start'),
    ...spots.map((spot, index) => marker('spot', ['brawl', 'spots', index], spot, 'Brawl spot')),
    ...placements.map(({ fields, path }) => entity(path, fields, models)),
    ...objectsIn(level.hazards, ['hazards']).map(({ fields, path }) =>
      zone('hazard', path, fields, hazardLabel(fields)),
    ),
    ...objectsIn(level.exits, ['exits']).map(({ fields, path }) => zone('exit', path, fields, `Door to ${fields.to}`)),
    ...(isBox(level.goal) ? [zone('goal', ['goal'], level.goal, 'Finish area')] : []),
    ...objectsIn(level.triggers, ['triggers']).map(({ fields, path }) => zone('trigger', path, fields, 'Trigger')),
    ...waves.map(({ fields, path }) => zone('wave', path, fields, `Wave ${Number(path[1]) + 1}`)),
  ];
}

/** @param {Fields} model */
export function bodySizeOf(model) {
  return isPoint(model.size) ? model.size : DEFAULT_SIZE;
}

/** @param {Thing} thing Whether its box has handles. */
export function canBeSized({ kind, box, model }) {
  const isSlab = model.kind === 'fixture' && [undefined, 'gate', 'screw_platform', 'glow_pad'].includes(model.role);
  return box !== null && (kind === 'entity' ? isSlab : kind !== 'start' && kind !== 'spot');
}

/** @param {string} name Turns `timed_switch` or `deathConfig` into words. */
export function inWords(name) {
  const words = name.replace(/([a-z])([A-Z])/g, '$1 $2').replaceAll('_', ' ');
  return words.charAt(0).toUpperCase() + words.slice(1).toLowerCase();
}

/** @param {Fields} hazard */
function hazardLabel({ type, look }) {
  return look === 'lava' ? 'Lava' : (HAZARD_LABELS.get(type) ?? inWords(String(type)));
}

/**
 * @param {unknown} list
 * @param {Path} path
 */
function objectsIn(list, path) {
  return itemsOf(list)
    .map((fields, index) => ({ fields, path: [...path, index] }))
    .filter(({ fields }) => isObject(fields));
}

/**
 * @param {Thing['kind']} kind
 * @param {Path} path
 * @param {unknown} at
 * @param {string} label
 * @returns {Thing}
 */
function marker(kind, path, at, label) {
  const box = isPoint(at) ? standingBox(at, PLAYER_SIZE) : null;
  return { kind, key: describePath(path), path, label, fields: {}, model: {}, box, point: path };
}

/**
 * @param {Path} path
 * @param {Fields} fields
 * @param {Models} models
 * @returns {Thing}
 */
function entity(path, fields, models) {
  const model = models.ofPlacement(fields);
  const box = isPoint(fields.at) ? standingBox(fields.at, bodySizeOf(model)) : null;
  const label = inWords(String(fields.model));
  return { kind: 'entity', key: describePath(path), path, label, fields, model, box, point: [...path, 'at'] };
}

/**
 * @param {Thing['kind']} kind
 * @param {Path} path
 * @param {Fields} fields
 * @param {string} label
 * @returns {Thing}
 */
function zone(kind, path, fields, label) {
  const hasOwnArea = kind === 'trigger' || kind === 'wave';
  const written = hasOwnArea ? fields.area : fields;
  const box = isBox(written) ? { min: written.min, max: written.max } : null;
  const area = hasOwnArea ? [...path, 'area'] : path;
  return { kind, key: describePath(path), path, label, fields, model: {}, box, area };
}
