// Internal: what is drawn for a file that cannot be.
import { Document } from '@gltf-transform/core';
import { Figure } from './figure.js';
import { buildModel } from './model.js';

// An octahedron on its point: no built-in figure could be taken for it.
const CORNERS = [0, 3, 0, 0, 0, 0, 1, 1.5, 0, 0, 1.5, -1, -1, 1.5, 0, 0, 1.5, 1];
const TRIANGLES = [0, 2, 3, 0, 3, 4, 0, 4, 5, 0, 5, 2, 1, 3, 2, 1, 4, 3, 1, 5, 4, 1, 2, 5];

export function newStandIn() {
  const document = new Document();
  const primitive = document
    .createPrimitive()
    .setAttribute('POSITION', document.createAccessor().setType('VEC3').setArray(new Float32Array(CORNERS)))
    .setIndices(document.createAccessor().setArray(new Uint8Array(TRIANGLES)))
    .setMaterial(document.createMaterial().setBaseColorFactor([1, 0.02, 0.8, 1]));
  document.createScene().addChild(document.createNode().setMesh(document.createMesh().addPrimitive(primitive)));
  return new Figure(buildModel(document, []), {});
}
