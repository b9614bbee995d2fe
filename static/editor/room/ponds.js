// A liquid shows only where the ground is below it. So the editor digs a bed for one, and fills that in again.
import { covers, tidy } from './geometry.js';
import { STEP, Terrain, characterOf, withCharacters } from './terrain.js';

/** @import { Fields } from '../json/values.js' */
/** @import { Box, Tile } from './geometry.js' */
/** @import { Thing } from './things.js' */

const DEPTH = 1;

/** How far the surface lies below the bank. */
const FREEBOARD = 0.3;

/**
 * Digs a bed under a box that lies on the ground, and returns the box of the liquid in it.
 *
 * @param {Fields} level
 * @param {Box} box
 * @returns {Box}
 */
export function digPond(level, { min, max }) {
  const bed = Math.max(0, min[1] - DEPTH);
  const surface = tidy(Math.max(min[1], STEP) - FREEBOARD);
  /** @type {Box} */
  const pond = { min: [min[0], bed, min[2]], max: [max[0], surface, max[2]] };
  setTops(level, dryTilesUnder(new Terrain(level), pond), bed);
  return pond;
}

/**
 * Has the beds follow the ponds that are among some things, and returns those ponds.
 *
 * @param {Fields} level
 * @param {Thing[]} things
 * @param {(box: Box) => Box | null} change Null for a pond that is deleted.
 */
export function reshapePonds(level, things, change) {
  const liquids = things.filter(({ kind, fields }) => kind === 'hazard' && ['water', 'honey'].includes(fields.type));
  const terrain = new Terrain(liquids.length > 0 ? level : {});
  // A lake with islands, or a tide, has a shore that its maker has shaped.
  const ponds = liquids.filter(({ box, fields }) => box && !fields.tide && dryTilesUnder(terrain, box).length === 0);
  const changes = ponds.flatMap(({ box }) => (box ? [{ old: box, now: change(box) }] : []));
  for (const { old, now } of changes) {
    const left = terrain.tilesUnder(old).filter((tile) => !now || !covers(now, tile));
    setTops(level, left, Math.ceil(old.max[1] / STEP) * STEP);
  }
  for (const { old, now } of changes) {
    const reached = now ? dryTilesUnder(new Terrain(level), now).filter((tile) => !covers(old, tile)) : [];
    setTops(level, reached, Math.max(0, Math.floor(old.min[1] / STEP) * STEP));
  }
  return new Set(ponds);
}

/**
 * @param {Terrain} terrain
 * @param {Box} box
 */
function dryTilesUnder(terrain, box) {
  return terrain.tilesUnder(box).filter((tile) => Number(terrain.top(tile)) >= box.max[1]);
}

/**
 * @param {Fields} level
 * @param {Tile[]} tiles
 * @param {number} top
 */
function setTops(level, tiles, top) {
  if (tiles.length > 0) {
    level.terrain = withCharacters(
      new Terrain(level).rows,
      tiles.map((tile) => [tile, characterOf(top)]),
    );
  }
}
