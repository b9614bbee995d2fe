// Shapes in the room, as the paths of an SVG over its picture.
import { add } from '../room/geometry.js';
import { facingOf, turned } from '../room/transform.js';

/** @import { Fields } from '../json/values.js' */
/** @import { Box, Point, Tile } from '../room/geometry.js' */
/** @import { Camera } from './camera.js' */

const CIRCLE_POINTS = 24;

/**
 * Empty if some of it is behind the camera.
 *
 * @param {Camera} camera
 * @param {Point[]} points
 */
export function lineThrough(camera, points) {
  const pixels = points.flatMap((point) => camera.project(point) ?? []);
  const steps = pixels.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`);
  return pixels.length > 0 && pixels.length === points.length ? `M${steps.join('L')}` : '';
}

/**
 * @param {Camera} camera
 * @param {Point[]} corners
 */
export function polygonOf(camera, corners) {
  const line = lineThrough(camera, corners);
  return line && `${line}Z`;
}

/**
 * @param {Box} box
 * @returns {Point[]}
 */
export function floorOf({ min: [west, y, north], max: [east, , south] }) {
  return [
    [west, y, north],
    [east, y, north],
    [east, y, south],
    [west, y, south],
  ];
}

/**
 * @param {Tile} tile
 * @param {number} y
 */
export function topOfTile([x, z], y) {
  return floorOf({ min: [x, y, z], max: [x + 1, y, z + 1] });
}

/**
 * The edges of an upright prism.
 *
 * @param {Camera} camera
 * @param {Point[]} floor
 * @param {number} height
 */
function prismOf(camera, floor, height) {
  const ceiling = floor.map((corner) => add(corner, [0, height, 0]));
  const posts = floor.filter((_, index) => index % Math.ceil(floor.length / 4) === 0);
  const sides = posts.map((corner) => lineThrough(camera, [corner, add(corner, [0, height, 0])]));
  return [polygonOf(camera, floor), polygonOf(camera, ceiling), ...sides].join('');
}

/**
 * @param {Camera} camera
 * @param {Box} box
 */
export function edgesOf(camera, box) {
  return prismOf(camera, floorOf(box), box.max[1] - box.min[1]);
}

/**
 * The space that one of an entity's hit boxes hurts in.
 *
 * @param {Camera} camera
 * @param {Fields} placement
 * @param {Fields} hit
 */
export function hitBoxOf(camera, placement, { reach = 1, behind = 0, width = 1, height = 1, round }) {
  /** @type {Point[]} */
  const circle = Array.from({ length: CIRCLE_POINTS }, (_, index) => {
    const angle = (2 * Math.PI * index) / CIRCLE_POINTS;
    return [reach * Math.cos(angle), 0, reach * Math.sin(angle)];
  });
  let floor = round ? circle : floorOf({ min: [-behind, 0, -width / 2], max: [reach, 0, width / 2] });
  for (let quarter = 0; quarter < facingOf(placement); quarter++) {
    floor = floor.map(turned);
  }
  return prismOf(
    camera,
    floor.map((offset) => add(placement.at, offset)),
    height,
  );
}
