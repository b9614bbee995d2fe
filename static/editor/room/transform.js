// Moves, sizes and turns things. Each changes a draft of the level that the things were found in.
import { itemsOf, valueAt } from '../json/values.js';
import { add, boxAround, feetOf, isPoint, sizeOf, snap, standingBox, subtract } from './geometry.js';
import { reshapePonds } from './ponds.js';
import { Terrain } from './terrain.js';
import { canBeSized } from './things.js';

/** @import { Fields } from '../json/values.js' */
/** @import { Box, Point } from './geometry.js' */
/** @import { Thing } from './things.js' */

/** Clockwise from above. */
const FACINGS = ['east', 'south', 'west', 'north'];

/** The limits of a body's sides. */
const SMALLEST = 0.05;
const LARGEST = 16;

/**
 * @param {Fields} level
 * @param {Thing} thing
 * @param {Point} offset
 */
export function translate(level, { box, point, area }, offset) {
  const corners = area ? ['min', 'max', 'centerPoint'].map((name) => [...area, name]) : [];
  for (const path of box ? [point ?? [], ...corners] : []) {
    const written = valueAt(level, path);
    if (isPoint(written)) {
      Object.assign(written, add(written, offset));
    }
  }
}

/**
 * Moves things along the ground. Each keeps its height above it, and a pond takes its bed along.
 *
 * @param {Fields} level
 * @param {Thing[]} things
 * @param {Point} offset
 */
export function moveThings(level, things, offset) {
  const before = new Terrain(level);
  const ponds = reshapePonds(level, things, (box) => ({ min: add(box.min, offset), max: add(box.max, offset) }));
  const after = new Terrain(level);
  for (const thing of things) {
    const feet = thing.box && feetOf(thing.box);
    const [from, to] = feet ? [before.topUnder(feet), after.topUnder(add(feet, offset))] : [null, null];
    const climb = from === null || to === null || ponds.has(thing) ? 0 : to - from;
    // What comes in from over the void must not end up in the ground.
    const lift = feet && from === null && to !== null && thing.point ? Math.max(0, to - feet[1]) : 0;
    translate(level, thing, add(offset, [0, climb + lift, 0]));
  }
}

/**
 * @param {Fields} level
 * @param {Thing} thing One that `canBeSized`.
 * @param {Box} box
 */
export function resize(level, thing, box) {
  reshapePonds(level, [thing], () => box);
  const fields = valueAt(level, thing.area ?? thing.path);
  if (thing.area) {
    Object.assign(fields, { min: box.min, max: box.max });
  } else if (sizeOf(box).every((side) => side >= SMALLEST && side <= LARGEST)) {
    Object.assign(fields, { at: feetOf(box), size: sizeOf(box) });
  }
}

/**
 * Turns things a quarter clockwise, about their middle.
 *
 * @param {Fields} level
 * @param {Thing[]} things
 */
export function turnThings(level, things) {
  const boxes = things.flatMap(({ box }) => box ?? []);
  if (boxes.length === 0) {
    return;
  }
  const middle = feetOf(boxAround(boxes));
  for (const thing of things) {
    if (thing.box) {
      const [x, y, z] = subtract(turned(subtract(feetOf(thing.box), middle)), subtract(feetOf(thing.box), middle));
      turnInPlace(level, thing, thing.box, [snap(x, 0.5), y, snap(z, 0.5)]);
    }
  }
}

/**
 * @param {Fields} level
 * @param {Thing} thing
 * @param {Box} box Its own.
 * @param {Point} offset How far it moves as the group turns.
 */
function turnInPlace(level, thing, box, offset) {
  const [width, height, depth] = sizeOf(box);
  if (thing.area) {
    // A box that lay on whole tiles still does.
    const { min } = standingBox(add(feetOf(box), offset), [depth, height, width]);
    const corner = add(box.min, [Math.round(min[0] - box.min[0]), 0, Math.round(min[2] - box.min[2])]);
    resize(level, thing, { min: corner, max: add(corner, [depth, height, width]) });
    return;
  }
  moveThings(level, [thing], offset);
  if (thing.kind !== 'entity') {
    return;
  }
  const fields = valueAt(level, thing.path);
  if (!canBeSized(thing)) {
    fields.facing = FACINGS[(facingOf(fields) + 1) % FACINGS.length];
  } else if (width !== depth) {
    fields.size = [depth, height, width];
  }
  if (Array.isArray(fields.path)) {
    fields.path = itemsOf(thing.fields.path).map((point) => (isPoint(point) ? turned(point) : point));
  }
}

/** @param {Fields} placement Its place in `FACINGS`. */
export function facingOf({ facing }) {
  return Math.max(0, FACINGS.indexOf(String(facing).toLowerCase()));
}

/**
 * @param {Point} offset
 * @returns {Point}
 */
export function turned([x, y, z]) {
  return [0 - z, y, x];
}
