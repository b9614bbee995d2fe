import assert from 'node:assert/strict';
import process from 'node:process';
import { test } from 'node:test';
import { parse } from 'jsonc-parser';
import { diceOf, roomTexts } from '../testing/fixtures.js';
import { parseTree } from './parse.js';
import { rewrite } from './rewrite.js';
import { valueAt, walk, withFieldRenamed, withValueAt } from './values.js';

const SEEDS = Number(process.env.EDITOR_SEEDS ?? 1) * 2000;

function edited(text, change) {
  const tree = parseTree(text);
  return rewrite(text, tree, change(tree.value));
}

const set = (text, path, value) => edited(text, (root) => withValueAt(root, path, value));

test('it reads what the game reads, and no more', () => {
  assert.deepEqual(parseTree('\ufeff{ "a":\u00a0[.5, +1, 007, 1e2,], /* b */ "c": "\t", // d\n}').value, {
    a: [0.5, 1, 7, 100],
    c: '\t',
  });
  for (const text of ['', '{"a": 1} 2', '{"a": 1 "b": 2}', '{1: 2}', '[1,,]', '/* [1]', '[5.]', '['.repeat(100_000)]) {
    assert.equal(parseTree(text), null, text.slice(0, 20));
  }
});

test('every built-in room reads as another parser reads it, and a copy of its value changes no byte', () => {
  assert.ok(roomTexts.length > 40);
  for (const text of roomTexts) {
    assert.deepEqual(parseTree(text).value, parse(text));
    assert.equal(edited(text, structuredClone), text);
  }
});

test('a value changes where it stands', () => {
  assert.equal(set('{"at": [1.0,  /* y */ 2, 3]} // end', ['at'], [1, 5, 3]), '{"at": [1.0,  /* y */ 5, 3]} // end');
});

test('a new entry is laid out as its neighbours are, and a comment stays with its line', () => {
  assert.equal(set('{ "a": 1 }', ['b'], 2), '{ "a": 1, "b": 2 }');
  assert.equal(set('[\n\t1 // one\n]', [1], 2), '[\n\t1, // one\n\t2\n]');
  assert.equal(set('[\n  1,\n]', [1], 2), '[\n  1,\n  2,\n]');
  assert.equal(set('{\n  "entities": []\n}', ['entities', 0], { a: 1 }), '{\n  "entities": [\n    { "a": 1 }\n  ]\n}');
});

test('a removal takes its line and its comma, and no comment', () => {
  assert.equal(set('[\n  {"a": 1},\n  // two\n  {"b": 2}\n]', [1], undefined), '[\n  {"a": 1}\n  // two\n]');
  assert.equal(set('{ "a": 1, "b": 2 }', ['a'], undefined), '{ "b": 2 }');
  assert.equal(set('{ "a": 1, "b": 2 }', ['b'], undefined), '{ "a": 1 }');
  assert.equal(set('{ "a": 1, "a": 2, "b": 3 }', ['a'], undefined), '{ "b": 3 }');
});

test('an item keeps its text when it moves, or when the one before it goes as it changes', () => {
  const text = '[\n  {"id": "a", "n": 1 /* A */},\n  {"id": "b", "n": 2 /* B */}\n]';
  assert.equal(
    edited(text, ([a, b]) => [b, a]),
    '[\n  {"id": "b", "n": 2 /* B */},\n  {"id": "a", "n": 1 /* A */}\n]',
  );
  assert.equal(
    edited(text, ([, b]) => [{ ...b, n: 3 }]),
    '[\n  {"id": "b", "n": 3 /* B */}\n]',
  );
  assert.equal(
    edited('{"a": [ 1 ], "b": 2}', (root) => withFieldRenamed(root, 'a', 'c')),
    '{"c": [ 1 ], "b": 2}',
  );
});

test('whatever the layout, the text comes to say the new value, and keeps the comments of what stays', () => {
  for (let seed = 0; seed < SEEDS; seed++) {
    const dice = diceOf(seed);
    const [text, comments] = messyText(dice);
    const tree = parseTree(text);
    let value = tree.value;
    for (let count = 1 + dice.below(4); count > 0; count--) {
      value = mutated(dice, value);
    }
    const result = rewrite(text, tree, value);
    assert.deepEqual(parseTree(result)?.value, value, `seed ${seed}:\n${text}\nbecame\n${result}`);
    assert.deepEqual(
      comments.filter((comment) => !result.includes(comment)),
      [],
      `seed ${seed}`,
    );
  }
});

function randomValue(dice, depth) {
  const kind = dice.below(depth > 2 ? 2 : 4);
  const items = () => Array.from({ length: dice.below(4) }, () => randomValue(dice, depth + 1));
  if (kind < 2) {
    return dice.pick([0, 1, 2.5, true, null, 'a', '// ]', '"\n']);
  }
  return kind === 2 ? items() : Object.fromEntries(items().map((item) => [dice.pick([...'abcde']), item]));
}

/** Also returns the comments that lie directly in the outermost list. */
function messyText(dice) {
  const comments = [];
  const gap = (isOutermost) => {
    const comment = dice.pick(['/* N */', '// N\n']).replace('N', `note ${isOutermost ? comments.length : 'within'}.`);
    const chosen = dice.pick(['', '', ' ', '\n', '\n  ', '\t', comment, ` ${comment}`]);
    comments.push(...(isOutermost && chosen.includes('/') ? [comment.trim()] : []));
    return chosen;
  };
  const write = (value, isOutermost) => {
    if (typeof value !== 'object' || value === null) {
      return JSON.stringify(value);
    }
    const isList = Array.isArray(value);
    const entries = Object.entries(value).map(([key, item]) => {
      return gap(isOutermost) + (isList ? '' : `"${key}":${gap()}`) + write(item) + gap(isOutermost);
    });
    const body = entries.join(',') + (entries.length > 0 ? dice.pick(['', '', ',']) : '') + gap(isOutermost);
    return isList ? `[${body}]` : `{${body}}`;
  };
  return [
    write(
      Array.from({ length: dice.below(5) }, () => randomValue(dice, 1)),
      true,
    ),
    comments,
  ];
}

function mutated(dice, root) {
  const { value, path } = dice.pick([...walk(root)]);
  const choice = dice.below(4);
  if (Array.isArray(value) && (choice < 2 || path.length === 0)) {
    const inserted = value.toSpliced(dice.below(value.length + 1), 0, randomValue(dice, 2));
    return withValueAt(root, path, choice === 0 ? value.toReversed() : inserted);
  } else if (choice === 1 && typeof value === 'object' && value !== null) {
    return withValueAt(root, [...path, dice.pick([...'abxyz'])], randomValue(dice, 2));
  }
  return withValueAt(root, path, choice === 2 && valueAt(root, path) !== undefined ? undefined : randomValue(dice, 1));
}
