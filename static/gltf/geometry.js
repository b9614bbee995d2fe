// Internal: joins all the meshes of a glTF scene into one, in which every vertex is skinned.
import { Primitive } from '@gltf-transform/core';
import { mat3, mat4, vec3 } from 'gl-matrix';
import { elementsOf, floatsOf } from './accessors.js';
import { mappingOf } from './materials.js';

/** @import { Material, Node, Skin, TextureInfo } from '@gltf-transform/core' */
/** @import { Materials, Surface } from './materials.js' */
/** @import { Rig } from './rig.js' */

/** @typedef {{surface: Surface, first: number, count: number}} Batch The indices that one call draws. */

/**
 * The offsets in a vertex, which is six vec4s, as model.vert reads them. Its morphs are a run of the model's list.
 * A normal of zero stands for a flat one.
 */
export const VERTEX = {
  position: 0,
  firstMorph: 3,
  normal: 4,
  morphCount: 7,
  colour: 8,
  baseUv: 12,
  emissiveUv: 14,
  bones: 16,
  weights: 20,
  floats: 24,
};

/** The offsets in a morph: how far one target moves one vertex, and which weight scales that. */
export const MORPH = { position: 0, weight: 3, normal: 4, floats: 8 };

const INFLUENCES = 4;
const JOINT_SETS = [0, 1, 2, 3];
const ZERO = [0, 0, 0];

export class GeometryBuilder {
  /** @type {Set<string>} What the file has that is not drawn, each as a phrase. */
  omissions = new Set();

  #rig;
  #materials;
  #defaultMaterial;

  /** @type {number[]} */
  #vertices = [];

  /** @type {number[]} */
  #morphs = [];

  /** @type {Map<string, {surface: Surface, indices: number[]}>} By the surface as JSON. */
  #batches = new Map();

  /**
   * @param {Rig} rig
   * @param {Materials} materials
   * @param {Material} defaultMaterial
   */
  constructor(rig, materials, defaultMaterial) {
    this.#rig = rig;
    this.#materials = materials;
    this.#defaultMaterial = defaultMaterial;
  }

  get vertexCount() {
    return this.#vertices.length / VERTEX.floats;
  }

  /** @param {Node} node */
  add(node) {
    const primitives = node.getMesh()?.listPrimitives() ?? [];
    const targets = primitives.reduce((most, primitive) => Math.max(most, primitive.listTargets().length), 0);
    const given = [node.getWeights(), node.getMesh()?.getWeights()].find((weights) => weights?.length);
    const firstWeight = targets > 0 ? this.#rig.addWeights(node, given ?? Array(targets).fill(0)) : 0;
    /** @type {ReturnType<Rig['attach']> | undefined} */
    let attachment;
    for (const primitive of primitives) {
      const skin = primitive.getAttribute('JOINTS_0') && primitive.getAttribute('WEIGHTS_0') && node.getSkin();
      if (primitive.getMode() < Primitive.Mode.TRIANGLES) {
        this.omissions.add('its points and lines are not drawn');
      } else if (skin) {
        // The joints alone place a skinned mesh: its own node's transform does not count.
        this.#addPrimitive(primitive, mat4.create(), this.#skinning(primitive, skin), firstWeight);
      } else {
        attachment ??= this.#rig.attach(node);
        const influences = [attachment.bone, 0, 0, 0, 1, 0, 0, 0];
        this.#addPrimitive(primitive, attachment.transform, () => influences, firstWeight);
      }
    }
  }

  finish() {
    const lists = [...this.#batches.values()];
    let first = 0;
    /** @type {Batch[]} */
    const batches = lists.map(({ surface, indices }) => {
      first += indices.length;
      return { surface, first: first - indices.length, count: indices.length };
    });
    return {
      vertices: new Float32Array(this.#vertices),
      morphs: new Float32Array(this.#morphs),
      indices: new Uint32Array(lists.flatMap(({ indices }) => indices)),
      batches,
    };
  }

  /**
   * @param {Primitive} primitive
   * @param {mat4} transform
   * @param {(index: number) => number[]} influencesOf Four bones, and then their weights.
   * @param {number} firstWeight
   */
  #addPrimitive(primitive, transform, influencesOf, firstWeight) {
    const corners = cornersOf(primitive);
    if (corners.length === 0) {
      return;
    }
    const material = primitive.getMaterial() ?? this.#defaultMaterial;
    const shapeOf = this.#shaping(primitive, transform, firstWeight);
    const paintOf = painting(primitive, material);
    const indices = this.#batchOf(material);
    const mirrorsItself = mat4.determinant(transform) < 0;
    const isMirrored = mirrorsItself !== this.#rig.mirrors(influencesOf(corners[0])[0]);

    /** @type {Map<number, number>} Only the vertices in use are kept, as primitives may share a long list. */
    const added = new Map();
    for (const corner of isMirrored ? corners.reverse() : corners) {
      let index = added.get(corner);
      if (index === undefined) {
        index = this.vertexCount;
        added.set(corner, index);
        this.#vertices.push(...shapeOf(corner), ...paintOf(corner), ...influencesOf(corner));
      }
      indices.push(index);
    }
  }

  /** @param {Material} material */
  #batchOf(material) {
    const surface = this.#materials.surfaceOf(material);
    const key = JSON.stringify(surface);
    const batch = this.#batches.get(key) ?? { surface, indices: [] };
    this.#batches.set(key, batch);
    return batch.indices;
  }

  /**
   * Returns a function that adds a vertex's morphs, and gives its first two vec4s.
   *
   * @param {Primitive} primitive
   * @param {mat4} transform
   * @param {number} firstWeight
   */
  #shaping(primitive, transform, firstWeight) {
    const linear = mat3.fromMat4(mat3.create(), transform);
    const forNormals = mat3.normalFromMat4(mat3.create(), transform) ?? linear;
    const positionOf = elementsOf(primitive.getAttribute('POSITION'), ZERO);
    const normals = primitive.getAttribute('NORMAL');
    const normalOf = elementsOf(normals, ZERO);
    const targets = primitive.listTargets().map((target) => {
      if (target.listSemantics().some((name) => /^(COLOR|TEXCOORD)_/.test(name))) {
        this.omissions.add('its morph targets change only its shape, not its colours or texture coordinates');
      }
      const moveOf = elementsOf(target.getAttribute('POSITION'), ZERO);
      return { moveOf, bendOf: elementsOf(normals && target.getAttribute('NORMAL'), ZERO) };
    });
    const position = vec3.create();
    const normal = vec3.create();
    return (/** @type {number} */ index) => {
      const firstMorph = this.#morphs.length / MORPH.floats;
      targets.forEach(({ moveOf, bendOf }, target) => {
        vec3.transformMat3(position, moveOf(index), linear);
        vec3.transformMat3(normal, bendOf(index), forNormals);
        if (vec3.length(position) + vec3.length(normal) > 0) {
          this.#morphs.push(...position, firstWeight + target, ...normal, 0);
        }
      });
      vec3.transformMat4(position, positionOf(index), transform);
      vec3.transformMat3(normal, normalOf(index), forNormals);
      return [...position, firstMorph, ...normal, this.#morphs.length / MORPH.floats - firstMorph];
    };
  }

  /**
   * Returns a function that gives a vertex's four strongest bones, and their weights.
   *
   * @param {Primitive} primitive
   * @param {Skin} skin
   */
  #skinning(primitive, skin) {
    const sets = JOINT_SETS.filter((set) => primitive.getAttribute(`JOINTS_${set}`)).map((set) => ({
      jointsOf: elementsOf(primitive.getAttribute(`JOINTS_${set}`), []),
      weightsOf: elementsOf(primitive.getAttribute(`WEIGHTS_${set}`), []),
    }));
    return (/** @type {number} */ index) => {
      const all = sets.flatMap(({ jointsOf, weightsOf }) =>
        Array.from(weightsOf(index), (weight, i) => ({ joint: jointsOf(index)[i], weight })),
      );
      const pulling = all.filter(({ weight }) => weight > 0).sort((a, b) => b.weight - a.weight);
      const kept = pulling.length > 0 ? pulling.slice(0, INFLUENCES) : [{ joint: all[0].joint, weight: 1 }];
      const total = kept.reduce((sum, { weight }) => sum + weight, 0);
      const influences = Array(2 * INFLUENCES).fill(0);
      kept.forEach(({ joint, weight }, i) => {
        influences[i] = this.#rig.boneOfJoint(skin, joint);
        influences[INFLUENCES + i] = weight / total;
      });
      return influences;
    };
  }
}

/**
 * Returns a function that gives a vertex's linear colour, and its places in the two textures.
 *
 * @param {Primitive} primitive
 * @param {Material} material
 */
function painting(primitive, material) {
  const factor = material.getBaseColorFactor();
  const colourOf = elementsOf(primitive.getAttribute('COLOR_0'), []);
  const [baseUvOf, emissiveUvOf] = [material.getBaseColorTextureInfo(), material.getEmissiveTextureInfo()].map(
    (/** @type {TextureInfo | null} */ info) => {
      const { set, place } = mappingOf(info);
      const uvOf = elementsOf(primitive.getAttribute(`TEXCOORD_${set}`), [0, 0]);
      return (/** @type {number} */ index) => place(uvOf(index));
    },
  );
  return (/** @type {number} */ index) => {
    const colour = colourOf(index);
    return [...factor.map((channel, i) => channel * (colour[i] ?? 1)), ...baseUvOf(index), ...emissiveUvOf(index)];
  };
}

/**
 * The vertices of its triangles, three to each, whatever its mode.
 *
 * @param {Primitive} primitive
 */
function cornersOf(primitive) {
  const vertices = primitive.getAttribute('POSITION')?.getCount() ?? 0;
  const given = vertices > 0 ? primitive.getIndices() : null;
  const order = given ? Array.from(floatsOf(given)) : Array.from({ length: vertices }, (_, index) => index);
  const stray = order.find((index) => index >= vertices);
  if (stray !== undefined) {
    throw new Error(`it is damaged: a triangle uses vertex ${stray}, but its mesh has ${vertices}`);
  }
  switch (primitive.getMode()) {
    case Primitive.Mode.TRIANGLE_STRIP:
      return order.slice(2).flatMap((_, i) => [order[i], order[i + 1 + (i % 2)], order[i + 2 - (i % 2)]]);
    case Primitive.Mode.TRIANGLE_FAN:
      return order.slice(2).flatMap((_, i) => [order[i + 1], order[i + 2], order[0]]);
    default:
      return order.slice(0, order.length - (order.length % 3));
  }
}
