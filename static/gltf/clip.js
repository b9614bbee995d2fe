// Internal: a glTF animation, sampled as Appendix C of the specification has it.
import { quat } from 'gl-matrix';
import { floatsOf } from './accessors.js';

/** @import { Accessor, Animation, GLTF } from '@gltf-transform/core' */
/** @import { Rig } from './rig.js' */

/**
 * @typedef {object} Track
 * @property {number} offset Where it writes in a pose.
 * @property {number} size How many floats it writes.
 * @property {GLTF.AnimationChannelTargetPath} path
 * @property {GLTF.AnimationSamplerInterpolation} interpolation
 * @property {Float32Array} times In seconds.
 * @property {Float32Array} values For a cubic spline, an in-tangent, a value and an out-tangent at each time.
 */

/** A difference too small to see, in a quaternion or a scale, or in the file's units. */
const NEGLIGIBLE = 1e-6;

const from = quat.create();
const to = quat.create();

export class Clip {
  #tracks;
  #start;

  /**
   * @param {string} name
   * @param {Track[]} tracks
   * @param {number} start The time of its first key, which Blender puts one frame in.
   * @param {number} end
   */
  constructor(name, tracks, start, end) {
    this.name = name;
    this.#tracks = tracks;
    this.#start = start;
    this.seconds = end - start;
  }

  /**
   * Leaves out the channels that change nothing, which are most of those that Blender writes.
   *
   * @param {Animation} animation
   * @param {Rig} rig
   * @param {Float32Array} rest
   */
  static read(animation, rig, rest) {
    /** @type {Map<number, Track>} */
    const tracks = new Map();
    let start = Infinity;
    let end = -Infinity;
    for (const channel of animation.listChannels()) {
      const [node, path, sampler] = [channel.getTargetNode(), channel.getTargetPath(), channel.getSampler()];
      if (node && path && sampler) {
        const times = floatsOf(/** @type {Accessor} */ (sampler.getInput()));
        const values = floatsOf(/** @type {Accessor} */ (sampler.getOutput()));
        const interpolation = sampler.getInterpolation();
        const size = values.length / times.length / (interpolation === 'CUBICSPLINE' ? 3 : 1);
        const track = { offset: rig.offsetOf(node, path), size, path, interpolation, times, values };
        if (size > 0 && times.some((time, key) => time < times[key - 1])) {
          throw new Error(`it is damaged: the times of its clip "${animation.getName()}" go backward`);
        }
        start = Math.min(start, times[0]);
        end = Math.max(end, times[times.length - 1]);
        if (track.offset >= 0 && !staysAt(rest, track)) {
          tracks.set(track.offset, track);
        }
      }
    }
    return new Clip(animation.getName(), [...tracks.values()], start <= end ? start : 0, start <= end ? end : 0);
  }

  /**
   * Whether it ever gives a scale the other sign than it has at rest, which turns triangles over.
   *
   * @param {Float32Array} rest
   */
  mirrors(rest) {
    return this.#tracks.some(({ path, offset, times, values, interpolation }) => {
      const [stride, first] = interpolation === 'CUBICSPLINE' ? [9, 3] : [3, 0];
      const flips = (/** @type {number} */ key) =>
        [0, 1, 2].some((axis) => values[key * stride + first + axis] * (rest[offset + axis] || 1) < 0);
      return path === 'scale' && times.some((_, key) => flips(key));
    });
  }

  /**
   * Writes what it animates into a pose, and leaves the rest.
   *
   * @param {number} share Of its length.
   * @param {Float32Array} pose
   */
  sample(share, pose) {
    const time = this.#start + share * this.seconds;
    for (const track of this.#tracks) {
      sampleTrack(track, time, pose);
    }
  }
}

/**
 * @param {Float32Array} pose
 * @param {Track} track
 */
function staysAt(pose, { offset, size, values, interpolation }) {
  const isSame = (/** @type {number} */ value, /** @type {number} */ i) =>
    Math.abs(value - pose[offset + (i % size)]) < NEGLIGIBLE;
  return interpolation !== 'CUBICSPLINE' && values.every(isSame);
}

/**
 * @param {Track} track
 * @param {number} time
 * @param {Float32Array} pose
 */
function sampleTrack({ offset, size, path, interpolation, times, values }, time, pose) {
  const key = keyAt(times, time);
  const next = Math.min(key + 1, times.length - 1);
  const span = times[next] - times[key];
  const t = span > 0 && interpolation !== 'STEP' ? Math.max(0, time - times[key]) / span : 0;
  if (interpolation === 'CUBICSPLINE') {
    const ofValue = 2 * t ** 3 - 3 * t ** 2 + 1;
    const ofOutTangent = span * (t ** 3 - 2 * t ** 2 + t);
    const ofInTangent = span * (t ** 3 - t ** 2);
    for (let i = 0; i < size; i++) {
      pose[offset + i] =
        ofValue * values[(3 * key + 1) * size + i] +
        ofOutTangent * values[(3 * key + 2) * size + i] +
        (1 - ofValue) * values[(3 * next + 1) * size + i] +
        ofInTangent * values[3 * next * size + i];
    }
    if (path === 'rotation') {
      pose.set(quat.normalize(from, quaternionAt(pose, offset, from)), offset);
    }
  } else if (path === 'rotation') {
    quat.slerp(from, quaternionAt(values, 4 * key, from), quaternionAt(values, 4 * next, to), t);
    pose.set(quat.normalize(from, from), offset);
  } else {
    for (let i = 0; i < size; i++) {
      pose[offset + i] = (1 - t) * values[key * size + i] + t * values[next * size + i];
    }
  }
}

/**
 * The last key at or before a time, or else the first.
 *
 * @param {Float32Array} times
 * @param {number} time
 */
function keyAt(times, time) {
  let low = 0;
  let high = times.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (times[middle] <= time) {
      low = middle;
    } else {
      high = middle - 1;
    }
  }
  return low;
}

/**
 * @param {Float32Array} values
 * @param {number} at
 * @param {quat} out
 */
function quaternionAt(values, at, out) {
  return quat.set(out, values[at], values[at + 1], values[at + 2], values[at + 3]);
}
