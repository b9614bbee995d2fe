// Internal: measures a model and its clips, by posing its vertices.
import { mat4, vec3 } from 'gl-matrix';
import { positionOf } from './model.js';

/** @import { Clip } from './clip.js' */
/** @import { Model } from './model.js' */

/** @typedef {{low: vec3, high: vec3}} Box */

const IDENTITY = mat4.create();

/** A clip is judged by about so many of the vertices, in so many poses. */
const SAMPLED_VERTICES = 64;
const SAMPLED_POSES = 24;

/** A blow lands neither at a clip's very start, nor at its end. */
const EARLIEST_BLOW = 0.2;
const LATEST_BLOW = 0.8;

/** A clip that ends nearer than this share of its longest step to where it began can loop. */
const SEAMLESS = 0.5;

/**
 * The boxes around all of a model and around its head, as a clip begins. One with no head is all head.
 *
 * @param {Model} model
 * @param {Clip | undefined} clip
 * @param {mat4} placement
 */
export function measureBoxes(model, clip, placement) {
  const posed = poseOf(model, clip, 0, placement);
  const [whole, head] = [emptyBox(), emptyBox()];
  model.inHead.forEach((isInHead, index) => {
    const position = positionOf(model, index, posed);
    for (const { low, high } of isInHead ? [whole, head] : [whole]) {
      vec3.min(low, low, position);
      vec3.max(high, high, position);
    }
  });
  return { whole, head: vec3.distance(head.low, head.high) > 0 && model.inHead.includes(true) ? head : whole };
}

/**
 * How a clip moves a model. Its `blow` is the share of the way through at which it is fastest. Its `travel` is how far
 * it walks off over the ground, which is for the rules to decide.
 *
 * @param {Model} model
 * @param {Clip} clip
 */
export function measureClip(model, clip) {
  const stride = Math.ceil(model.inHead.length / SAMPLED_VERTICES);
  const sampled = Array.from({ length: Math.ceil(model.inHead.length / stride) }, (_, i) => i * stride);
  const poses = Array.from({ length: SAMPLED_POSES + 1 }, (_, step) => {
    const posed = poseOf(model, clip, step / SAMPLED_POSES, IDENTITY);
    return sampled.map((index) => positionOf(model, index, posed));
  });
  const [first, last] = [poses[0], poses[SAMPLED_POSES]];
  const steps = poses.slice(1).map((pose, step) => meanDistance(poses[step], pose));
  const longest = Math.max(...steps);
  const blow = (steps.indexOf(longest) + 1) / SAMPLED_POSES;
  const shift = [0, 2].map((axis) => first.reduce((sum, at, i) => sum + last[i][axis] - at[axis], 0) / first.length);
  return {
    blow: Math.min(LATEST_BLOW, Math.max(EARLIEST_BLOW, blow)),
    travel: [shift[0], 0, shift[1]],
    isSeamless: meanDistance(first, last) <= SEAMLESS * longest,
  };
}

/**
 * @param {Model} model
 * @param {Clip | undefined} clip
 * @param {number} share
 * @param {mat4} placement
 */
export function poseOf({ skeleton }, clip, share, placement) {
  const posed = new Float32Array(skeleton.floats);
  skeleton.pose.set(skeleton.rest);
  clip?.sample(share, skeleton.pose);
  skeleton.write(placement, posed, 0);
  return posed;
}

/** @returns {Box} */
function emptyBox() {
  return { low: [Infinity, Infinity, Infinity], high: [-Infinity, -Infinity, -Infinity] };
}

/**
 * @param {number[][]} from
 * @param {number[][]} to
 */
function meanDistance(from, to) {
  return from.reduce((sum, position, i) => sum + vec3.distance(position, to[i]), 0) / from.length;
}
