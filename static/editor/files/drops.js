// Takes files that are dropped anywhere on the page.
import { openFiles } from './open.js';

/** @param {import('../app.js').App} app */
export function listenForFiles(app) {
  for (const type of /** @type {const} */ (['dragover', 'dragleave', 'drop'])) {
    const listener = (/** @type {DragEvent} */ event) => {
      if (event.dataTransfer?.types.includes('Files')) {
        event.preventDefault();
        // The text editor would paste a file's text in.
        event.stopPropagation();
        document.body.classList.toggle('dropping', type === 'dragover');
        if (type === 'drop') {
          openFiles(app, [...event.dataTransfer.files]);
        }
      }
    };
    document.addEventListener(type, listener, { capture: true });
  }
}
