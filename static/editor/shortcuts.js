// The keys that work anywhere on the page, and the clipboard.
import { saveProject } from './files/save.js';
import { copySelected, deleteSelected, duplicateSelected, paste, selectAll } from './room/commands.js';

/** @import { App } from './app.js' */

/**
 * The Latin letter of a key. On a layout with other letters, it is the one that the key has on an English keyboard.
 *
 * @param {KeyboardEvent} event
 */
export function letterOf({ key, code }) {
  const letter = /^[ -~]$/.test(key) ? key : (/^Key(.)$/.exec(code)?.[1] ?? '');
  return letter.toLowerCase();
}

/** @param {App} app */
export function listenForShortcuts(app) {
  const { editor, layout, playtest, toolbox } = app;

  /** @param {Event} event Whether it is about the room, and not a field, the game or a dialog. */
  const isForRoom = (event) => !isTyping(event) && !playtest.isOn.value && layout.isRoomInFront && !hasSelectedText();

  /** @param {KeyboardEvent} event */
  function commandFor(event) {
    const letter = letterOf(event);
    if (letter === 's') {
      return () => saveProject(app);
    } else if (layout.dialog.value !== null || (isTyping(event) && !editsProject(event))) {
      return null;
    } else if (letter === 'z' || letter === 'y') {
      return () => (letter === 'z' && !event.shiftKey ? editor.undo() : editor.redo());
    } else if (event.key === 'Enter') {
      return () => playtest.start();
    } else if (letter === 'a' && isForRoom(event)) {
      return () => selectAll(editor);
    }
    return letter === 'd' && isForRoom(event) ? () => duplicateSelected(editor) : null;
  }

  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const command = (event.ctrlKey || event.metaKey) && !event.altKey && commandFor(event);
    if (command) {
      event.preventDefault();
      event.stopPropagation();
      command();
    }
  };
  document.addEventListener('keydown', onKey, { capture: true });

  for (const type of /** @type {const} */ (['copy', 'cut'])) {
    document.addEventListener(type, (event) => {
      const text = isForRoom(event) && copySelected(editor);
      if (text) {
        event.preventDefault();
        event.clipboardData?.setData('text/plain', text);
        layout.copied.value = text;
        if (type === 'cut') {
          deleteSelected(editor);
        }
      }
    });
  }

  document.addEventListener('paste', (event) => {
    if (isForRoom(event)) {
      event.preventDefault();
      paste(editor, event.clipboardData?.getData('text/plain') ?? '', toolbox.spot.value?.point ?? null);
    }
  });
}

/** @param {Event} event */
function isTyping({ target }) {
  return target instanceof Element && target.matches(':read-write, [contenteditable] *');
}

/** @param {Event} event A field that holds its own text, as a search does, keeps the browser's Undo. */
function editsProject({ target }) {
  return target instanceof Element && !target.matches('[type=search], .cm-textfield');
}

function hasSelectedText() {
  return String(getSelection()) !== '' && !document.activeElement?.matches('.surface');
}
