import assert from 'node:assert/strict';
import { test } from 'node:test';
import gameSchema from '../../game.schema.json' with { type: 'json' };
import levelSchema from '../../level.schema.json' with { type: 'json' };
import { exampleText } from '../testing/fixtures.js';
import { asOneText, filesInUse } from './bundle.js';
import { addRoom, connectRooms, removeRoom, renameModel, renameRoom, shareModel } from './game-edits.js';
import { addFile, addLanguage } from './game-files.js';
import { Project, newAsset } from './project.js';

const assetOf = (text) => newAsset(new TextEncoder().encode(text));

function twoRooms() {
  const { project } = addRoom(Project.ofText(exampleText('sandbox')), exampleText('new'), 'Attic');
  return connectRooms(project, project.rooms[0], 'attic');
}

test('the two schemas can share one table of definitions', () => {
  assert.deepEqual(
    Object.keys(gameSchema.definitions).filter((name) => name in levelSchema.definitions),
    [],
  );
});

test('a level becomes a game with its text as it was', () => {
  const { project } = addRoom(Project.ofText(exampleText('sandbox')), exampleText('new'), 'Attic');
  assert.deepEqual(project.manifest.rooms, { 'try-the-rules': 'rooms/try-the-rules.json', attic: 'rooms/attic.json' });
  assert.equal(project.text('rooms/try-the-rules.json'), exampleText('sandbox'));
});

test('doors and saves follow a room that is renamed, and doors go with one that is deleted', () => {
  const renamed = renameRoom(renameRoom(twoRooms(), 'attic', 'loft'), 'loft', 'roof');
  assert.equal(renamed.valueAt(renamed.rooms[0]).exits[0].to, 'roof');
  assert.deepEqual(renamed.manifest.renamed, { attic: 'roof', loft: 'roof' });

  const removed = removeRoom(renamed, renamed.rooms[1]);
  assert.deepEqual([...removed.files.keys()], ['game.json', 'rooms/try-the-rules.json']);
  assert.deepEqual(removed.valueAt(removed.rooms[0]).exits, []);
  assert.deepEqual(removed.manifest.renamed ?? {}, {});
});

test('a shared model is renamed wherever it is a model, and nowhere else', () => {
  const shared = shareModel(twoRooms(), twoRooms().rooms[0], 'target');
  const game = renameModel(shared, { file: 'game.json', path: ['models', 'target'] }, shared.rooms, 'mark');
  assert.deepEqual(Object.keys(game.shared('models')), ['mark']);
  const { id, model } = game.valueAt(game.rooms[0]).entities[0];
  assert.deepEqual([id, model], ['target', 'mark']);
});

test('a game is given out with the files that it uses, or as one text', () => {
  const files = {
    'My Moth.gltf': assetOf('{"buffers": [{"uri": "moth.bin"}]}'),
    'moth.bin': assetOf('abc'),
    'hop.lua': 'x = 1\ny = 2',
  };
  const added = Object.entries(files).reduce((project, file) => addFile(project, ...file).project, twoRooms());
  const game = addLanguage(added, 'fr').withFile('art/LICENSE.txt', assetOf('')).withFile('diary.txt', assetOf(''));
  const named = [
    'game.json',
    ...game.rooms.map(({ file }) => file),
    'art/My Moth.gltf',
    'scripts/hop.lua',
    'text/fr.json',
  ];

  assert.deepEqual([...filesInUse(game, named).keys()].sort(), [...named, 'art/moth.bin', 'art/LICENSE.txt'].sort());
  const { rooms, lua, looks, languages } = JSON.parse(asOneText(game, named));
  const decoded = (url) => JSON.parse(atob(url.split(',')[1]));
  assert.deepEqual([rooms.attic.name, lua.hop, decoded(languages.fr)], ['Attic', ['x = 1', 'y = 2'], { text: {} }]);
  assert.equal(decoded(looks.my_moth.gltf).buffers[0].uri, `data:application/octet-stream;base64,${btoa('abc')}`);
});
