import 'fake-indexeddb/auto';
import assert from 'node:assert/strict';
import process from 'node:process';
import { test } from 'node:test';
import { parse } from 'jsonc-parser';
import { Project } from './project/project.js';
import { copySelected, deleteSelected, nudgeSelected, paste, turnSelected } from './room/commands.js';
import { add, tilesBetween } from './room/geometry.js';
import { SHAPINGS, paintLand, shapeLand } from './room/land.js';
import { addEntity, addExit, addHazard, addTrigger, extractModel, patchOf } from './room/placing.js';
import { canBeSized } from './room/things.js';
import { resize } from './room/transform.js';
import { canBePowered, canPower, connect } from './room/wires.js';
import { Database } from './storage/database.js';
import { ProjectStore } from './storage/project-store.js';
import { diceOf, editorOf, exampleText, newLocalStorage, roomTexts, textIn } from './testing/fixtures.js';

const SEEDS = Number(process.env.EDITOR_SEEDS ?? 1) * 24;
const EDITS = 30;
const COMMENT = '// A note that no edit may take.';

const tileIn = (dice, { width, depth }) => [dice.below(width + 4) - 2, dice.below(depth + 4) - 2];

function patchIn(dice, terrain) {
  const [x, z] = tileIn(dice, terrain);
  return patchOf([x, z], [x + dice.below(3), z + dice.below(3)], 2);
}

const EDIT_KINDS = [
  (editor, dice) => {
    const [things, [x, z]] = [editor.things.value, tileIn(dice, editor.terrain.value)];
    const tiles = tilesBetween([x, z], [x + dice.below(3), z + dice.below(3)]);
    const shape = dice.pick(Object.values(SHAPINGS));
    editor.editRoom((level) => ({ shift: shapeLand(level, things, tiles, (top) => shape(top, 2)) }));
  },
  (editor, dice) =>
    editor.editRoom((level) => paintLand(level, [tileIn(dice, editor.terrain.value)], dice.pick([...'psw.']))),
  (editor, dice) => {
    const model = dice.pick(['switch', 'gate', 'sentry', 'orb', 'coin', ...editor.models.value.ownNames()]);
    const at = patchIn(dice, editor.terrain.value).min;
    editor.editRoom((level) => ({ select: [addEntity(level, { model, at }, editor.models.value.get(model).fields)] }));
  },
  (editor, dice) => {
    const patch = patchIn(dice, editor.terrain.value);
    const hazard = (level) => addHazard(level, { type: dice.pick(['water', 'spikes']) }, patch);
    const addIt = dice.pick([hazard, (level) => addTrigger(level, patch), (level) => addExit(level, 'armoury')]);
    editor.editRoom((level) => ({ select: [addIt(level)] }));
  },
  (editor, dice) =>
    nudgeSelected(
      editor,
      dice.pick([
        [0.5, 0, -1],
        [0, 0.5, 0],
      ]),
    ),
  (editor) => turnSelected(editor),
  (editor) => deleteSelected(editor),
  (editor, dice) => paste(editor, copySelected(editor), dice.pick([null, [3, 2, 3]])),
  (editor) => {
    const thing = editor.selected.value.find(canBeSized);
    editor.editRoom(
      (level) => thing && resize(level, thing, { min: thing.box.min, max: add(thing.box.max, [1, 0, 0.5]) }),
    );
  },
  (editor, dice) => {
    const [source, target] = [canPower, canBePowered].map((can) => dice.pick(editor.things.value.filter(can)));
    editor.editRoom((level) => source && target && source !== target && connect(level, source, target));
  },
  (editor) => {
    const entity = editor.selected.value.find(({ kind }) => kind === 'entity');
    editor.editRoom((level) => void (entity && extractModel(level, entity, editor.models.value.names())));
  },
  (editor, dice) =>
    editor.set({ ...editor.room.value, path: ['name'] }, dice.pick(['"A" \\ <b>', 'Café 🌙', undefined])),
  (editor) => editor.change(editor.project.value.withTyped('level.json', `${textIn(editor)}// typed\n`)),
];

function newStore() {
  return new ProjectStore(new Database(), { onStored() {}, onForked: () => assert.fail('forked') });
}

test('random edits always parse, are undone byte for byte, and outlast a reload at any moment', async () => {
  globalThis.localStorage = newLocalStorage();
  let steps = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    const dice = diceOf(seed);
    const first = (seed % 2 === 0 ? dice.pick(roomTexts) : exampleText('gatehouse')).replace(
      '{\n',
      `{\n  ${COMMENT}\n`,
    );
    const editor = editorOf(first);
    const texts = [first];
    const id = `seed ${seed}`;
    let store = newStore();
    for (let edit = 0; edit < EDITS; edit++) {
      editor.select(Array.from({ length: 1 + dice.below(3) }, () => dice.pick(editor.things.value).key));
      const before = editor.project.value;
      dice.pick(EDIT_KINDS)(editor, dice);

      const [text, errors] = [textIn(editor), []];
      assert.deepEqual(parse(text, errors, { allowTrailingComma: true }), editor.level.value, id);
      assert.deepEqual(errors, [], id);
      assert.ok(text.includes(COMMENT), id);
      assert.deepEqual(
        before.tree('level.json').value,
        parse(texts.at(-1)),
        `${id}: an edit changed what it began from`,
      );
      texts.push(...(text === texts.at(-1) ? [] : [text]));

      store.add({ id, name: id, savedAt: edit, files: editor.project.value.files });
      if (dice.below(3) === 0) {
        await store.flush();
      }
      if (dice.below(6) === 0) {
        store.writeJournal();
        store = newStore();
        await store.recover();
        const { draft, take } = await store.read(id);
        take();
        assert.equal(new Project(draft.files).text('level.json'), text, id);
      }
    }
    await store.flush();
    for (const text of texts.toReversed().slice(1)) {
      editor.undo();
      assert.equal(textIn(editor), text, id);
    }
    assert.equal(editor.canUndo.value, false, id);
    texts.forEach(() => editor.redo());
    assert.equal(textIn(editor), texts.at(-1), id);
    steps += texts.length - 1;
  }
  assert.ok(steps > (SEEDS * EDITS) / 2, `only ${steps} edits changed anything`);
});

test('a drag is one step, and one that is cancelled is none', () => {
  const editor = editorOf(exampleText('new'));
  const drag = editor.beginDrag();
  ['a', 'b'].forEach((name) => drag.apply((level) => void (level.name = name)));
  editor.undo();
  assert.equal(textIn(editor), exampleText('new'));

  const cancelled = editor.beginDrag();
  cancelled.apply((level) => void (level.name = 'c'));
  cancelled.cancel();
  assert.equal(textIn(editor), exampleText('new'));
  assert.equal(editor.canUndo.value, false);
});

test('a text that is not JSON has nothing to select, and no edit of the picture touches it', () => {
  const broken = exampleText('new').replace('"theme"', 'theme');
  const editor = editorOf(broken);
  editor.editRoom((level) => void (level.name = 'a'));
  assert.deepEqual(editor.things.value, []);
  assert.equal(textIn(editor), broken);
});
