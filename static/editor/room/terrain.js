// A level's rows of tiles, read and written.
import { itemsOf } from '../json/values.js';
import { covers, tileOf, tilesBetween } from './geometry.js';

/** @import { Fields } from '../json/values.js' */
/** @import { Box, Point, Tile } from './geometry.js' */

export const MOST_TILES = 512;

/** The height of a `z`. */
export const HIGHEST = 17.5;

/** The height of one digit. */
export const STEP = 0.5;

/** No ground in `terrain`, and plain ground in `surfaces`. */
export const BLANK = '.';

export class Terrain {
  /** @param {Fields} level */
  constructor(level) {
    this.rows = rowsOf(level.terrain);
    this.depth = this.rows.length;
    this.width = this.rows.reduce((width, row) => Math.max(width, row.length), 0);
  }

  /** @param {Tile} tile Null where there is no ground. */
  top([x, z]) {
    const digit = parseInt(this.rows[z]?.[x] ?? BLANK, 36);
    return Number.isNaN(digit) ? null : digit * STEP;
  }

  /** @param {Point} point */
  topUnder(point) {
    return this.top(tileOf(point));
  }

  /** All that have ground. */
  tiles() {
    return this.tilesUnder({ min: [0, 0, 0], max: [this.width, 0, this.depth] });
  }

  /** @param {Box} box Those with ground that it covers. */
  tilesUnder(box) {
    const [west, north] = tileOf(box.min).map((value) => Math.max(value, 0));
    const [east, south] = [Math.min(box.max[0], this.width), Math.min(box.max[2], this.depth)].map(Math.floor);
    const tiles = west <= east && north <= south ? tilesBetween([west, north], [east, south]) : [];
    return tiles.filter((tile) => covers(box, tile) && this.top(tile) !== null);
  }
}

/** @param {unknown} rows */
export function rowsOf(rows) {
  return itemsOf(rows).map((row) => (typeof row === 'string' ? row : ''));
}

/** @param {number | null} top */
export function characterOf(top) {
  return top === null ? BLANK : Math.round(top / STEP).toString(36);
}

/**
 * Rows with some characters changed. They grow to the east and the south, and stay a rectangle if they were one.
 *
 * @param {string[]} rows
 * @param {[Tile, string][]} changes
 */
export function withCharacters(rows, changes) {
  const wasRectangle = rows.every((row) => row.length === rows[0].length);
  const changed = [...rows];
  for (const [[x, z], character] of changes) {
    if ((changed[z]?.[x] ?? BLANK) !== character) {
      const row = (changed[z] ?? '').padEnd(x, BLANK);
      changed[z] = row.slice(0, x) + character + row.slice(x + 1);
    }
  }
  const whole = Array.from(changed, (row) => row ?? '');
  const width = wasRectangle ? Math.max(0, ...whole.map((row) => row.length)) : 0;
  return whole.map((row) => row.padEnd(width, BLANK));
}
