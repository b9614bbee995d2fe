// Writes art/drone.glb. A modelling program would do as well: the game needs only the file.
import { fileURLToPath } from 'node:url';
import { Document, NodeIO } from '@gltf-transform/core';
import { quat } from 'gl-matrix';

/** @import { Material, Node } from '@gltf-transform/core' */
/** @typedef {[number, number, number]} Vector */
/** @typedef {[Node, 'translation' | 'rotation' | 'scale', Vector[]]} Track Its keys are evenly spaced, and a rotation is in degrees. */

const RINGS = 8;
const SEGMENTS = 14;

const file = new Document();
const buffer = file.createBuffer();
const sphere = makeSphere();

const shell = paint('Shell', [0.9, 0.93, 1]);
const glass = paint('Glass', [0.004, 0.006, 0.02]);
const orange = paint('Orange', [1, 0.25, 0.03]);
const light = paint('Light', [0.04, 0.87, 0.63]).setEmissiveFactor([0.04, 0.87, 0.63]);

const body = file.createNode('Body');
const head = file.createNode('Head');
file.createScene().addChild(body.addChild(head));
addBlob(head, shell, [0, 0.6, 0], [0.42, 0.36, 0.4]);
addBlob(head, glass, [0, 0.68, 0.17], [0.33, 0.2, 0.27]);
addBlob(head, shell, [0, 1.02, -0.08], [0.02, 0.14, 0.02]);
addBlob(head, orange, [0, 1.17, -0.08], [0.07, 0.07, 0.07]);
addBlob(head, orange, [0, 0.72, -0.36], [0.04, 0.2, 0.18]);
const flames = [-1, 1].map((side) => {
  addBlob(head, light, [side * 0.12, 0.74, 0.39], [0.05, 0.075, 0.04]);
  addBlob(body, orange, [side * 0.5, 0.48, -0.03], [0.13, 0.2, 0.15]);
  return addBlob(body, light, [side * 0.5, 0.2, -0.03], [0.07, 0.2, 0.07]);
});

// prettier-ignore
{
  addClip('Idle', 1.6, [[body, 'translation', [[0, 0, 0], [0, 0.08, 0], [0, 0, 0]]], ...burn(0.2)]);
  addClip('Run', 0.4, [[body, 'rotation', [[18, 0, -3], [18, 0, 3], [18, 0, -3]]], ...burn(0.26)]);
  addClip('Jump', 0.3, [[body, 'rotation', [[0, 0, 0], [-16, 0, 0]]], ...burn(0.4)]);
  addClip('Attack', 0.25, [[body, 'rotation', [[0, 0, 0], [0, 120, 0], [0, 240, 0], [0, 360, 0]]]]);
}

await new NodeIO().write(fileURLToPath(new URL('../art/drone.glb', import.meta.url)), file);

/**
 * @param {'SCALAR' | 'VEC3' | 'VEC4'} type
 * @param {Float32Array<ArrayBuffer> | Uint16Array<ArrayBuffer>} values
 */
function accessor(type, values) {
  return file.createAccessor().setType(type).setArray(values).setBuffer(buffer);
}

/** Of radius 1, so that its points are its normals too. */
function makeSphere() {
  const points = [];
  const indices = [];
  for (let ring = 0; ring <= RINGS; ring++) {
    const down = (Math.PI * ring) / RINGS;
    for (let segment = 0; segment < SEGMENTS; segment++) {
      const around = (2 * Math.PI * segment) / SEGMENTS;
      points.push(Math.sin(down) * Math.sin(around), Math.cos(down), Math.sin(down) * Math.cos(around));
      const here = ring * SEGMENTS + segment;
      const next = ring * SEGMENTS + ((segment + 1) % SEGMENTS);
      if (ring < RINGS) {
        indices.push(here, here + SEGMENTS, next, next, here + SEGMENTS, next + SEGMENTS);
      }
    }
  }
  return { points: accessor('VEC3', new Float32Array(points)), indices: accessor('SCALAR', new Uint16Array(indices)) };
}

/**
 * @param {string} name
 * @param {Vector} colour Linear, as glTF has it.
 */
function paint(name, colour) {
  return file.createMaterial(name).setBaseColorFactor([...colour, 1]);
}

/**
 * @param {Node} parent
 * @param {Material} material
 * @param {Vector} at
 * @param {Vector} radii
 */
function addBlob(parent, material, at, radii) {
  const primitive = file
    .createPrimitive()
    .setAttribute('POSITION', sphere.points)
    .setAttribute('NORMAL', sphere.points)
    .setIndices(sphere.indices)
    .setMaterial(material);
  const node = file.createNode().setMesh(file.createMesh().addPrimitive(primitive));
  parent.addChild(node.setTranslation(at).setScale(radii));
  return node;
}

/**
 * @param {number} length Of the thrusters' flames, at their longest.
 * @returns {Track[]}
 */
function burn(length) {
  /** @type {Vector[]} */
  const sizes = [1, 0.7, 1, 0.8, 1].map((share) => [0.07, length * share, 0.07]);
  return flames.map((flame) => [flame, 'scale', sizes]);
}

/**
 * @param {string} name
 * @param {number} seconds
 * @param {Track[]} tracks
 */
function addClip(name, seconds, tracks) {
  const clip = file.createAnimation(name);
  for (const [node, path, keys] of tracks) {
    const times = keys.map((_, index) => (seconds * index) / (keys.length - 1));
    const isTurn = path === 'rotation';
    const values = keys.flatMap((key) => (isTurn ? [...quat.fromEuler(quat.create(), ...key)] : key));
    const sampler = file
      .createAnimationSampler()
      .setInput(accessor('SCALAR', new Float32Array(times)))
      .setOutput(accessor(isTurn ? 'VEC4' : 'VEC3', new Float32Array(values)));
    const channel = file.createAnimationChannel().setTargetNode(node).setTargetPath(path).setSampler(sampler);
    clip.addSampler(sampler).addChannel(channel);
  }
}
