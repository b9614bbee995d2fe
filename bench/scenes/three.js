// three.js the tuned way: one InstancedMesh, matrices written in place, no culling.
import {
  AmbientLight,
  BoxGeometry,
  BufferGeometry,
  DirectionalLight,
  DynamicDrawUsage,
  Float32BufferAttribute,
  InstancedMesh,
  Mesh,
  MeshLambertMaterial,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
} from 'three';
import { BOX, EYE, FAR, FOV_DEGREES, HEIGHT, N, NEAR, WIDTH, boxes, canvas, ground } from './world.js';

const scene = new Scene();
const boxGeometry = new BoxGeometry(BOX, BOX, BOX);
const boxMaterial = new MeshLambertMaterial({ color: 0xff8030 });

const renderer = new WebGLRenderer({ canvas, antialias: false });
const camera = new PerspectiveCamera(FOV_DEGREES, WIDTH / HEIGHT, NEAR, FAR);
camera.position.set(...EYE);
camera.lookAt(0, 0, 0);
const sun = new DirectionalLight(0xffffff, 2);
sun.position.set(1, 2, 1);
const tiles = ground();
const geometry = new BufferGeometry()
  .setAttribute('position', new Float32BufferAttribute(tiles.positions, 3))
  .setAttribute('normal', new Float32BufferAttribute(tiles.normals, 3))
  .setAttribute('color', new Float32BufferAttribute(tiles.colors, 4))
  .setIndex(tiles.indices);
scene.add(sun, new AmbientLight(0xffffff, 0.6), new Mesh(geometry, new MeshLambertMaterial({ vertexColors: true })));

const sim = boxes();
const mesh = new InstancedMesh(boxGeometry, boxMaterial, N);
mesh.instanceMatrix.setUsage(DynamicDrawUsage);
mesh.frustumCulled = false;
scene.add(mesh);
renderer.setAnimationLoop(() => {
  sim.step();
  sim.writeMatrices(mesh.instanceMatrix.array);
  mesh.instanceMatrix.needsUpdate = true;
  renderer.render(scene, camera);
});
