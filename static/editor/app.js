// The editor's parts, joined up. Every component reaches them through `useApp`.
import { effect, untracked } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { Editor } from './editor.js';
import { Checks } from './engine/checks.js';
import { Picture } from './engine/picture.js';
import { Playtest } from './play/playtest.js';
import { Toolbox } from './tools/toolbox.js';
import { Layout } from './ui/layout.js';
import { Notices } from './ui/notices.js';
import { Camera } from './viewport/camera.js';
import { Workspace } from './workspace.js';

/** @typedef {ReturnType<typeof createApp>} App */

export const AppContext = createContext(/** @type {App | null} */ (null));

export function useApp() {
  return /** @type {App} */ (useContext(AppContext));
}

/** @param {import('./engine/engine.js').Engine} engine */
export function createApp(engine) {
  const { library } = engine;
  const notices = new Notices();
  const layout = new Layout();
  const editor = new Editor(library);
  const camera = new Camera();
  const workspace = new Workspace(editor, library, notices);
  const checks = new Checks(engine, editor);
  const picture = new Picture(engine, editor, camera, notices);
  const toolbox = new Toolbox(editor, camera, picture, notices);
  const playtest = new Playtest(editor, checks, notices, (clear) => workspace.noteClear(clear));
  effect(() => {
    if (editor.openings.value > 0) {
      untracked(() => {
        playtest.stop();
        layout.reset();
        toolbox.choose('select');
      });
    }
  });
  return { library, notices, layout, editor, camera, workspace, checks, picture, toolbox, playtest };
}
