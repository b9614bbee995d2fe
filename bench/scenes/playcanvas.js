// PlayCanvas with hardware instancing. AppBase with three systems lets the bundler drop the rest.
import {
  AppBase,
  AppOptions,
  BUFFER_DYNAMIC,
  BoxGeometry,
  CameraComponentSystem,
  Color,
  Entity,
  LightComponentSystem,
  Mesh,
  MeshInstance,
  RenderComponentSystem,
  StandardMaterial,
  Vec3,
  VertexBuffer,
  VertexFormat,
  WebglGraphicsDevice,
} from 'playcanvas';
import { BOX, EYE, FAR, FOV_DEGREES, N, NEAR, boxes, canvas, ground } from './world.js';

const device = new WebglGraphicsDevice(canvas, { antialias: false });
const app = new AppBase(canvas);
app.init(
  Object.assign(new AppOptions(), {
    graphicsDevice: device,
    componentSystems: [RenderComponentSystem, CameraComponentSystem, LightComponentSystem],
  }),
);
app.scene.clusteredLightingEnabled = false; // one directional light needs no clusters
app.scene.ambientLight.set(0.3, 0.3, 0.3);

function add(component, data) {
  const entity = new Entity();
  entity.addComponent(component, data);
  app.root.addChild(entity);
  return entity;
}
function show(mesh, properties) {
  const material = Object.assign(new StandardMaterial(), properties);
  material.update();
  const instance = new MeshInstance(mesh, material);
  add('render', { meshInstances: [instance], castShadows: false, receiveShadows: false });
  return instance;
}
const camera = add('camera', { fov: FOV_DEGREES, nearClip: NEAR, farClip: FAR, clearColor: Color.BLACK });
camera.setPosition(...EYE);
camera.lookAt(0, 0, 0);
add('light', { type: 'directional' }).setEulerAngles(35, 45, 0);

const tiles = ground(),
  floor = new Mesh(device);
floor.setPositions(tiles.positions);
floor.setNormals(tiles.normals);
floor.setColors(tiles.colors);
floor.setIndices(tiles.indices);
floor.update();
show(floor, { diffuseVertexColor: true });

const sim = boxes(),
  matrices = new Float32Array(N * 16);
const buffer = new VertexBuffer(device, VertexFormat.getDefaultInstancingFormat(device), N, {
  usage: BUFFER_DYNAMIC,
  data: matrices,
});
const box = Mesh.fromGeometry(device, new BoxGeometry({ halfExtents: new Vec3(BOX / 2, BOX / 2, BOX / 2) }));
show(box, { diffuse: new Color(1, 0.5, 0.2) }).setInstancing(buffer);
app.on('update', () => {
  sim.step();
  sim.writeMatrices(matrices);
  buffer.setData(matrices);
});
app.start();
