// Finds what the pointer is on.
import { sizeOf, tileOf, topOf } from '../room/geometry.js';
import { HIGHEST } from '../room/terrain.js';
import { pointAtHeight } from './camera.js';

/** @import { Box, Point, Tile } from '../room/geometry.js' */
/** @import { Terrain } from '../room/terrain.js' */
/** @import { Thing } from '../room/things.js' */
/** @import { Camera, Pixel, Ray } from './camera.js' */

/** @typedef {{point: Point, tile: Tile}} Spot A place on the ground, or where ground could be. */

/** In tiles: the steps in which a ray is followed. */
const STRIDE = 0.04;

/** So that a coin is as easy to point at as a crate. */
const LEAST_SIDE = 0.8;

/** How far a wire bows upward, as a share of its length. */
const BOW = 0.22;

/**
 * @param {Terrain} terrain
 * @param {Ray} ray
 * @param {number} plane The height at which the void is pointed at.
 * @returns {Spot | null}
 */
export function pickGround(terrain, ray, plane) {
  const { origin, direction } = ray;
  const crossing = pointAtHeight(ray, plane);
  const first = Math.max(0, (HIGHEST - origin[1]) / direction[1]);
  for (let distance = first; crossing && origin[1] + direction[1] * distance > -STRIDE; distance += STRIDE) {
    const [x, y, z] = origin.map((value, axis) => value + direction[axis] * distance);
    const top = terrain.topUnder([x, y, z]);
    if (top !== null && y <= top) {
      // Seen across the void, a cliff stands for the empty tile before it, where new ground would join it.
      const isCliff = y < top - STRIDE && y < plane && terrain.topUnder(crossing) === null;
      return spotAt(isCliff ? crossing : [x, top, z]);
    }
  }
  return crossing && spotAt(crossing);
}

/** @param {Point} point */
function spotAt(point) {
  return { point, tile: tileOf(point) };
}

/**
 * What stands somewhere wins over a wire, and that over a box. Of several boxes the smallest wins.
 *
 * @param {Thing[]} things
 * @param {Terrain} terrain
 * @param {Camera} camera
 * @param {{ray: Ray, pixel: Pixel, reach: number}} pointer
 * @returns {Thing | undefined}
 */
export function pickThing(things, terrain, camera, { ray, pixel, reach }) {
  const hits = things.flatMap((thing) => {
    const distance = thing.box && !isUnderAll(thing.box, terrain) ? distanceTo(thing.box, ray) : null;
    return thing.box && distance !== null ? [{ thing, distance, area: footprintOf(thing.box) }] : [];
  });
  const [standing] = hits.filter(({ thing }) => thing.point).sort((a, b) => a.distance - b.distance);
  const isOnWire = (/** @type {Thing} */ { ends }) => {
    const pixels = ends ? arcBetween(...ends).map((point) => camera.project(point)) : [];
    return pixels.some((each) => each && Math.hypot(each.x - pixel.x, each.y - pixel.y) < reach);
  };
  return standing?.thing ?? things.find(isOnWire) ?? hits.sort((a, b) => a.area - b.area)[0]?.thing;
}

/** @param {Box} box In square tiles. */
export function footprintOf(box) {
  const [width, , depth] = sizeOf(box);
  return width * depth;
}

/**
 * Whether it is larger than the room, as the hole that catches every fall is. It would take every click on the sky.
 *
 * @param {Box} box
 * @param {Terrain} terrain
 */
export function isUnderAll({ min, max }, { width, depth }) {
  return min[0] < 0 && min[2] < 0 && max[0] > width && max[2] > depth;
}

/**
 * The points of a wire.
 *
 * @param {{box: Box | null}} source
 * @param {{box: Box | null}} target
 * @returns {Point[]}
 */
export function arcBetween(source, target) {
  if (!source.box || !target.box) {
    return [];
  }
  const [from, to] = [topOf(source.box), topOf(target.box)];
  const length = Math.hypot(to[0] - from[0], to[2] - from[2]);
  const count = Math.min(200, 12 + Math.ceil(length * 4));
  return Array.from({ length: count + 1 }, (_, index) => {
    const share = index / count;
    const [x, y, z] = from.map((value, axis) => value + (to[axis] - value) * share);
    return [x, y + 4 * share * (1 - share) * BOW * Math.min(length, 10), z];
  });
}

/**
 * Null if the ray misses it.
 *
 * @param {Box} box
 * @param {Ray} ray
 */
function distanceTo({ min, max }, { origin, direction }) {
  let [near, far] = [0, Infinity];
  for (const axis of [0, 1, 2]) {
    const padding = Math.max(0, LEAST_SIDE - (max[axis] - min[axis])) / 2;
    const ends = [min[axis] - padding, max[axis] + padding].map((side) => (side - origin[axis]) / direction[axis]);
    near = Math.max(near, Math.min(...ends));
    far = Math.min(far, Math.max(...ends));
  }
  return near <= far ? near : null;
}
