// What the keys and the buttons do to the selection.
import { copyThings, pasteThings } from './clipboard.js';
import { deleteThings } from './placing.js';
import { moveThings, translate, turnThings } from './transform.js';
import { looseWires } from './wires.js';

/** @import { Editor } from '../editor.js' */
/** @import { Point } from './geometry.js' */

/** @param {Editor} editor */
export function selectAll(editor) {
  editor.select(editor.things.value.filter(({ box }) => box).map(({ key }) => key));
}

/** @param {Editor} editor */
export function deleteSelected(editor) {
  const things = [...editor.selected.value, ...looseWires(editor.things.value, editor.selected.value)];
  editor.editRoom((level) => {
    deleteThings(level, things);
    return { select: [] };
  });
}

/** @param {Editor} editor */
export function turnSelected(editor) {
  const things = editor.selected.value;
  editor.editRoom((level) => turnThings(level, things));
}

/**
 * @param {Editor} editor
 * @param {Point} offset
 */
export function nudgeSelected(editor, offset) {
  const things = editor.selected.value;
  editor.editRoom((level) => {
    if (offset[1] === 0) {
      moveThings(level, things, offset);
    } else {
      things.forEach((thing) => translate(level, thing, offset));
    }
  });
}

/** @param {Editor} editor */
export function copySelected(editor) {
  return copyThings(editor.level.value ?? {}, editor.selected.value);
}

/**
 * @param {Editor} editor
 * @param {string} text
 * @param {Point | null} place Null for beside where they were copied from.
 */
export function paste(editor, text, place) {
  const models = editor.models.value;
  editor.editRoom((level) => ({ select: pasteThings(level, models, text, place) }));
}

/** @param {Editor} editor */
export function duplicateSelected(editor) {
  const text = copySelected(editor);
  if (text) {
    paste(editor, text, null);
  }
}
