// Internal: a glTF file, read into what is needed to pose it and draw it.
import { Clip } from './clip.js';
import { readDocument } from './document.js';
import { GeometryBuilder, MORPH, VERTEX } from './geometry.js';
import { Materials, pixelsOf } from './materials.js';
import { findNamed } from './names.js';
import { Rig } from './rig.js';
import { BONE_FLOATS } from './skeleton.js';

/** @import { Document, Node } from '@gltf-transform/core' */
/** @import { Bytes } from './container.js' */
/** @import { ReadUri } from './document.js' */

/** @typedef {ReturnType<typeof buildModel>} Model */

/** Four for a pixel, once as a bitmap, and once with its mipmaps as a texture. */
const BYTES_A_PIXEL = 4 + (4 * 4) / 3;

/**
 * Rejects with the cause as a phrase.
 *
 * @param {Bytes} bytes
 * @param {ReadUri} readUri
 * @param {string[]} [hidden] The names of nodes to leave out, with all below them.
 */
export async function readModel(bytes, readUri, hidden = []) {
  const { document, ignoredExtensions, numbers, isFromBlockbench } = await readDocument(bytes, readUri);
  const model = buildModel(document, hidden);
  model.facesBack = isFromBlockbench;
  model.memory += numbers * Float32Array.BYTES_PER_ELEMENT;
  model.warnings.push(...ignoredExtensions.map((name) => `${name} is not supported, so it is drawn without`));
  return model;
}

/**
 * @param {Document} document
 * @param {string[]} hidden
 */
export function buildModel(document, hidden) {
  const root = document.getRoot();
  const nodeNames = root.listNodes().map((node) => node.getName());
  const hiddenNames = new Set(hidden.map((name) => nodeNames[findNamed(nodeNames, name)]));
  const rig = new Rig(document);
  const materials = new Materials();
  const builder = new GeometryBuilder(rig, materials, document.createMaterial());

  /** @type {boolean[]} For each vertex, whether its mesh is a head's. */
  const inHeadMesh = [];
  const add = (/** @type {Node} */ node) => {
    if (!hiddenNames.has(node.getName())) {
      builder.add(node);
      const isHead = isInHead(node);
      while (inHeadMesh.length < builder.vertexCount) {
        inHeadMesh.push(isHead);
      }
      node.listChildren().forEach(add);
    }
  };
  root.listScenes()[0].listChildren().forEach(add);
  const { vertices, morphs, indices, batches } = builder.finish();
  if (indices.length === 0) {
    throw new Error('it has no triangles to draw');
  }

  const skeleton = rig.skeleton();
  const clips = root.listAnimations().map((animation) => Clip.read(animation, rig, skeleton.rest));
  if (clips.some((clip) => clip.mirrors(skeleton.rest))) {
    batches.forEach(({ surface }) => (surface.isDoubleSided = true));
  }
  const headBones = rig.boneNodes.map(isInHead);
  return {
    vertices,
    morphs,
    indices,
    batches,
    skeleton,
    clips,
    nodeNames,
    images: materials.images,
    warnings: [...builder.omissions],

    /** For each vertex, whether a portrait shows it. */
    inHead: inHeadMesh.map((isHead, index) => isHead || headBones[vertices[index * VERTEX.floats + VERTEX.bones]]),

    /** Whether its front is toward -z, where glTF has +z. */
    facesBack: false,

    /** About how many bytes it takes, here and on the GPU. */
    memory: 2 * (vertices.byteLength + morphs.byteLength) + pixelsOf(materials.images) * BYTES_A_PIXEL,
  };
}

/**
 * Where a vertex is in a pose. model.vert does the same.
 *
 * @param {Model} model
 * @param {number} index
 * @param {Float32Array} posed As `Skeleton.write` writes it.
 */
export function positionOf({ vertices, morphs, skeleton }, index, posed) {
  const vertex = index * VERTEX.floats;
  let [x, y, z] = vertices.subarray(vertex + VERTEX.position, vertex + VERTEX.position + 3);
  for (let i = 0; i < vertices[vertex + VERTEX.morphCount]; i++) {
    const morph = (vertices[vertex + VERTEX.firstMorph] + i) * MORPH.floats;
    const weight = posed[skeleton.boneFloats + morphs[morph + MORPH.weight]];
    x += weight * morphs[morph + MORPH.position];
    y += weight * morphs[morph + MORPH.position + 1];
    z += weight * morphs[morph + MORPH.position + 2];
  }
  const position = [0, 0, 0];
  for (let i = 0; i < 4; i++) {
    const weight = vertices[vertex + VERTEX.weights + i];
    for (let axis = 0; axis < 3; axis++) {
      const row = vertices[vertex + VERTEX.bones + i] * BONE_FLOATS + 4 * axis;
      position[axis] += weight * (posed[row] * x + posed[row + 1] * y + posed[row + 2] * z + posed[row + 3]);
    }
  }
  return position;
}

/**
 * Whether a node, or one above it, is named as a head.
 *
 * @param {Node | null} node
 * @returns {boolean}
 */
function isInHead(node) {
  return (
    node !== null &&
    (/(^|[^a-z])head($|[^a-z])|Head($|[^a-z])|HEAD/.test(node.getName()) || isInHead(node.getParentNode()))
  );
}
