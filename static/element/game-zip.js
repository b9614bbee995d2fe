// Internal: reads a custom game from a zip. This and what it imports are one script, which only such a game fetches.
import { ERR_ENCRYPTED, Uint8ArrayReader, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { MOST_BYTES, MOST_MEGABYTES } from './game-errors.js';

/** @import { FileEntry } from '@zip.js/zip.js' */
/** @import { Bytes } from './game-files.js' */
/** @import { Source } from './game-source.js' */

/** Many times what a game needs. Listing a million empty files would hold up the page. */
const MOST_ENTRIES = 20_000;

const MANIFEST = /(^|\/)game\.json$/i;

/** What macOS adds to a zip, and a folder as some tools on Windows write it. */
const CLUTTER = /(^|\/)__MACOSX\/|\\$/;

/**
 * A file is inflated only when it is read, and never past the size that the zip declares for it.
 *
 * @param {Bytes} zip
 * @returns {Promise<Source>}
 */
export async function sourceOfZip(zip) {
  const files = inFolderOfGame(await listFiles(zip));
  const size = [...files.values()].reduce((sum, file) => sum + file.uncompressedSize, 0);
  if (size > MOST_BYTES) {
    const [largest] = [...files].reduce((a, b) => (b[1].uncompressedSize > a[1].uncompressedSize ? b : a));
    throw new Error(`the game is larger than the limit of ${MOST_MEGABYTES} MB. Its largest file is "${largest}"`);
  }
  return { paths: [...files.keys()], read: (path) => inflate(files.get(path.normalize())) };
}

/** @param {Bytes} zip */
async function listFiles(zip) {
  const entries = [];
  let count = 0;
  const options = /** @type {const} */ ({ useWebWorkers: false, checkCrc32: true, filenameValidation: 'tolerant' });
  try {
    for await (const entry of new ZipReader(new Uint8ArrayReader(zip), options).getEntriesGenerator()) {
      if (++count > MOST_ENTRIES) {
        break;
      } else if (!entry.directory && !CLUTTER.test(entry.filename)) {
        entries.push(entry);
      }
    }
  } catch (cause) {
    throw new Error('the zip is damaged or cut short', { cause });
  }
  if (count > MOST_ENTRIES) {
    throw new Error(`the zip has more files than the limit of ${MOST_ENTRIES}`);
  }
  return byPath(entries);
}

/**
 * Some tools write backslashes or `./`, and macOS spells an accent as a character of its own.
 *
 * @param {FileEntry[]} entries
 */
function byPath(entries) {
  /** @type {Map<string, FileEntry>} */
  const files = new Map();
  for (const entry of entries) {
    const names = entry.filename.normalize().split(/[/\\]/);
    const path = names.filter((name) => name !== '' && name !== '.').join('/');
    if (files.has(path)) {
      throw new Error(`the zip has two files called "${path}"`);
    }
    files.set(path, entry);
  }
  return files;
}

/**
 * The files in the folder of the topmost game.json, by their paths from there.
 *
 * @param {Map<string, FileEntry>} files
 */
function inFolderOfGame(files) {
  const depthOf = (/** @type {string} */ path) => path.split('/').length;
  const [first, second] = [...files.keys()]
    .filter((path) => MANIFEST.test(path))
    .sort((a, b) => depthOf(a) - depthOf(b));
  if (!first) {
    throw new Error('the zip has no game.json');
  } else if (second && depthOf(second) === depthOf(first)) {
    throw new Error(`the zip has more than one game: "${first}" and "${second}"`);
  }
  const folder = first.replace(MANIFEST, '$1');
  const inside = [...files].filter(([path]) => path.startsWith(folder));
  return new Map(inside.map(([path, file]) => [path.slice(folder.length), file]));
}

/** @param {FileEntry | undefined} file */
async function inflate(file) {
  if (!file) {
    throw new Error('there is no such file in the zip');
  }
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch (cause) {
    const isEncrypted = /** @type {Error} */ (cause).message === ERR_ENCRYPTED;
    throw new Error(isEncrypted ? 'the zip has a password' : 'it is damaged in the zip', { cause });
  }
}
