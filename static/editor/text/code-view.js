// CodeMirror, set up for one text. It has no history of its own, as the editor's covers it.
import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap } from '@codemirror/commands';
import {
  HighlightStyle,
  StreamLanguage,
  bracketMatching,
  indentOnInput,
  syntaxHighlighting,
} from '@codemirror/language';
import { json } from '@codemirror/legacy-modes/mode/javascript';
import { lua } from '@codemirror/legacy-modes/mode/lua';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import { Annotation } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';

/** @import { CompletionSource } from '@codemirror/autocomplete' */
/** @import { Diagnostic } from '@codemirror/lint' */

/** Marks a change that was made elsewhere. */
const FROM_OUTSIDE = Annotation.define();

/** Typing with no longer a pause is undone together. */
const BURST_MS = 700;

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: '#a99cd0' },
  { tag: tags.string, color: '#b5e37f' },
  { tag: tags.propertyName, color: '#8fdcff' },
  { tag: [tags.number, tags.atom, tags.bool], color: '#ffd45e' },
  { tag: [tags.keyword, tags.standard(tags.variableName)], color: '#e0b0ff' },
]);

export class CodeView {
  #view;
  #burst = { lastMs: 0 };

  /**
   * @param {HTMLElement} parent
   * @param {object} options
   * @param {string} options.label
   * @param {boolean} options.isLua
   * @param {CompletionSource} options.complete
   * @param {(text: string, burst: object) => void} options.onType
   */
  constructor(parent, { label, isLua, complete, onType }) {
    const onUpdate = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (docChanged && !transactions.some((transaction) => transaction.annotation(FROM_OUTSIDE))) {
        const goesOn = performance.now() - this.#burst.lastMs < BURST_MS && !transactions[0].isUserEvent('input.paste');
        this.#burst = Object.assign(goesOn ? this.#burst : {}, { lastMs: performance.now() });
        onType(state.doc.toString(), this.#burst);
      }
    });
    this.#view = new EditorView({
      parent,
      extensions: [
        [lineNumbers(), lintGutter(), highlightActiveLine(), bracketMatching(), closeBrackets(), indentOnInput()],
        [
          StreamLanguage.define(isLua ? lua : { ...json, tokenTable: { property: tags.propertyName } }),
          syntaxHighlighting(COLOURS),
        ],
        autocompletion({ override: [complete] }),
        keymap.of([{ key: 'Tab', run: acceptCompletion }, ...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap]),
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        EditorView.theme({}, { dark: true }),
        onUpdate,
      ],
    });
  }

  /** @param {string} text Only what differs is replaced, so the cursor and the scroll stay. */
  show(text) {
    const old = this.#view.state.doc.toString();
    const shorter = Math.min(old.length, text.length);
    let [head, tail] = [0, 0];
    while (head < shorter && old[head] === text[head]) {
      head++;
    }
    while (head + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) {
      tail++;
    }
    if (old !== text) {
      const changes = { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) };
      this.#view.dispatch({ changes, annotations: FROM_OUTSIDE.of(true) });
    }
  }

  /** @param {Diagnostic[]} problems */
  mark(problems) {
    const within = problems.map((problem) => ({ ...problem, ...this.#within(problem) }));
    this.#view.dispatch(setDiagnostics(this.#view.state, within));
  }

  /**
   * @param {{from: number, to: number}} range
   * @param {boolean} takesFocus
   */
  select(range, takesFocus) {
    const { from, to } = this.#within(range);
    this.#view.dispatch({
      selection: { anchor: to, head: from },
      effects: EditorView.scrollIntoView(from, { y: 'center' }),
    });
    if (takesFocus) {
      this.#view.focus();
    }
  }

  get hasFocus() {
    return this.#view.hasFocus;
  }

  destroy() {
    this.#view.destroy();
  }

  /** @param {{from: number, to: number}} range */
  #within({ from, to }) {
    const { length } = this.#view.state.doc;
    return { from: Math.min(from, length), to: Math.min(to, length) };
  }
}
