import assert from 'node:assert/strict';
import { test } from 'node:test';
import { mat4 } from 'gl-matrix';
import { VERTEX } from './geometry.js';
import { poseOf } from './measure.js';
import { positionOf, readModel } from './model.js';
import { SampleFile, TRIANGLE, png, rounded } from './sample-file.js';

const QUARTER_TURN = [0, 0, Math.SQRT1_2, Math.SQRT1_2];

/** The corners of its triangles, as they are a share of the way through its first clip. */
function cornersOf(model, share) {
  const posed = poseOf(model, share === undefined ? undefined : model.clips[0], share, mat4.create());
  return rounded([...model.indices].flatMap((index) => positionOf(model, index, posed)));
}

function attributeOf(model, vertex, name, size) {
  const start = vertex * VERTEX.floats + VERTEX[name];
  return rounded(model.vertices.subarray(start, start + size));
}

test('a .glb, a .gltf with a byte order mark, and one with its buffer beside it give the same', async () => {
  const file = SampleFile.triangle();
  const beside = async (uri) => (uri === 'a.bin' ? new Uint8Array(file.binary) : assert.fail(uri));
  for (const bytes of [file.glb(), file.gltf('a.bin'), new Uint8Array([0xef, 0xbb, 0xbf, ...file.gltf('a.bin')])]) {
    assert.deepEqual(cornersOf(await readModel(bytes, beside)), TRIANGLE);
  }
});

test("a node is scaled, turned and moved, in that order, within its parent's matrix", async () => {
  const file = SampleFile.triangle({}, { scale: [2, 1, 1], rotation: QUARTER_TURN, translation: [0, 0, 3] });
  file.add('nodes', { children: [0], matrix: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 10, 0, 0, 1] });
  assert.deepEqual(cornersOf(await file.read()), [10, 0, 3, 10, 2, 3, 9, 0, 3]);
});

test('a mirrored mesh keeps its front', async () => {
  const model = await SampleFile.triangle({}, { scale: [-1, 1, 1] }).read();
  assert.deepEqual(cornersOf(model), [0, 1, 0, -1, 0, 0, 0, 0, 0]);
});

test('only the default scene is drawn, without its hidden nodes and their children', async () => {
  const file = SampleFile.triangle();
  file.add('nodes', { mesh: 0, translation: [0, 0, 1], children: [2] });
  file.add('nodes', { name: 'Shield', children: [3] });
  file.add('nodes', { mesh: 0 });
  Object.assign(file.json, { scene: 1, scenes: [{ nodes: [0] }, { nodes: [1] }] });
  assert.equal((await file.read()).indices.length, 6);
  assert.deepEqual(cornersOf(await file.read(['shield'])), [0, 0, 1, 1, 0, 1, 0, 1, 1]);
});

test('strips and fans are wound as the specification has them', async () => {
  const orderOf = async (mode) => {
    const file = new SampleFile();
    file.add('nodes', { mesh: file.mesh([0, 0, 0, 1, 0, 0, 2, 0, 0, 3, 0, 0], { mode }) });
    return cornersOf(await file.read()).filter((_, i) => i % 3 === 0);
  };
  assert.deepEqual(await orderOf(5), [0, 1, 2, 1, 3, 2]);
  assert.deepEqual(await orderOf(6), [1, 2, 0, 2, 3, 0]);
});

test('interleaved, normalised and sparse accessors are read', async () => {
  const file = SampleFile.triangle();
  const bufferView = file.view(new Int16Array([9, 9, 0, 0, 0, 9, 9, 9, 32767, 0, 0, 9, 9, 9, 0, 0, 0, 9]), {
    byteStride: 12,
  });
  const sparse = {
    count: 1,
    indices: { bufferView: file.view(new Uint8Array([2])), componentType: 5121 },
    values: { bufferView: file.view(new Int16Array([0, 32767, 0])) },
  };
  const accessor = { type: 'VEC3', componentType: 5122, normalized: true, count: 3, bufferView, byteOffset: 4, sparse };
  file.primitive.attributes.POSITION = file.add('accessors', accessor);
  file.json.extensionsRequired = ['KHR_mesh_quantization'];
  assert.deepEqual(cornersOf(await file.read()), TRIANGLE);
});

test("a vertex's colour is multiplied by its material's", async () => {
  const file = SampleFile.triangle({ material: 0 });
  file.add('materials', { pbrMetallicRoughness: { baseColorFactor: [0.5, 1, 1, 0.25] } });
  const colours = new Uint8Array(Array(3).fill([255, 51, 0, 255]).flat());
  file.primitive.attributes.COLOR_0 = file.accessor('VEC4', colours, { normalized: true });
  assert.deepEqual(attributeOf(await file.read(), 0, 'colour', 4), [0.5, 0.2, 0, 0.25]);
});

test('a texture has its own set of coordinates, its transform and its sampler', async () => {
  const file = SampleFile.triangle();
  file.primitive.attributes.TEXCOORD_1 = file.accessor('VEC2', [0, 0, 1, 0, 0, 1]);
  const transform = { offset: [0, 1], rotation: Math.PI / 2, scale: [0.5, 0.5] };
  const use = { texCoord: 1, extensions: { KHR_texture_transform: transform } };
  file.paint({ bufferView: file.view(png(4, 2)), mimeType: 'image/png' }, use);
  file.json.textures[0].sampler = file.add('samplers', { magFilter: 9728, wrapS: 33071 });
  const model = await file.read();

  // These are the lower left quarter of the image, as in the extension's example.
  assert.deepEqual(attributeOf(model, 1, 'baseUv', 2), [0, 0.5]);
  assert.deepEqual(attributeOf(model, 2, 'baseUv', 2), [0.5, 1]);
  assert.deepEqual([model.images[0].width, model.images[0].height], [4, 2]);
  const { magFilter, wrapS, wrapT } = model.batches[0].surface.baseTexture;
  assert.deepEqual([magFilter, wrapS, wrapT], [9728, 33071, 10497]);
});

test('a skinned mesh follows its joints by their weights, and not its own node', async () => {
  const file = SampleFile.triangle({}, { skin: 0, translation: [50, 0, 0] });
  const joints = [file.add('nodes', { children: [2] }), file.add('nodes', { translation: [0, 1, 0] })];
  const matrices = [...mat4.create(), ...mat4.fromTranslation(mat4.create(), [0, -1, 0])];
  file.add('skins', { joints, inverseBindMatrices: file.accessor('MAT4', matrices) });
  Object.assign(file.primitive.attributes, {
    JOINTS_0: file.accessor('VEC4', new Uint8Array([0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0])),
    WEIGHTS_0: file.accessor('VEC4', [1, 0, 0, 0, 0.75, 0.25, 0, 0, 1, 0, 0, 0]),
  });
  file.clip('nod', { node: 2, values: [0, 1, 0, 0, 1, 4] });
  const model = await file.read();
  assert.deepEqual(cornersOf(model), TRIANGLE);
  assert.deepEqual(cornersOf(model, 1), [0, 0, 0, 1, 0, 1, 0, 1, 4]);
});

test('keys are stepped, mixed or splined between', async () => {
  const xAt = async (share, channel) => {
    const file = SampleFile.triangle();
    file.clip('move', { times: [1, 3], values: [0, 0, 0, 8, 0, 0], ...channel });
    return cornersOf(await file.read(), share)[0];
  };
  assert.equal(await xAt(0.25, {}), 2);
  assert.equal(await xAt(0.75, { interpolation: 'STEP' }), 0);
  assert.equal(await xAt(1, { interpolation: 'STEP' }), 8);

  // Half way it is the mean of the values, plus an eighth of the span times the difference of the tangents.
  const values = [99, 0, 6, 2, 8, 99].flatMap((x) => [x, 0, 0]);
  assert.equal(await xAt(0.5, { interpolation: 'CUBICSPLINE', values }), 4 + (2 * (6 - 2)) / 8);
});

test('a rotation goes the short way round, at a steady pace', async () => {
  const file = SampleFile.triangle();
  file.clip('turn', { path: 'rotation', values: [0, 0, 0, 1, ...QUARTER_TURN.map((part) => -part)] });
  assert.deepEqual(cornersOf(await file.read(), 1 / 3).slice(3, 6), [0.866, 0.5, 0]);
});

test("morph targets have the node's weights at rest, and the clip's in it", async () => {
  const file = SampleFile.triangle({}, { weights: [0.5], scale: [1, 1, 2] });
  file.primitive.targets = [{ POSITION: file.accessor('VEC3', [0, 0, 1, 0, 0, 0, 0, 0, 0]) }];
  file.json.meshes[0].weights = [0.1];
  file.clip('swell', { path: 'weights', values: [0, 1] });
  const model = await file.read();
  assert.deepEqual([cornersOf(model)[2], cornersOf(model, 1)[2]], [1, 2]);
});

test('an extension that is not supported is named, and refuses a file that needs it', async () => {
  const file = SampleFile.triangle();
  file.json.extensionsUsed = ['KHR_materials_sheen', 'KHR_materials_unlit', 'KHR_lights_punctual'];
  file.json.extensionsRequired = ['KHR_lights_punctual'];
  assert.deepEqual((await file.read()).warnings, ['KHR_materials_sheen is not supported, so it is drawn without']);

  file.json.extensionsRequired = ['KHR_draco_mesh_compression'];
  await assert.rejects(file.read(), /it needs KHR_draco_mesh_compression, which is not supported/);
});

test('65,000 triangles are read, and one more is refused before any buffer is fetched', async () => {
  const file = SampleFile.triangle();
  file.primitive.indices = file.accessor(
    'SCALAR',
    Uint8Array.from({ length: 3 * 32_500 }, (_, i) => i % 3),
  );
  file.add('nodes', { mesh: 0 });
  assert.equal((await file.read()).indices.length, 3 * 65_000);

  file.add('nodes', { mesh: file.mesh(TRIANGLE) });
  await assert.rejects(readModel(file.gltf('a.bin'), assert.fail), /it has 65001 triangles, and the limit is 65000/);
});

test('a texture of 2,048 squared is read, and a larger one is refused by its header', async () => {
  const withImage = (bytes) => readModel(SampleFile.triangle().paint({ uri: 'skin.png' }).glb(), async () => bytes);
  assert.equal((await withImage(png(2048, 2048))).images[0].width, 2048);
  await assert.rejects(withImage(png(1, 2049).slice(0, 40)), /skin.png has 2049 pixels a side, and the limit is 2048/);
  await assert.rejects(withImage(new Uint8Array(40)), /skin.png is not a PNG, JPEG or WebP file/);
});

test('a damaged file is refused with the cause', async () => {
  const glb = SampleFile.triangle().glb();
  const changed = (change) => {
    const file = SampleFile.triangle();
    change(file);
    return file.glb();
  };
  const missing = () => Promise.reject(new Error('there is no such file'));
  for (const [bytes, cause] of [
    [new Uint8Array(), /not a glTF file/],
    [png(1, 1), /not a glTF file/],
    [glb.slice(0, -5), /cut short/],
    [glb.with(4, 1), /it is glTF 1/],
    [SampleFile.triangle().gltf('a.bin'), /it names a.bin, but there is no such file/],
    [changed((file) => file.paint({ uri: 'skin.png' })), /it names skin.png, but there is no such file/],
    [changed((file) => (file.json.nodes[0].children = [0])), /nodes\[0\] is in or below a cycle/],
    [changed((file) => (file.json.accessors[0].count = 1e9)), /accessors\[0\] runs past the end/],
    [changed((file) => file.binary.writeFloatLE(NaN)), /not a finite number/],
    [changed((file) => (file.primitive.indices = file.accessor('SCALAR', new Uint8Array([0, 1, 3])))), /vertex 3/],
    [changed((file) => (file.primitive.mode = 1)), /no triangles/],
  ]) {
    await assert.rejects(readModel(bytes, missing), cause);
  }
});

test('whatever value of a file is wrong, it is read or refused in words of our own', async () => {
  const file = SampleFile.triangle({}, { name: 'a', skin: 0, weights: [0], translation: [0, 0, 0] });
  file.paint({ bufferView: file.view(png(1, 1)), mimeType: 'image/png' });
  file.json.textures[0].sampler = file.add('samplers', { wrapS: 10497 });
  file.add('skins', { joints: [0], inverseBindMatrices: file.accessor('MAT4', [...mat4.create()]) });
  file.add('scenes', { nodes: [0] });
  file.primitive.targets = [{ POSITION: 0 }];
  file.primitive.attributes.JOINTS_0 = file.accessor('VEC4', new Uint8Array(12));
  file.primitive.attributes.WEIGHTS_0 = file.accessor('VEC4', Array(12).fill(0.25));
  file.clip('idle', { values: [0, 0, 0, 1, 1, 1] });
  await file.read();

  const placesIn = (owner) =>
    Object.keys(owner).flatMap((key) => [
      [owner, key],
      ...(typeof owner[key] === 'object' ? placesIn(owner[key]) : []),
    ]);
  for (const [owner, key] of placesIn(file.json)) {
    const right = owner[key];
    for (const wrong of [undefined, null, -1, 1, 1e12, 'x', [], {}]) {
      owner[key] = wrong;
      await file.read().catch((error) => assert.match(error.message, /^its? /, `${key}: ${wrong}: ${error.stack}`));
    }
    owner[key] = right;
  }
});
