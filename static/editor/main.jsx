// Starts the editor. docs/architecture.md says how its folders divide the work.
import { render } from 'preact';
import { loadFonts } from '../element/fonts.js';
import { requireWebAssembly } from '../element/support.js';
import { AppContext, createApp } from './app.js';
import { Engine } from './engine/engine.js';
import { listenForFiles } from './files/drops.js';
import { listenForShortcuts } from './shortcuts.js';
import { Page } from './ui/page.jsx';

loadFonts(document, {
  display: new URL(BUILD.displayFont, import.meta.url),
  text: new URL(BUILD.textFont, import.meta.url),
});

try {
  requireWebAssembly();
  const app = createApp(await Engine.load());
  await app.workspace.start();
  listenForShortcuts(app);
  listenForFiles(app);
  document.body.replaceChildren();
  render(
    <AppContext.Provider value={app}>
      <Page />
    </AppContext.Provider>,
    document.body,
  );
} catch (error) {
  const message = `${/** @type {Error} */ (error).message} Your projects are kept.`;
  document.querySelector('.loading')?.replaceChildren(message);
  throw error;
}
