// Internal: gathers a skeleton from a glTF document. It holds only the nodes that move a vertex.
import { mat4, quat } from 'gl-matrix';
import { elementsOf } from './accessors.js';
import { requireWithinLimit } from './limits.js';
import { NODE, Skeleton } from './skeleton.js';

/** @import { Document, Node, Skin } from '@gltf-transform/core' */
/** @import { Bone } from './skeleton.js' */

const IDENTITY = mat4.create();

export class Rig {
  /** @type {Set<Node | null>} */
  #animated = new Set();

  /** @type {Map<Node, number>} Each after its parent. */
  #nodes = new Map();

  /** @type {number[]} */
  #parents = [];

  /** @type {number[]} */
  #rest = [];

  /** @type {Bone[]} */
  #bones = [];

  /** @type {Map<Node | null, number>} */
  #rigidBones = new Map();

  /** @type {Map<Skin, {joints: Node[], bones: number[]}>} */
  #skins = new Map();

  /** @type {Map<Node, number>} Where each morphed node's weights begin among all the weights. */
  #firstWeights = new Map();

  /** @type {number[]} */
  #weights = [];

  /** @type {(Node | null)[]} For each bone. */
  boneNodes = [];

  /** @param {Document} document */
  constructor(document) {
    for (const animation of document.getRoot().listAnimations()) {
      for (const channel of animation.listChannels().filter((it) => it.getTargetPath() !== 'weights')) {
        this.#animated.add(channel.getTargetNode());
      }
    }
  }

  /**
   * A mesh with no skin follows the nearest animated node at or above its own. Returns that node's bone, and the fixed
   * transform from the mesh to it. So a limb of fifty cubes takes one matrix.
   *
   * @param {Node} node
   */
  attach(node) {
    const transform = mat4.create();
    /** @type {Node | null} */
    let mover = node;
    for (; mover && !this.#animated.has(mover); mover = mover.getParentNode()) {
      const { translation, rotation, scale } = restOf(mover);
      const local = mat4.fromRotationTranslationScale(mat4.create(), rotation, translation, scale);
      mat4.multiply(transform, local, transform);
    }
    const bone = this.#rigidBones.get(mover) ?? this.#addBone(mover, IDENTITY);
    this.#rigidBones.set(mover, bone);
    return { bone, transform };
  }

  /**
   * @param {Skin} skin
   * @param {number} joint An index into the skin's joints.
   */
  boneOfJoint(skin, joint) {
    const known = this.#skins.get(skin) ?? { joints: skin.listJoints(), bones: [] };
    this.#skins.set(skin, known);
    if (joint >= known.joints.length) {
      throw new Error(`it is damaged: a vertex follows joint ${joint}, but its skin has ${known.joints.length}`);
    }
    known.bones[joint] ??= this.#addBone(
      known.joints[joint],
      elementsOf(skin.getInverseBindMatrices(), [...IDENTITY])(joint).slice(),
    );
    return known.bones[joint];
  }

  /**
   * Whether a bone turns its vertices inside out, at rest.
   *
   * @param {number} bone
   */
  mirrors(bone) {
    let sign = Math.sign(mat4.determinant(this.#bones[bone].inverseBind));
    for (let node = this.#bones[bone].node; node >= 0; node = this.#parents[node]) {
      const at = node * NODE.floats + NODE.scale;
      sign *= Math.sign(this.#rest[at] * this.#rest[at + 1] * this.#rest[at + 2]) || 1;
    }
    return sign < 0;
  }

  /**
   * Makes room for the weights of a node's morph targets, and returns where they begin.
   *
   * @param {Node} node
   * @param {number[]} weights At rest.
   */
  addWeights(node, weights) {
    const first = this.#weights.length;
    this.#firstWeights.set(node, first);
    this.#weights.push(...weights);
    return first;
  }

  /**
   * Where a channel writes in a pose, or -1 if it moves no vertex. Ask once all meshes have been added.
   *
   * @param {Node} node
   * @param {'translation' | 'rotation' | 'scale' | 'weights'} path
   */
  offsetOf(node, path) {
    const index = (path === 'weights' ? this.#firstWeights : this.#nodes).get(node);
    if (index === undefined) {
      return -1;
    }
    return path === 'weights' ? this.#rest.length + index : index * NODE.floats + NODE[path];
  }

  skeleton() {
    return new Skeleton(this.#parents, this.#bones, new Float32Array([...this.#rest, ...this.#weights]));
  }

  /**
   * @param {Node | null} node
   * @param {mat4} inverseBind
   */
  #addBone(node, inverseBind) {
    this.#bones.push({ node: this.#indexOf(node), inverseBind });
    this.boneNodes.push(node);
    requireWithinLimit('joints', this.#bones.length);
    return this.#bones.length - 1;
  }

  /**
   * @param {Node | null} node
   * @returns {number}
   */
  #indexOf(node) {
    if (node && !this.#nodes.has(node)) {
      const parent = this.#indexOf(node.getParentNode());
      const { translation, rotation, scale } = restOf(node);
      this.#nodes.set(node, this.#parents.length);
      this.#parents.push(parent);
      this.#rest.push(...translation, ...rotation, ...scale);
    }
    return (node && this.#nodes.get(node)) ?? -1;
  }
}

/** @param {Node} node */
function restOf(node) {
  // A matrix that scales to nothing has no rotation to find.
  const given = node.getRotation().every(Number.isFinite) ? node.getRotation() : quat.create();
  return { translation: node.getTranslation(), rotation: quat.normalize(quat.create(), given), scale: node.getScale() };
}
