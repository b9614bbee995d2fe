// Internal: the nodes that move a model's vertices, and the matrices of a pose.
import { mat4, quat } from 'gl-matrix';

/**
 * A pose is one array: a translation, a rotation and a scale for each node, and then the weights of the morph targets.
 * These are the offsets within a node's part.
 */
export const NODE = { translation: 0, rotation: 3, scale: 7, floats: 10 };

/** A bone's matrix is stored as its first three rows. */
export const BONE_FLOATS = 12;

/**
 * What a vertex follows: a node, by its index, or -1 for the model itself; and the way into that node's space.
 *
 * @typedef {{node: number, inverseBind: mat4}} Bone
 */

export class Skeleton {
  #parents;
  #bones;
  #nodes;
  #matrix = mat4.create();

  /**
   * @param {number[]} parents For each node, an earlier one's index, or -1.
   * @param {Bone[]} bones
   * @param {Float32Array} rest
   */
  constructor(parents, bones, rest) {
    this.#parents = parents;
    this.#bones = bones;
    this.rest = rest;

    /** The pose that `write` uses. */
    this.pose = rest.slice();

    this.weightsStart = parents.length * NODE.floats;
    this.weights = this.pose.subarray(this.weightsStart);
    this.boneFloats = bones.length * BONE_FLOATS;

    /** How many floats `write` writes. */
    this.floats = this.boneFloats + this.weights.length;

    this.#nodes = parents.map((_, index) => {
      const own = this.pose.subarray(index * NODE.floats);
      return {
        translation: own.subarray(NODE.translation, NODE.rotation),
        rotation: own.subarray(NODE.rotation, NODE.scale),
        scale: own.subarray(NODE.scale, NODE.floats),
        world: mat4.create(),
      };
    });
  }

  /**
   * Moves the pose a share of the way to another.
   *
   * @param {Float32Array} other
   * @param {number} share
   */
  blendToward(other, share) {
    const { pose } = this;
    for (let at = NODE.rotation; at < this.weightsStart; at += NODE.floats) {
      const dot = pose[at] * other[at] + pose[at + 1] * other[at + 1] + pose[at + 2] * other[at + 2];
      // A quaternion and its negative are one rotation. The nearer of the two gives the short way round.
      if (dot + pose[at + 3] * other[at + 3] < 0) {
        for (let i = at; i < at + 4; i++) {
          pose[i] = -pose[i];
        }
      }
    }
    for (let i = 0; i < pose.length; i++) {
      pose[i] += (other[i] - pose[i]) * share;
    }
    for (const { rotation } of this.#nodes) {
      quat.normalize(rotation, rotation);
    }
  }

  /**
   * Writes each bone's matrix, and then the weights of the morph targets.
   *
   * @param {mat4} placement From the model's space to the world's.
   * @param {Float32Array} out
   * @param {number} start
   */
  write(placement, out, start) {
    const matrix = this.#matrix;
    const nodes = this.#nodes;
    for (let i = 0; i < nodes.length; i++) {
      const { translation, rotation, scale, world } = nodes[i];
      const parent = this.#parents[i];
      mat4.fromRotationTranslationScale(matrix, rotation, translation, scale);
      mat4.multiply(world, parent < 0 ? placement : nodes[parent].world, matrix);
    }
    let at = start;
    for (const { node, inverseBind } of this.#bones) {
      mat4.multiply(matrix, node < 0 ? placement : nodes[node].world, inverseBind);
      for (let row = 0; row < 3; row++) {
        for (let column = 0; column < 4; column++) {
          out[at++] = matrix[4 * column + row];
        }
      }
    }
    out.set(this.weights, at);
  }
}
