// Babylon.js with thin instances and per-module imports.
import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import { Engine } from '@babylonjs/core/Engines/engine.js';
import { DirectionalLight } from '@babylonjs/core/Lights/directionalLight.js';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData.js';
import '@babylonjs/core/Meshes/thinInstanceMesh.js';
import { Scene } from '@babylonjs/core/scene.js';
import { BOX, EYE, FAR, FOV_DEGREES, N, NEAR, boxes, canvas, ground } from './world.js';

const engine = new Engine(canvas, false);
const scene = new Scene(engine);
scene.useRightHandedSystem = true;
scene.skipPointerMovePicking = true;
scene.clearColor.set(0, 0, 0, 1);
scene.ambientColor.set(0.2, 0.2, 0.2);
const camera = new TargetCamera('camera', new Vector3(...EYE), scene);
Object.assign(camera, { fov: (FOV_DEGREES * Math.PI) / 180, minZ: NEAR, maxZ: FAR });
camera.setTarget(Vector3.Zero());
new DirectionalLight('sun', new Vector3(-1, -2, -1), scene);

function dress(mesh, r, g, b) {
  const material = (mesh.material = new StandardMaterial(mesh.name, scene));
  material.diffuseColor.set(r, g, b);
  material.ambientColor.set(r, g, b);
  material.specularColor.set(0, 0, 0);
  material.freeze();
  mesh.freezeWorldMatrix();
  mesh.alwaysSelectAsActiveMesh = mesh.doNotSyncBoundingInfo = true;
}
const floor = new Mesh('ground', scene);
Object.assign(new VertexData(), ground()).applyToMesh(floor);
floor.sideOrientation = 1; // the shared ground is wound counter-clockwise
dress(floor, 1, 1, 1);

const sim = boxes(),
  matrices = new Float32Array(N * 16);
const box = CreateBox('box', { size: BOX }, scene);
dress(box, 1, 0.5, 0.2);
box.thinInstanceSetBuffer('matrix', matrices, 16, false);
engine.runRenderLoop(() => {
  sim.step();
  sim.writeMatrices(matrices);
  box.thinInstanceBufferUpdated('matrix');
  scene.render();
});
