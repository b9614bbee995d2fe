import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { parse } from 'jsonc-parser';
import { contentOf } from './link-content.js';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const LEVEL = read('../template/rooms/gatehouse.json');
const GAME = '{"rooms": {"a": {"format": "orbfall-level"}}, /* why */ "format": "Orbfall-Game",}';

const replayOf = (fields) => JSON.stringify({ ...fields, format: 'orbfall-replay' });

test('a level or a game by itself comes as it was written', () => {
  assert.deepEqual(contentOf(`// Mine\n${LEVEL}`), { kind: 'level', text: `// Mine\n${LEVEL}` });
  assert.deepEqual(contentOf(GAME), { kind: 'game', text: GAME });
});

test("a replay's level is laid out for a person, with a line for each row of terrain", () => {
  const level = parse(LEVEL);
  const { kind, text } = contentOf(replayOf({ level }));
  assert.equal(kind, 'level');
  assert.equal(JSON.stringify(JSON.parse(text)), JSON.stringify(level));
  assert.ok(text.includes(`\n    "${level.terrain[0]}",\n`));
  assert.match(text, /\n {2}"start": \[[\d., ]+\],\n/);
});

test('a replay gives its game, or the id of a built-in room', () => {
  const game = contentOf(replayOf({ game: 'moth', gameFile: parse(GAME), level: 'a' }));
  assert.deepEqual([game.kind, JSON.parse(game.text)], ['game', parse(GAME)]);
  const adventure = parse(read('../content/game.json')).id;
  assert.deepEqual(contentOf(replayOf({ game: adventure, level: 'boneyard' })), { kind: 'room', text: 'boneyard' });
});

test('anything else gets a plain message', () => {
  const refusals = [
    ['', 'link.damaged'],
    [LEVEL.slice(0, -9), 'link.damaged'],
    ['['.repeat(100_000), 'link.damaged'],
    [replayOf({ level: 3 }), 'link.damaged'],
    ['[1]', 'link.foreign'],
    ['{"format": "orbfall-save"}', 'link.foreign'],
    [replayOf({ game: 'moth', level: 'porch' }), 'link.other_game'],
  ];
  for (const [json, key] of refusals) {
    assert.throws(() => contentOf(json), { key }, json.slice(0, 40));
  }
});
