// Edits of the land. What stands on a tile rises and sinks with it, and the room grows to take in new ground.
import { valueAt } from '../json/values.js';
import { clamp, feetOf, isPoint, tileOf } from './geometry.js';
import { shiftRoom } from './shift.js';
import { BLANK, HIGHEST, MOST_TILES, STEP, Terrain, characterOf, rowsOf, withCharacters } from './terrain.js';
import { translate } from './transform.js';

/** @import { Fields } from '../json/values.js' */
/** @import { Tile } from './geometry.js' */
/** @import { Thing } from './things.js' */

/** @typedef {(top: number | null, strokeTop: number) => number | null} Shaping Null is no ground. */

/** What is no higher than this above the ground counts as standing on it. */
const HOVER = 0.6;

/**
 * `strokeTop` is the height at which the stroke began.
 *
 * @satisfies {Record<string, Shaping>}
 */
export const SHAPINGS = {
  land: (_, strokeTop) => strokeTop,
  raise: (top, strokeTop) => (top === null ? strokeTop : top + STEP),
  lower: (top) => (top === null ? null : top - STEP),
  cut: () => null,
};

/**
 * Returns how far all of the room has moved east and south, to make way for new ground.
 *
 * @param {Fields} level
 * @param {Thing[]} things The level's.
 * @param {Tile[]} tiles
 * @param {(top: number | null) => number | null} shape
 * @returns {Tile}
 */
export function shapeLand(level, things, tiles, shape) {
  const terrain = new Terrain(level);
  const start = isPoint(level.start) ? String(tileOf(level.start)) : '';
  /** @type {Map<string, {tile: Tile, top: number | null}>} */
  const changes = new Map();
  for (const tile of tiles.filter((each) => isWithinLimit(each, terrain))) {
    const wanted = shape(terrain.top(tile));
    const top = wanted === null ? null : clamp(wanted, 0, HIGHEST);
    // The player must have ground to start on.
    if (top !== terrain.top(tile) && (top !== null || String(tile) !== start)) {
      changes.set(String(tile), { tile, top });
    }
  }
  for (const thing of things) {
    const feet = thing.box && feetOf(thing.box);
    const [old, now] = feet ? [terrain.topUnder(feet), changes.get(String(tileOf(feet)))?.top] : [];
    if (feet && typeof old === 'number' && typeof now === 'number' && standsOn(thing, feet[1] - old)) {
      translate(level, thing, [0, now - old, 0]);
    }
  }
  const all = [...changes.values()];
  const [east, south] = [0, 1].map((axis) => all.reduce((most, { tile }) => Math.max(most, -tile[axis]), 0));
  shiftRoom(level, [east, south]);
  if (all.length > 0) {
    level.terrain = withCharacters(
      rowsOf(level.terrain),
      all.map(({ tile: [x, z], top }) => [[x + east, z + south], characterOf(top)]),
    );
  }
  return [east, south];
}

/**
 * @param {Fields} level
 * @param {Tile[]} tiles
 * @param {string} surface Its character.
 */
export function paintLand(level, tiles, surface) {
  const terrain = new Terrain(level);
  const rows = rowsOf(valueAt(level, ['surfaces']));
  const changed = tiles.filter(([x, z]) => terrain.top([x, z]) !== null && (rows[z]?.[x] ?? BLANK) !== surface);
  if (changed.length > 0) {
    const blank = terrain.rows.map(() => BLANK.repeat(terrain.width));
    level.surfaces = withCharacters(
      rows.length > 0 ? rows : blank,
      changed.map((tile) => [tile, surface]),
    );
  }
}

/**
 * A liquid keeps its level when its bed is changed.
 *
 * @param {Thing} thing
 * @param {number} height Above the ground.
 */
function standsOn({ kind, fields }, height) {
  const isLiquid = kind === 'hazard' && ['water', 'honey', 'hole'].includes(fields.type);
  return !isLiquid && height > -0.01 && height <= HOVER;
}

/**
 * @param {Tile} tile
 * @param {Terrain} terrain
 */
function isWithinLimit([x, z], { width, depth }) {
  return x < MOST_TILES && z < MOST_TILES && width - x <= MOST_TILES && depth - z <= MOST_TILES;
}
