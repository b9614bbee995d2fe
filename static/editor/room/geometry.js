// Points and boxes in a room. x runs east, y up and z south, and a unit is a tile.
import { isObject } from '../json/values.js';

/** @typedef {[number, number, number]} Point */
/** @typedef {{min: Point, max: Point}} Box */
/** @typedef {[number, number]} Tile Its x and z. */

/**
 * @param {unknown} value
 * @returns {value is Point}
 */
export function isPoint(value) {
  return Array.isArray(value) && value.length === 3 && value.every(Number.isFinite);
}

/**
 * @param {unknown} value
 * @returns {value is Box}
 */
export function isBox(value) {
  return isObject(value) && isPoint(value.min) && isPoint(value.max);
}

/** @param {number} number Rounds away what sums of fractions leave, so that a file stays readable. */
export function tidy(number) {
  return Math.round(number * 1000) / 1000 + 0;
}

/**
 * @param {number} number
 * @param {number} step
 */
export function snap(number, step) {
  return tidy(Math.round(number / step) * step);
}

/**
 * @param {number} number
 * @param {number} least
 * @param {number} most
 */
export function clamp(number, least, most) {
  return Math.min(Math.max(number, least), most);
}

/**
 * A coordinate that does not move stays exactly as it is written.
 *
 * @param {Point} point
 * @param {Point} offset
 */
export function add(point, offset) {
  return /** @type {Point} */ (point.map((value, axis) => (offset[axis] === 0 ? value : tidy(value + offset[axis]))));
}

/**
 * @param {Point} point
 * @param {Point} origin
 */
export function subtract(point, [x, y, z]) {
  return add(point, [-x, -y, -z]);
}

/**
 * @param {Point} feet
 * @param {Point} size
 * @returns {Box}
 */
export function standingBox(feet, [width, height, depth]) {
  return { min: add(feet, [-width / 2, 0, -depth / 2]), max: add(feet, [width / 2, height, depth / 2]) };
}

/**
 * The middle of its floor.
 *
 * @param {Box} box
 * @returns {Point}
 */
export function feetOf({ min, max }) {
  return [tidy((min[0] + max[0]) / 2), min[1], tidy((min[2] + max[2]) / 2)];
}

/**
 * @param {Box} box
 * @returns {Point}
 */
export function topOf(box) {
  const [x, , z] = feetOf(box);
  return [x, box.max[1], z];
}

/** @param {Box} box */
export function sizeOf({ min, max }) {
  return subtract(max, min);
}

/**
 * @param {Box[]} boxes At least one.
 * @returns {Box}
 */
export function boxAround(boxes) {
  return boxes.reduce((all, { min, max }) => ({
    min: /** @type {Point} */ (all.min.map((value, axis) => Math.min(value, min[axis]))),
    max: /** @type {Point} */ (all.max.map((value, axis) => Math.max(value, max[axis]))),
  }));
}

/**
 * @param {Point} point
 * @returns {Tile}
 */
export function tileOf([x, , z]) {
  return [Math.floor(x), Math.floor(z)];
}

/**
 * The rectangle that has these two at opposite corners.
 *
 * @param {Tile} one
 * @param {Tile} other
 */
export function tilesBetween([x1, z1], [x2, z2]) {
  /** @type {Tile[]} */
  const tiles = [];
  for (let z = Math.min(z1, z2); z <= Math.max(z1, z2); z++) {
    for (let x = Math.min(x1, x2); x <= Math.max(x1, x2); x++) {
      tiles.push([x, z]);
    }
  }
  return tiles;
}

/**
 * Whether a box lies over the middle of a tile.
 *
 * @param {Box} box
 * @param {Tile} tile
 */
export function covers({ min, max }, [x, z]) {
  return min[0] < x + 0.5 && x + 0.5 < max[0] && min[2] < z + 0.5 && z + 0.5 < max[2];
}
