// Saves the project as a file: its one text, or else a zip.
import { zipSync } from 'fflate';
import { offerFile } from '../../text-files.js';
import { bytesOf } from '../project/bundle.js';
import { slugOf } from '../project/project.js';

/** @import { Files } from '../project/project.js' */

/** @param {import('../app.js').App} app */
export function saveProject({ editor }) {
  const project = editor.project.value;
  const stem = slugOf(project.name, project.isGame ? 'game' : 'level');
  if (project.files.size > 1) {
    offerZip(`${stem}.zip`, project.files);
  } else {
    offerFile(project.isGame ? project.mainFile : `${stem}.json`, project.text(project.mainFile));
  }
}

/**
 * @param {string} name
 * @param {Files} files
 */
export function offerZip(name, files) {
  offerFile(name, zipOf(files, 6), 'application/zip');
}

/**
 * @param {Files} files
 * @param {0 | 6} level Of compression.
 */
export function zipOf(files, level) {
  const entries = [...files].map(([path, content]) => [path, bytesOf(content)]);
  return /** @type {Uint8Array<ArrayBuffer>} */ (zipSync(Object.fromEntries(entries), { level }));
}
