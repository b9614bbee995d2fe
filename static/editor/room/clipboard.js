// Copies things as a piece of a level, so that they can be pasted in another room, another tab or the text.
import { formatFile } from '../json/format.js';
import { parseTree } from '../json/parse.js';
import { fieldsOf, freeName, isObject, itemsOf, textsOf, walk } from '../json/values.js';
import { boxAround, feetOf, snap } from './geometry.js';
import { append } from './placing.js';
import { digPond } from './ponds.js';
import { idsIn, renameReferences } from './references.js';
import { Terrain } from './terrain.js';
import { thingsIn } from './things.js';
import { translate } from './transform.js';

/** @import { Fields } from '../json/values.js' */
/** @import { Point } from './geometry.js' */
/** @import { Models } from './models.js' */
/** @import { Thing } from './things.js' */

const LISTS = { entity: 'entities', hazard: 'hazards', exit: 'exits', trigger: 'triggers' };

/**
 * The room's own models come along, as far as these things need them. Empty if none of them can be copied.
 *
 * @param {Fields} level
 * @param {Thing[]} things
 */
export function copyThings(level, things) {
  const lists = Object.entries(LISTS)
    .map(([kind, list]) => [list, things.filter((thing) => thing.kind === kind).map(({ fields }) => fields)])
    .filter(([, items]) => items.length > 0);
  const own = fieldsOf(level.models);
  const namesIn = (/** @type {unknown} */ value) => textsOf([...walk(value)].map((each) => each.value));
  const needed = new Set(namesIn(lists).filter((name) => Object.hasOwn(own, name)));
  for (const name of needed) {
    namesIn(own[name]).forEach((other) => Object.hasOwn(own, other) && needed.add(other));
  }
  const models = Object.fromEntries([...needed].map((name) => [name, own[name]]));
  return lists.length > 0 ? formatFile({ ...(needed.size > 0 && { models }), ...Object.fromEntries(lists) }) : '';
}

/**
 * Returns the paths of what it has added. Copies get ids of their own, and are wired to one another.
 *
 * @param {Fields} level
 * @param {Models} models
 * @param {string} text
 * @param {Point | null} place Where their middle goes. Null for a tile to the south-east of where they were.
 */
export function pasteThings(level, models, text, place) {
  const copied = fieldsOf(parseTree(text)?.value);
  const piece = Object.fromEntries(Object.values(LISTS).map((list) => [list, itemsOf(copied[list]).filter(isObject)]));
  giveNewIds(piece, idsIn(level));
  moveOntoGround(level, piece, thingsIn(piece, models), place);
  for (const [name, definition] of Object.entries(fieldsOf(copied.models))) {
    if (!models.ownNames().includes(name)) {
      level.models = { ...level.models, [name]: definition };
    }
  }
  return Object.entries(piece).flatMap(([list, items]) => items.map((item) => append(level, list, item)));
}

/**
 * @param {Fields} piece
 * @param {string[]} taken
 */
function giveNewIds(piece, taken) {
  const newIds = new Map();
  for (const item of [...piece.entities, ...piece.hazards].filter(({ id }) => taken.includes(id))) {
    const id = freeName(item.id.replace(/-\d+$/, ''), [...taken, ...idsIn(piece)]);
    newIds.set(item.id, id);
    item.id = id;
  }
  renameReferences(piece, newIds);
}

/**
 * @param {Fields} level
 * @param {Fields} piece
 * @param {Thing[]} things The piece's.
 * @param {Point | null} place
 */
function moveOntoGround(level, piece, things, place) {
  const boxes = things.flatMap(({ box }) => box ?? []);
  const [x, , z] = boxes.length > 0 ? feetOf(boxAround(boxes)) : [0, 0, 0];
  const [east, south] = place ? [snap(place[0] - x, 1), snap(place[2] - z, 1)] : [1, 1];
  const terrain = new Terrain(level);
  for (const thing of things) {
    const feet = thing.box ? feetOf(thing.box) : [0, 0, 0];
    const ground = terrain.topUnder([feet[0] + east, 0, feet[2] + south]);
    const isLiquid = ['water', 'honey'].includes(thing.fields.type) && thing.kind === 'hazard';
    // What hovered keeps the fraction by which it did.
    const climb = ground === null ? 0 : ground - Math.floor(feet[1] * 2) / 2;
    translate(piece, thing, [east, climb, south]);
    if (isLiquid && thing.box && ground !== null) {
      Object.assign(thing.fields, digPond(level, thing.box));
    }
  }
}
