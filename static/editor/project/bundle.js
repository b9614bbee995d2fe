// What is given out of a game: only the files that it uses, as they are or joined into one text.
import { pathBeside } from '../../element/game-paths.js';
import { isObject, itemsOf } from '../json/values.js';
import { MANIFEST, fileNamed } from './project.js';

/** @import { Asset, Files, Project } from './project.js' */

const LICENCE = /(^|\/)(licen[cs]e|copying|ofl)[^/]*$/i;

/** A browser tells the other formats by their bytes. */
const MEDIA_TYPES = new Map([['svg', 'image/svg+xml']]);

/** @param {string | Asset} content */
export function bytesOf(content) {
  return typeof content === 'string' ? new TextEncoder().encode(content) : content.bytes;
}

/**
 * Those that the game names, those that its `.gltf` files name, and the licences that lie beside any of them.
 *
 * @param {Project} game
 * @param {string[]} named
 * @returns {Files}
 */
export function filesInUse(game, named) {
  const used = new Set(named.flatMap((file) => [file, ...partsOfGltf(game, file).map((part) => part.file)]));
  const folderOf = (/** @type {string} */ file) => file.replace(/[^/]*$/, '');
  const folders = new Set([...used].map(folderOf));
  const isLicence = (/** @type {string} */ file) => LICENCE.test(file) && folders.has(folderOf(file));
  return new Map([...game.files].filter(([file]) => used.has(file) || isLicence(file)));
}

/**
 * The game with its rooms and scripts in place, and its other files as `data:` URLs.
 *
 * @param {Project} game
 * @param {string[]} named The files that it names.
 */
export function asOneText(game, named) {
  const files = new Set(named.filter((file) => file !== MANIFEST && game.files.has(file)));

  /**
   * @param {unknown} value
   * @param {boolean} isLanguage A language file cannot be written in place.
   * @returns {unknown}
   */
  function inline(value, isLanguage) {
    if (Array.isArray(value)) {
      return value.map((item) => inline(item, isLanguage));
    } else if (isObject(value)) {
      const fields = Object.entries(value).filter(([name]) => name !== '$schema');
      return Object.fromEntries(fields.map(([name, each]) => [name, inline(each, isLanguage || name === 'languages')]));
    } else if (typeof value !== 'string' || !files.has(fileNamed(value))) {
      return value;
    }
    const file = fileNamed(value);
    if (/\.lua$/i.test(file)) {
      return game.text(file).split('\n');
    }
    const tree = isLanguage ? null : game.tree(file);
    if (!tree) {
      return dataUrlOf(game, file);
    }
    // While it is being written out, a file is not looked for in itself.
    files.delete(file);
    const inPlace = inline(tree.value, false);
    files.add(file);
    return inPlace;
  }

  return JSON.stringify(inline(game.manifest, false));
}

/**
 * @param {Project} game
 * @param {string} file
 * @returns {string}
 */
function dataUrlOf(game, file) {
  const parts = partsOfGltf(game, file);
  parts.forEach((part) => (part.owner.uri = dataUrlOf(game, part.file)));
  const bytes = bytesOf(parts.length > 0 ? JSON.stringify(parts[0].gltf) : (game.files.get(file) ?? ''));
  const type = MEDIA_TYPES.get(file.toLowerCase().split('.').at(-1) ?? '') ?? 'application/octet-stream';
  return `data:${type};base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))}`;
}

/**
 * The buffers and pictures that a `.gltf` keeps in other files. One that is damaged has none, and is reported in play.
 *
 * @param {Project} game
 * @param {string} file
 */
function partsOfGltf(game, file) {
  if (!/\.gltf$/i.test(file)) {
    return [];
  }
  try {
    const gltf = JSON.parse(new TextDecoder().decode(bytesOf(game.files.get(file) ?? '')));
    return [...itemsOf(gltf.buffers), ...itemsOf(gltf.images)]
      .filter((owner) => typeof owner.uri === 'string')
      .map((owner) => ({ gltf, owner, file: pathBeside(file, owner.uri) }))
      .filter((part) => game.files.has(part.file) && !/\.gltf$/i.test(part.file));
  } catch {
    return [];
  }
}
