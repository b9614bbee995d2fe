// Files that a maker opens or drops: a level, a game, a replay, a link, or art and sound for the game that is open.
import { MOST_BYTES, MOST_MEGABYTES } from '../../element/game-errors.js';
import { decodeLink } from '../../links/link-format.js';
import { dataInFile } from '../../links/link-marker.js';
import { readText } from '../../text-files.js';
import { addFile, canBeAdded } from '../project/game-files.js';
import { MANIFEST, Project, newAsset } from '../project/project.js';

/** @import { App } from '../app.js' */

const TEXT = /\.(json|lua)$/i;
const REPLAY = /"format"\s*:\s*"orbfall-replay"/i;

/** Such as `.git` and `.DS_Store`, which are no part of a game. */
const HIDDEN = /(^|\/)\./;

/**
 * One that cannot be opened is named, with the cause, and changes nothing.
 *
 * @param {App} app
 * @param {File[]} files
 */
export async function openFiles(app, files) {
  for (const file of files) {
    try {
      await openFile(app, file);
    } catch (error) {
      app.notices.fail(`${file.name} was not opened: ${/** @type {Error} */ (error).message}`);
    }
  }
}

/** @param {App} app */
export function chooseFiles(app) {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  input.addEventListener('change', () => openFiles(app, [...(input.files ?? [])]));
  input.click();
}

/**
 * @param {App} app
 * @param {File} file
 */
async function openFile({ editor, workspace, notices }, file) {
  if (file.size > MOST_BYTES) {
    throw new Error(`it is larger than the limit of ${MOST_MEGABYTES} MB.`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (canBeAdded(file.name)) {
    const content = await contentOf(file.name, bytes);
    const { project, news } = addFile(requireEditable(editor.project.value), file.name, content);
    editor.change(project);
    notices.tell(news);
  } else if (new TextDecoder().decode(bytes.subarray(0, 2)) === 'PK') {
    workspace.add(await projectInZip(bytes));
  } else {
    const text = await textOf(bytes);
    const data = dataInFile(text);
    if (data !== null) {
      workspace.add(workspace.projectIn(await decodeLink(data)));
    } else {
      workspace.add(REPLAY.test(text) ? workspace.projectIn(text) : Project.ofText(text, file.name));
    }
  }
}

/** @param {Project} project */
function requireEditable(project) {
  if (project.isGame && !project.tree(MANIFEST)) {
    throw new Error(`${MANIFEST} has an error. Mend that first.`);
  }
  return project;
}

/** @param {Uint8Array<ArrayBuffer>} zip */
async function projectInZip(zip) {
  /** @type {typeof import('../../element/game-zip.js')} */
  const { sourceOfZip } = await import(new URL(BUILD.zipScript, import.meta.url).href);
  const source = await sourceOfZip(zip);
  const files = new Map();
  for (const path of source.paths.filter((each) => !HIDDEN.test(each))) {
    try {
      files.set(path.toLowerCase() === MANIFEST ? MANIFEST : path, await contentOf(path, await source.read(path)));
    } catch (cause) {
      throw new Error(`${path}: ${/** @type {Error} */ (cause).message}`, { cause });
    }
  }
  return new Project(files);
}

/**
 * @param {string} path
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
async function contentOf(path, bytes) {
  return TEXT.test(path) ? textOf(bytes) : newAsset(bytes);
}

/** @param {Uint8Array<ArrayBuffer>} bytes Lines end as the text editor has them, so that places in the text agree. */
async function textOf(bytes) {
  return (await readText(new Blob([bytes]), MOST_BYTES)).replace(/\r\n?/g, '\n');
}
