// The level's text, with its history.
import { find, onClick } from './dom.js';
import { Gutter } from './gutter.js';
import { History } from './history.js';

/** @import { Draft } from './history.js' */

export class Editor {
  #area = find('#text', HTMLTextAreaElement);
  gutter = new Gutter(this.#area);
  #history;
  #onChange;

  /**
   * @param {Draft} draft
   * @param {(isTyped: boolean) => void} onChange
   */
  constructor(draft, onChange) {
    this.#history = new History(draft);
    this.#onChange = onChange;
    this.#area.value = draft.text;
    this.#area.setSelectionRange(0, 0);
    this.#area.addEventListener('input', (event) => this.#typed(/** @type {InputEvent} */ (event)));
    // A browser's menu and a phone's gestures undo without a key.
    this.#area.addEventListener('beforeinput', (event) => {
      if (event.inputType.startsWith('history')) {
        event.preventDefault();
        this.#travel(event.inputType === 'historyUndo' ? 'undo' : 'redo');
      }
    });
    document.addEventListener('keydown', (event) => {
      const key = event.key.toLowerCase();
      if ((event.ctrlKey || event.metaKey) && !event.altKey && (key === 'z' || key === 'y')) {
        event.preventDefault();
        this.#travel(key === 'z' && !event.shiftKey ? 'undo' : 'redo');
      }
    });
    onClick('#undo', () => this.#travel('undo'));
    onClick('#redo', () => this.#travel('redo'));
    this.#refresh();
  }

  get draft() {
    return this.#history.present;
  }

  /**
   * Swaps in another file, as one step that can be undone.
   *
   * @param {Draft} draft
   */
  open(draft) {
    this.#history.record(draft, false);
    this.#area.value = draft.text;
    this.#area.setSelectionRange(0, 0);
    this.#area.scrollTo(0, 0);
    this.#changed(false);
  }

  /**
   * Changes the text, and scrolls to the change without taking the focus.
   *
   * @param {string} text
   */
  edit(text) {
    if (text !== this.draft.text) {
      this.#history.record({ ...this.draft, text }, false);
      this.#showPresent();
    }
  }

  /** @param {number} line Counted from 1. */
  goToLine(line) {
    const lines = this.#area.value.split('\n');
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    this.#area.focus();
    // A caret and not a selection, which the next key would replace.
    this.#placeCaret(start + Math.max(0, (lines[line - 1] ?? '').search(/\S/)));
    this.#area.scrollLeft = 0;
  }

  /** @param {InputEvent} event */
  #typed(event) {
    const area = this.#area;
    if (event.inputType === 'insertLineBreak') {
      const caret = area.selectionStart;
      const lineAbove =
        area.value
          .slice(0, caret - 1)
          .split('\n')
          .at(-1) ?? '';
      area.setRangeText(lineAbove.match(/^[ \t]*/)?.[0] ?? '', caret, caret, 'end');
    }
    const isPasted = event.inputType === 'insertFromPaste' || event.inputType === 'insertFromDrop';
    this.#history.record({ ...this.draft, text: area.value }, !isPasted);
    this.#changed(true);
  }

  /** @param {'undo' | 'redo'} way */
  #travel(way) {
    const before = this.draft;
    this.#history[way]();
    if (this.draft !== before) {
      this.#showPresent();
    }
  }

  #showPresent() {
    const { value: before, scrollTop } = this.#area;
    const { text } = this.draft;
    let same = 0;
    while (same < text.length && text[same] === before[same]) {
      same++;
    }
    this.#area.value = text;
    this.#area.scrollTop = scrollTop;
    this.#placeCaret(same);
    this.#changed(false);
  }

  /** @param {number} offset */
  #placeCaret(offset) {
    const area = this.#area;
    const { lineHeight } = this.gutter;
    const top = (area.value.slice(0, offset).split('\n').length - 1) * lineHeight;
    area.setSelectionRange(offset, offset);
    if (top < area.scrollTop || top + 2 * lineHeight > area.scrollTop + area.clientHeight) {
      area.scrollTop = top - area.clientHeight / 2;
    }
  }

  /** @param {boolean} isTyped */
  #changed(isTyped) {
    this.#refresh();
    this.#onChange(isTyped);
  }

  #refresh() {
    this.gutter.textChanged();
    find('#file-name', HTMLElement).textContent = this.draft.name;
    find('#undo', HTMLButtonElement).disabled = !this.#history.canUndo;
    find('#redo', HTMLButtonElement).disabled = !this.#history.canRedo;
  }
}
