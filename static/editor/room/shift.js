// Moves all of a room east and south, since its first tile is always at 0, 0. Lua's own numbers cannot be told apart.
import { fieldsOf, isObject } from '../json/values.js';
import { LEVEL, childOf, variantFor } from '../schema/schema.js';
import { tidy } from './geometry.js';
import { BLANK, rowsOf } from './terrain.js';

/** @import { Fields } from '../json/values.js' */
/** @import { Schema } from '../schema/schema.js' */
/** @import { Tile } from './geometry.js' */

/** Fields whose points are measured from something other than the room's corner. */
const RELATIVE = ['path', 'positionOffset', 'atlas'];

/**
 * @param {Fields} level
 * @param {Tile} offset
 */
export function shiftRoom(level, offset) {
  const [east, south] = offset;
  if (east === 0 && south === 0) {
    return;
  }
  shiftPoints(level, LEVEL, offset);
  for (const room of [level, ...Object.values(fieldsOf(level.worlds)).filter(isObject)]) {
    for (const field of ['terrain', 'surfaces'].filter((name) => Array.isArray(room[name]))) {
      const rows = rowsOf(room[field]).map((row) => BLANK.repeat(east) + row);
      room[field] = [...Array(south).fill(BLANK.repeat(rows[0]?.length ?? 0)), ...rows];
    }
    // What is in the room keeps its place among the worlds.
    if (Array.isArray(room.atlas)) {
      move(room.atlas, [-east, -south]);
    }
  }
}

/**
 * @param {any} value
 * @param {Schema} schema
 * @param {Tile} offset
 */
function shiftPoints(value, schema, offset) {
  if (typeof value !== 'object' || value === null) {
    return;
  }
  const { definition, properties } = variantFor(schema, value);
  if (definition === 'Point' || definition === 'FlatPoint') {
    move(value, offset);
    return;
  } else if (definition === 'TerrainAction') {
    value.at ??= [0, 0];
  }
  for (const [key, child] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    const childSchema = childOf(schema, value, key);
    if (childSchema && !(properties && RELATIVE.includes(String(key)))) {
      shiftPoints(child, childSchema, offset);
    }
  }
}

/**
 * @param {any} point With or without a height.
 * @param {Tile} offset
 */
function move(point, [east, south]) {
  if (Array.isArray(point) && point.length > 1 && point.every(Number.isFinite)) {
    point[0] = tidy(point[0] + east);
    point[point.length - 1] = tidy(point[point.length - 1] + south);
  }
}
