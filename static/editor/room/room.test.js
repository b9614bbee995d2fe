import assert from 'node:assert/strict';
import { test } from 'node:test';
import { editorOf } from '../testing/fixtures.js';
import { deleteSelected, duplicateSelected, nudgeSelected, turnSelected } from './commands.js';
import { SHAPINGS, shapeLand } from './land.js';
import { addEntity, addHazard, moveToWave, patchOf, spanningGate } from './placing.js';
import { tipFor } from './tips.js';
import { connect } from './wires.js';

const SWITCH = { model: 'switch', at: [1.5, 2, 0.5] };
const GATE = { model: 'gate', at: [3.5, 2, 1] };

function room(fields) {
  return editorOf(JSON.stringify({ terrain: ['44444', '44444', '44444'], start: [0.5, 2, 2.5], ...fields }));
}

function shape(editor, shaping, tiles) {
  const things = editor.things.value;
  editor.editRoom((level) => ({ shift: shapeLand(level, things, tiles, (top) => SHAPINGS[shaping](top, 2)) }));
  return editor.level.value;
}

function wire(editor, from, to) {
  const [source, target] = [from, to].map((key) => editor.things.value.find((thing) => thing.key === key));
  editor.editRoom((level) => connect(level, source, target));
  return editor.things.value.filter(({ kind }) => kind === 'wire').map(({ label }) => label);
}

test('a tip names a room with no end, and then a gate with no wire', () => {
  const editor = room({ entities: [SWITCH, GATE] });
  const tip = () => tipFor(editor.level.value, editor.things.value);
  assert.match(tip().text, /Nothing finishes/);
  editor.editRoom((level) => void (level.goal = patchOf([4, 0], [4, 0], 2)));
  assert.equal(tip().thing.key, 'entities[1]');
  wire(editor, 'entities[0]', 'entities[1]');
  assert.equal(tip(), null);
});

test('what stands on a tile rises with it, and the start keeps its ground', () => {
  const editor = room({ entities: [SWITCH, { model: 'bat', at: [1.5, 5, 0.5] }] });
  assert.deepEqual(
    shape(editor, 'raise', [[1, 0]]).entities.map(({ at }) => at[1]),
    [2.5, 5],
  );
  assert.deepEqual(
    shape(editor, 'cut', [
      [0, 2],
      [1, 2],
    ]).terrain,
    ['45444', '44444', '4.444'],
  );
});

test('land to the north-west moves every place in the room, and no offset', () => {
  const script = [
    { spawn: 'coin', at: [1, 2, 1], positionOffset: [1, 0, 0] },
    { terrain: ['6'] },
    { camera: [2, 2, 2] },
  ];
  const editor = room({
    entities: [{ ...GATE, size: [1, 1, 1], path: [[2, 0, 0]] }],
    triggers: [{ area: { min: [0, 2, 0], max: [1, 3, 1] }, do: script }],
    walkthrough: [{ go: [1, 1] }],
    worlds: { west: { terrain: ['2'], add: { entities: [SWITCH] } } },
  });
  const level = shape(editor, 'land', [[-2, -1]]);
  assert.deepEqual(level.terrain, ['4......', '..44444', '..44444', '..44444']);
  assert.deepEqual(level.start, [2.5, 2, 3.5]);
  assert.deepEqual(level.entities, [{ model: 'gate', at: [5.5, 2, 2], size: [1, 1, 1], path: [[2, 0, 0]] }]);
  assert.deepEqual(level.triggers[0], {
    area: { min: [2, 2, 1], max: [3, 3, 2] },
    do: [
      { spawn: 'coin', at: [3, 2, 2], positionOffset: [1, 0, 0] },
      { terrain: ['6'], at: [2, 1] },
      { camera: [4, 2, 3] },
    ],
  });
  assert.deepEqual(level.walkthrough, [{ go: [3, 2] }]);
  assert.deepEqual(level.worlds.west, {
    terrain: ['...', '..2'],
    add: { entities: [{ ...SWITCH, at: [3.5, 2, 1.5] }] },
  });
  assert.deepEqual(editor.origin.value, [2, 1]);
});

test('a pond digs its bed, takes it along, and leaves none behind', () => {
  const editor = room({});
  editor.editRoom((level) => ({ select: [addHazard(level, { type: 'water' }, patchOf([2, 0], [2, 1], 2))] }));
  assert.deepEqual(editor.level.value.terrain, ['44244', '44244', '44444']);
  nudgeSelected(editor, [1, 0, 0]);
  assert.deepEqual(editor.level.value.terrain, ['44424', '44424', '44444']);
  assert.deepEqual(editor.level.value.hazards, [{ type: 'water', min: [3, 1, 0], max: [4, 1.7, 2] }]);
  deleteSelected(editor);
  assert.deepEqual(editor.level.value.terrain, ['44444', '44444', '44444']);
});

test('a switch is wired by its id, and an enemy by a flag that it sets', () => {
  const editor = room({
    entities: [SWITCH, GATE, { model: 'sentry', at: [2, 2, 2] }],
    exits: [{ to: 'a', ...patchOf([4, 0], [4, 0], 2) }],
  });
  wire(editor, 'entities[0]', 'entities[1]');
  wire(editor, 'entities[2]', 'entities[1]');
  assert.deepEqual(wire(editor, 'entities[0]', 'exits[0]'), [
    'Wire from switch to gate',
    'Wire from sentry to gate',
    'Wire from switch to door to a',
  ]);
  const { entities, exits } = editor.level.value;
  assert.deepEqual(entities[1].when, [entities[0].id, entities[2].onDeath[0].setFlag]);
  assert.equal(exits[0].flag, entities[0].flag);

  editor.select(['entities[2]']);
  deleteSelected(editor);
  assert.deepEqual(editor.level.value.entities[1].when, ['switch'], 'the gate no longer waits for what is gone');
});

test('copies are wired to each other, and a deletion takes what names it', () => {
  const editor = room({
    entities: [
      { ...SWITCH, id: 'lever' },
      { ...GATE, when: ['lever'] },
    ],
    walkthrough: [{ use: 'lever' }, { wait: 1 }],
  });
  editor.select(['entities[0]', 'entities[1]']);
  duplicateSelected(editor);
  assert.deepEqual(
    editor.level.value.entities.map(({ id, when }) => id ?? when),
    ['lever', ['lever'], 'lever-2', ['lever-2']],
  );
  editor.select(['entities[0]']);
  deleteSelected(editor);
  assert.deepEqual(editor.level.value.entities[0], GATE);
  assert.deepEqual(editor.level.value.walkthrough, [{ wait: 1 }]);
});

test('a gate turns by its size, and an enemy by its facing', () => {
  const editor = room({ entities: [GATE, { model: 'sentry', at: [2.5, 2, 2.5] }] });
  for (const key of ['entities[0]', 'entities[1]']) {
    editor.select([key]);
    turnSelected(editor);
  }
  assert.deepEqual(editor.level.value.entities, [
    { ...GATE, size: [2, 2.4, 0.5] },
    { model: 'sentry', at: [2.5, 2, 2.5], facing: 'south' },
  ]);
});

test('a gate spans the land by the shorter way, as far as a drop or a wall', () => {
  const editor = room({ terrain: ['44994', '44444', '44444', '44.44', '.4..4'] });
  const spanAt = (place) => spanningGate(editor.terrain.value, editor.models.value.get('gate').fields, place);
  assert.deepEqual(spanAt([2.2, 2, 1.7]), { at: [2.5, 2, 2], size: [0.5, 2.4, 2] });
  assert.deepEqual(spanAt([1.5, 2, 3.5]), { at: [1, 2, 3.5], size: [2, 2.4, 0.5] });
});

test('an enemy moves between waves, and one that it leaves empty goes', () => {
  const editor = room({ entities: [{ model: 'bat', at: [1, 2, 1] }] });
  editor.select(['entities[0]']);
  const move = (wave) => editor.editRoom((level) => ({ select: [moveToWave(level, editor.selected.value[0], wave)] }));
  [0, 1].forEach(move);
  assert.deepEqual([editor.level.value.waves.length, editor.selection.value], [1, ['waves[0].entities[0]']]);
  move(null);
  assert.deepEqual([editor.level.value.waves, editor.selected.value[0].fields.model], [[], 'bat']);
});

test('the first orb becomes the goal', () => {
  const editor = room({});
  for (const x of [1, 2]) {
    editor.editRoom(
      (level) => void addEntity(level, { model: 'orb', at: [x, 2, 1] }, editor.models.value.get('orb').fields),
    );
  }
  assert.deepEqual(editor.level.value.goal, { take: editor.level.value.entities[0].id });
});

test('a model shows what it inherits, and from whom', () => {
  const own = { extends: 'sentry', speed: 0.1, animations: { attack: { ticks: 80 }, throw: null } };
  const models = room({ models: { sentry: own, loop: { extends: 'loop2' }, loop2: { extends: 'loop' } } }).models.value;
  const { fields, sources } = models.get('sentry');
  assert.deepEqual(
    [fields.speed, fields.health, fields.animations.attack.ticks, fields.animations.attack.hits[0].from],
    [0.1, 6, 80, 28],
  );
  assert.equal(fields.animations.throw, undefined);
  assert.deepEqual([sources.kind, models.parentOf('sentry').fields.speed], ['dummy', 0.04]);
  assert.deepEqual(models.get('loop').fields, {});
});
