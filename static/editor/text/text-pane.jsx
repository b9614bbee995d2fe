// The project's text. It is the same document as the picture: a change to either shows in both.
import { effect, untracked } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useApp } from '../app.js';
import { entriesAlong } from '../json/parse.js';
import { CodeView } from './code-view.js';
import { completeJson, schemaOfFile } from './json-completion.js';
import { luaCompleter } from './lua-completion.js';
import { isLua, nameOf, problemsIn, readSource, sourcesOf, writeSource } from './sources.js';

/** @import { App } from '../app.js' */
/** @import { TextSource } from '../ui/layout.js' */

const completeLua = luaCompleter(BUILD.luaDefinitions);

export function TextPane() {
  const app = useApp();
  const { editor, layout } = app;
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  const sources = sourcesOf(editor.project.value);
  const usual = { file: (layout.view.value === 'room' && editor.room.value?.file) || editor.project.value.mainFile };
  const wanted = [layout.textSource.value ?? usual, usual].map(nameOf);
  const source = wanted.flatMap((name) => sources.filter((each) => nameOf(each) === name))[0] ?? sources[0];
  // A project of one file may rename it as its text is typed.
  const identity = sources.length === 1 ? '' : nameOf(source);
  const current = useRef(source);
  current.current = source;

  useLayoutEffect(() => {
    return connect(app, /** @type {HTMLDivElement} */ (holder.current), () => current.current);
  }, [identity, editor.openings.value]);

  return (
    <section class="text-pane" aria-label="Text">
      <header>
        <select
          aria-label="File"
          value={nameOf(source)}
          onChange={({ currentTarget }) => layout.showText(sources[currentTarget.selectedIndex])}
        >
          {sources.map(nameOf).map((name) => (
            <option value={name}>{name}</option>
          ))}
        </select>
        <span class="muted">Ctrl+Space completes. Ctrl+F finds.</span>
      </header>
      <div class="code-holder" ref={holder} />
    </section>
  );
}

/**
 * Returns what ends it.
 *
 * @param {App} app
 * @param {HTMLElement} holder
 * @param {() => TextSource} source
 */
function connect({ editor, layout, checks }, holder, source) {
  let isTyping = false;
  const view = new CodeView(holder, {
    label: `The text of ${nameOf(source())}`,
    isLua: isLua(source()),
    complete(context) {
      const schema = schemaOfFile(editor.project.value, source().file);
      return isLua(source()) ? completeLua(context) : schema && completeJson(context, schema, editor.names.value);
    },
    onType(text, burst) {
      isTyping = true;
      editor.change(writeSource(editor.project.value, source(), text), { group: burst });
      isTyping = false;
    },
  });
  const ends = [
    effect(() => {
      const project = editor.project.value;
      const file = project.files.has(source().file) ? source().file : project.mainFile;
      if (!isTyping && (file === source().file || project.files.size === 1)) {
        view.show(readSource(project, { ...source(), file }));
      }
    }),
    effect(() => {
      const verdict = checks.verdict.value;
      if (verdict?.project === editor.project.peek()) {
        view.mark(problemsIn(verdict.project, source(), verdict.problems));
      }
    }),
    effect(() => {
      const keys = editor.selection.value;
      const entry = keys.length === 1 && !view.hasFocus && untracked(() => entryOfSelection(editor, source()));
      if (entry) {
        view.select({ from: entry.start, to: entry.start }, false);
      }
    }),
    effect(() => {
      const { range, file } = layout.textSource.value ?? {};
      if (range && file === source().file) {
        view.select(range, true);
      }
    }),
  ];
  return () => {
    ends.forEach((end) => end());
    view.destroy();
  };
}

/**
 * @param {App['editor']} editor
 * @param {TextSource} source
 */
function entryOfSelection({ room, selected, project }, { file, script }) {
  const [thing] = selected.value;
  const tree = project.value.tree(file);
  const isShown = thing && tree && !script && room.value?.file === file;
  return isShown && entriesAlong(tree, [...(room.value?.path ?? []), ...thing.path]).at(-1);
}
