import assert from 'node:assert/strict';
import { test } from 'node:test';
import { mat4 } from 'gl-matrix';
import { GameFiles } from '../element/game-files.js';
import { ClipMatcher } from './clip-matcher.js';
import { Figure } from './figure.js';
import { loadFigures } from './load-figures.js';
import { positionOf } from './model.js';
import { SampleFile, rounded } from './sample-file.js';

const IDLE = { animation: 'idle', state: '', progress: 0, blow: 0, loops: true, seconds: 0, stateSeconds: 0 };

function matches(names, animations, given = {}) {
  const clips = names.map((name) => ({ name }));
  return animations.map((animation) => new ClipMatcher(clips, given).find(animation)?.name);
}

/** Where each vertex is, on a body that stands at the origin. */
function show(figure, { size = [1, 1, 1], fit = 'body', previous = IDLE, fade = 1, ...activity } = {}) {
  const { model } = figure;
  const posed = new Float32Array(model.skeleton.floats);
  figure.write({ stand: mat4.create(), size, fit, activity: { ...IDLE, ...activity }, previous, fade }, posed, 0);
  return model.inHead.map((_, index) => rounded(positionOf(model, index, posed)));
}

/** A triangle that is 100 high and 20 wide, with its top leaning toward +z, and far from the file's origin. */
function tallFile() {
  const file = new SampleFile();
  file.add('nodes', { mesh: file.mesh([490, 7, 0, 510, 7, 0, 500, 107, 10]) });
  return file;
}

test('clips are found by the names that tools and artists give them', () => {
  const wanted = ['idle', 'run', 'attack', 'flinch', 'death'];
  for (const names of [
    ['Armature|Idle', 'Armature|Run', 'Armature|Attack', 'Armature|Hurt', 'Armature|Die'],
    ['idle', 'walk', 'punch', 'damage', 'death'].map((name) => `animation.golem.${name}`),
    ['IdleAction', 'Running_A', '1H_Melee_Attack_Chop', 'Hit_A', 'Death_A'],
  ]) {
    assert.deepEqual(matches(['Jump_Idle', 'Walking_Backwards', 'Block_Hit', ...names], wanted), names);
  }
});

test("a lone clip is the idle, a series takes the next best, and the maker's choice comes first", () => {
  assert.deepEqual(matches(['Take 001'], ['idle', 'run']), ['Take 001', undefined]);
  assert.deepEqual(matches(['Slash', 'Kick'], ['attack', 'attack_2']), ['Slash', 'Kick']);
  assert.deepEqual(matches(['Run', 'Rig|Sneak'], ['run'], { run: 'sneak' }), ['Rig|Sneak']);
});

test("a figure is as tall as its body and stands on its feet, whatever the file's units and origin", async () => {
  const model = await tallFile().read();
  const size = [0.6, 2, 0.6];
  assert.deepEqual(show(new Figure(model, {}), { size }), [
    [-0.2, 0, -0.1],
    [0.2, 0, -0.1],
    [0, 2, 0.1],
  ]);
  assert.deepEqual(show(new Figure(model, { scale: 1.5, turn: 90 }), { size })[2], [0.15, 3, 0]);
  assert.deepEqual(show(new Figure(model, {}), { size: [4, 2, 6], fit: 'box' })[0], [-2, 0, -3]);
});

test('a long, low figure is held to the width and height of its body together', async () => {
  const file = new SampleFile();
  file.add('nodes', { mesh: file.mesh([0, 0, -50, 0, 0, 50, 0, 1, 0]) });
  assert.deepEqual(show(new Figure(await file.read(), {}))[1], [0, 0, 1]);
});

test("Blockbench's figures, which face north, are turned round", async () => {
  const file = tallFile();
  file.json.asset.generator = 'Blockbench 4.12.4 glTF exporter';
  assert.deepEqual(show(new Figure(await file.read(), {}))[2], [0, 1, -0.05]);
});

test("a loop keeps the artist's pace, a blow falls on the clip's fastest moment, and clips blend", async () => {
  const file = tallFile();
  file.clip('idle', { times: [0, 4], values: [0, 0, 0, 0, 100, 0] });
  file.clip('attack', { times: [0, 17, 18, 24], values: [0, 0, 0, 0, 0, 0, 0, 300, 0, 0, 300, 0] });
  const figure = new Figure(await file.read(), {});
  const attack = { animation: 'attack', loops: false, blow: 0.2 };
  assert.equal(show(figure, { seconds: 5 })[0][1], 0.25);
  assert.equal(show(figure, { ...attack, progress: 0.18 })[0][1], 0);
  assert.equal(show(figure, { ...attack, progress: 0.2 })[0][1], 3);
  assert.equal(show(figure, { ...attack, progress: 0.2, fade: 0.5 })[0][1], 1.5);
});

test('a clip that walks off runs on the spot', async () => {
  const file = tallFile();
  file.clip('walk', { values: [0, 0, 0, 0, 0, 400] });
  const figure = new Figure(await file.read(), {});
  assert.deepEqual(show(figure, { animation: 'run', seconds: 0.5 }), show(figure));
});

test('a figure with no clips still lunges and falls', async () => {
  const figure = new Figure(await tallFile().read(), {});
  assert.ok(show(figure, { animation: 'attack', loops: false, progress: 0.5 })[2][2] > 0.4);
  assert.ok(show(figure, { animation: 'death', loops: false, progress: 1 })[2][1] < 0.2);
});

test('a bad file is reported by its name and left out, and the others are loaded', async () => {
  const good = tallFile();
  good.clip('Walk', { values: [0, 0, 0, 1, 1, 1] });
  const contents = { 'art/good.gltf': good.gltf('my%20data.bin'), 'art/my data.bin': new Uint8Array(good.binary) };
  contents['art/cut.glb'] = good.glb().slice(0, 50);
  const errors = [];
  const read = async (path) => contents[path] ?? Promise.reject(new Error('there is no such file'));
  const looks = [
    { name: 'lost', gltf: 'art/lost.glb' },
    { name: 'cut', gltf: 'art/cut.glb' },
    { name: 'good', gltf: 'art/good.gltf' },
    { name: 'misspelt', gltf: 'art/good.gltf', clips: { run: 'Wlak' } },
  ];
  const files = new GameFiles(read, (message) => errors.push(message));
  const { figures } = await loadFigures(looks, files, new AbortController().signal);

  assert.deepEqual([...figures.keys()], ['good', 'misspelt']);
  assert.equal(figures.get('good').model, figures.get('misspelt').model);
  assert.deepEqual(errors, [
    'art/lost.glb: error: there is no such file',
    `art/cut.glb: error: it is cut short: it has 50 of its ${good.glb().length} bytes`,
    'art/good.gltf: error: it has no clip "Wlak". It has: Walk',
  ]);
});
