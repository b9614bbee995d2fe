// Adds art, sound, scripts and languages to a game, under the fields that use them.
import { formatFile } from '../json/format.js';
import { fieldsOf, freeName } from '../json/values.js';
import { asGame, withShared } from './game-edits.js';
import { fileNamed, slugOf } from './project.js';

/** @import { Asset, Project } from './project.js' */

const KINDS = [
  { kind: 'look', folder: 'art', names: /\.(glb|gltf)$/i },
  { kind: 'picture', folder: 'art', names: /\.(png|jpe?g|webp|gif|svg|avif|bin|woff2?|ttf|otf)$/i },
  { kind: 'sound', folder: 'sounds', names: /\.(ogg|mp3|wav)$/i },
  { kind: 'script', folder: 'scripts', names: /\.lua$/i },
];

/** @param {string} fileName */
export function canBeAdded(fileName) {
  return KINDS.some(({ names }) => names.test(fileName));
}

/**
 * A file of a name that the game has already takes that one's place. Returns what has become of it, in words.
 *
 * @param {Project} project
 * @param {string} fileName One that `canBeAdded`.
 * @param {string | Asset} content
 */
export function addFile(project, fileName, content) {
  const { kind, folder } = KINDS.find(({ names }) => names.test(fileName)) ?? KINDS[1];
  const game = asGame(project);
  const baseName = fileName.normalize();
  const known = [...game.files.keys()].find((file) => file.split('/').at(-1) === baseName);
  const file = known ?? `${folder}/${baseName}`;
  const withIt = game.withFile(file, content);
  const stem = slugOf(fileName.replace(/\.\w+$/, ''), kind).replaceAll('-', '_');
  const nameIn = (/** @type {string[]} */ ...fields) => {
    return freeName(stem, fields.map((field) => Object.keys(game.shared(field))).flat());
  };
  if (known) {
    return { project: withIt, news: `${file} has been replaced.` };
  } else if (kind === 'look') {
    const name = nameIn('looks', 'models');
    const model = { look: name, size: [1, 1.5, 1], fixed: true, solid: true };
    const withLook = withShared(withIt, 'looks', name, { gltf: file });
    return { project: withShared(withLook, 'models', name, model), news: `“${name}” is in the palette, under Yours.` };
  } else if (kind === 'sound') {
    const name = nameIn('sounds');
    return { project: withShared(withIt, 'sounds', name, file), news: `A script can now play the sound “${name}”.` };
  } else if (kind === 'script') {
    const name = nameIn('lua');
    return { project: withShared(withIt, 'lua', name, file), news: `An action can now call the script “${name}”.` };
  }
  return { project: withIt, news: `${file} can now be chosen, as the game’s poster or icon for instance.` };
}

/**
 * The game's language files, by tag.
 *
 * @param {Project} project
 */
export function languagesOf(project) {
  const listed = Object.entries(fieldsOf(project.manifest.languages));
  return listed.map(([tag, path]) => ({ tag, file: fileNamed(String(path)) })).filter(({ file }) => project.tree(file));
}

/**
 * @param {Project} project A game.
 * @param {string} tag
 */
export function addLanguage(project, tag) {
  const file = `text/${tag}.json`;
  const text = project.files.get(file) ?? formatFile({ text: {} });
  return withShared(project.withFile(file, text), 'languages', tag, file);
}
