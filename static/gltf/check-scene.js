// Internal: checks a glTF file's meshes, nodes, skins and animations.
import { COMPONENTS } from './check-data.js';
import { requireWithinLimit } from './limits.js';

/** @import { AccessorOutline } from './check-data.js' */
/** @import { Entry } from './entry.js' */

/** @typedef {{triangles: number, targets: number, morphedVertices: number}} MeshOutline */

const TRIANGLES = 4;

/** @type {[RegExp, string[]][]} The types that each attribute may have. Any other attribute is not read. */
const ATTRIBUTE_TYPES = [
  [/^(POSITION|NORMAL)$/, ['VEC3']],
  [/^TEXCOORD_/, ['VEC2']],
  [/^COLOR_/, ['VEC3', 'VEC4']],
  [/^(JOINTS|WEIGHTS)_/, ['VEC4']],
];

/** @type {Record<string, string>} */
const PATH_TYPES = { translation: 'VEC3', rotation: 'VEC4', scale: 'VEC3', weights: 'SCALAR' };

/**
 * Returns the indexes of the nodes at the top of the scene that is drawn.
 *
 * @param {Entry} root
 * @param {AccessorOutline[]} accessors
 * @param {Entry[]} materials
 */
export function checkScene(root, accessors, materials) {
  const meshes = root
    .get('meshes')
    .items()
    .map((mesh) => checkMesh(mesh, accessors, materials));
  const nodes = root.get('nodes').items();
  requireWithinLimit('nodes', nodes.length);
  const skins = root.get('skins').items();
  skins.forEach((skin) => checkSkin(skin, nodes, accessors));
  const meshOfNode = nodes.map((node) => checkNode(node, meshes, skins));

  const topOfNode = checkHierarchy(nodes);
  const tops = chooseScene(root, nodes, topOfNode);
  const drawn = meshOfNode.filter((_, index) => tops.has(topOfNode[index]));
  requireWithinLimit('triangles', sum(drawn.map((mesh) => mesh?.triangles ?? 0)));
  requireWithinLimit('morph targets', sum(drawn.map((mesh) => mesh?.targets ?? 0)));
  requireWithinLimit('morphed vertices', sum(drawn.map((mesh) => mesh?.morphedVertices ?? 0)));

  const animations = root.get('animations').items();
  requireWithinLimit('clips', animations.length);
  requireWithinLimit('numbers in clips', sum(animations.map((it) => checkAnimation(it, accessors, meshOfNode))));
  return [...tops];
}

/**
 * @param {Entry} mesh
 * @param {AccessorOutline[]} accessors
 * @param {Entry[]} materials
 * @returns {MeshOutline}
 */
function checkMesh(mesh, accessors, materials) {
  const outline = { triangles: 0, targets: 0, morphedVertices: 0 };
  for (const primitive of mesh.get('primitives').items()) {
    primitive.get('material').optionalIndexInto(materials);
    const vertices = primitive.get('attributes').get('POSITION').optionalIndexInto(accessors)?.count;
    const targets = primitive.get('targets').items();
    [primitive.get('attributes'), ...targets].forEach((set) => checkAttributes(set, accessors, vertices));
    const indices = primitive.get('indices').optionalIndexInto(accessors);
    primitive.require(!indices || (indices.type === 'SCALAR' && indices.isIndex), 'has indices of the wrong type');
    const corners = (indices ? indices.count : vertices) ?? 0;
    const mode = primitive.get('mode').oneOf([0, 1, 2, 3, 4, 5, 6], TRIANGLES);
    const triangles = mode === TRIANGLES ? Math.floor(corners / 3) : mode > TRIANGLES ? corners - 2 : 0;
    // One that draws nothing still takes time to read.
    outline.triangles += Math.max(1, triangles);
    outline.targets = Math.max(outline.targets, targets.length);
    outline.morphedVertices += targets.length * Math.min(corners, vertices ?? 0);
  }
  mesh.get('weights').optionalNumbers(outline.targets);
  return outline;
}

/**
 * @param {Entry} attributes
 * @param {AccessorOutline[]} accessors
 * @param {number | undefined} vertices
 */
function checkAttributes(attributes, accessors, vertices) {
  for (const [name, attribute] of attributes.members()) {
    const { type, count, isIndex } = attribute.indexInto(accessors);
    const types = ATTRIBUTE_TYPES.find(([pattern]) => pattern.test(name))?.[1] ?? [type];
    attribute.require(types.includes(type) && (isIndex || !name.startsWith('JOINTS_')), 'is of the wrong type');
    attribute.require(count === (vertices ?? count), `has ${count} elements, for ${vertices} vertices`);
  }
}

/**
 * @param {Entry} skin
 * @param {Entry[]} nodes
 * @param {AccessorOutline[]} accessors
 */
function checkSkin(skin, nodes, accessors) {
  const joints = skin.get('joints').items();
  const distinct = new Set(joints.map((joint) => joint.indexInto(nodes)));
  skin.require(joints.length > 0 && distinct.size === joints.length, 'has no joints, or one twice');
  skin.get('skeleton').optionalIndexInto(nodes);
  const matrices = skin.get('inverseBindMatrices').optionalIndexInto(accessors);
  skin.require(
    !matrices || (matrices.type === 'MAT4' && matrices.count >= joints.length),
    'lacks a matrix for a joint',
  );
}

/**
 * Returns its mesh, if it has one.
 *
 * @param {Entry} node
 * @param {MeshOutline[]} meshes
 * @param {Entry[]} skins
 */
function checkNode(node, meshes, skins) {
  const mesh = node.get('mesh').optionalIndexInto(meshes);
  node.get('name').optional('string');
  node.get('skin').optionalIndexInto(skins);
  node.get('translation').optionalNumbers(3);
  node.get('rotation').optionalNumbers(4);
  node.get('scale').optionalNumbers(3);
  node.get('matrix').optionalNumbers(16);
  node.get('weights').optionalNumbers(mesh?.targets ?? 0);
  return mesh;
}

/**
 * Returns, for each node, the index of the one at the top of its tree.
 *
 * @param {Entry[]} nodes
 */
function checkHierarchy(nodes) {
  /** @type {Map<number, number>} */
  const parents = new Map();
  nodes.forEach((node, parent) => {
    for (const child of node.get('children').items()) {
      child.indexInto(nodes).require(!parents.has(child.value), 'has two parents');
      parents.set(child.value, parent);
    }
  });
  return nodes.map((node, index) => {
    let top = index;
    let levels = 1;
    for (let above = parents.get(top); above !== undefined; above = parents.get(top)) {
      top = above;
      node.require(++levels <= nodes.length, 'is in or below a cycle of nodes');
    }
    requireWithinLimit('levels of nodes', levels);
    return top;
  });
}

/**
 * The default scene's top nodes, or else the first's. A file with no scene shows all its nodes.
 *
 * @param {Entry} root
 * @param {Entry[]} nodes
 * @param {number[]} topOfNode
 */
function chooseScene(root, nodes, topOfNode) {
  const scenes = root.get('scenes').items();
  const scene = root.get('scene').optionalIndexInto(scenes) ?? scenes.at(0);
  const listed = scene?.get('nodes').items();
  for (const top of listed ?? []) {
    top.indexInto(nodes);
    top.require(topOfNode[top.value] === top.value, 'has a parent');
  }
  return new Set(listed?.map((top) => top.wholeNumber()) ?? topOfNode);
}

/**
 * Returns how many numbers its channels have between them.
 *
 * @param {Entry} animation
 * @param {AccessorOutline[]} accessors
 * @param {(MeshOutline | undefined)[]} meshOfNode
 */
function checkAnimation(animation, accessors, meshOfNode) {
  animation.get('name').optional('string');
  const samplers = animation
    .get('samplers')
    .items()
    .map((sampler) => {
      const input = sampler.get('input').indexInto(accessors);
      const isCubic = sampler.get('interpolation').oneOf(['STEP', 'LINEAR', 'CUBICSPLINE'], 'LINEAR') === 'CUBICSPLINE';
      sampler.require(input.type === 'SCALAR' && input.count > 0, 'has no times');
      return { values: input.count * (isCubic ? 3 : 1), output: sampler.get('output').indexInto(accessors) };
    });
  let numbers = 0;
  for (const channel of animation.get('channels').items()) {
    const { values, output } = channel.get('sampler').indexInto(samplers);
    const target = channel.get('target');
    target.require(target.isPresent, 'is missing');
    // One with no node is an extension's.
    if (target.get('node').isPresent) {
      const mesh = target.get('node').indexInto(meshOfNode);
      const path = target.get('path').oneOf(Object.keys(PATH_TYPES));
      const count = values * (path === 'weights' ? (mesh?.targets ?? 0) : 1);
      channel.require(
        output.type === PATH_TYPES[path] && output.count === count,
        'has values that do not fit its times',
      );
      numbers += count * COMPONENTS[output.type];
    }
  }
  return numbers;
}

/** @param {number[]} values */
function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}
