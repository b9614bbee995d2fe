// The part of the site that plays a custom game, for the CLI's `pack` and `serve` and for the editor's export. Maven
// builds the CLI's jar before there is a site, so it is added to that here. Engine.java reads what this writes.
import fs from 'node:fs';
import path from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { readMinified } from './minify.js';
import { relink } from './pages.js';
import { ROOT, readText } from './project.js';
import { hashOf } from './site.js';

/** @import { Site } from './site.js' */

const JAR = path.join(ROOT, 'game-core/target/orbfall-cli.jar');
const IN_JAR = 'orbfall/engine/';
const IN_PACKED_GAME = 'engine/';

/** By their keys in `BUILD`: the adventure's own packs, and the reader of zips. */
const NEVER_NEEDED = [
  'firstPack',
  'figuresPack',
  'restPack',
  'extrasPack',
  'editionsPack',
  'walkthroughsPack',
  'zipScript',
];

/** An asset whose key begins with one of these is packed only with a game that has the field of that name. */
const OPTIONAL_FIELDS = ['lua', 'gltf'];

/**
 * @param {Site} site
 * @param {Record<string, string>} assets The names of the element's files, by their keys in `BUILD`.
 */
export function engineFiles(site, assets) {
  /** @type {Record<string, string>} */
  const fields = { 'orbfall.js': '', LICENSE: '', 'LICENSE-fonts.txt': '' };
  for (const [key, name] of Object.entries(assets).filter(([key]) => !NEVER_NEEDED.includes(key))) {
    fields[name] = OPTIONAL_FIELDS.find((field) => key.startsWith(field)) ?? '';
  }
  return {
    ...Object.fromEntries(Object.keys(fields).map((name) => [name, site.content(name)])),
    'page.css': readMinified('static/game-page.css'),
    'page.html': pageTemplate(site, assets),
    'index.json': JSON.stringify({ ...fields, 'page.css': '' }),
  };
}

/** @param {Record<string, string | Uint8Array>} files The engine's. */
export function addEngineToCli(files) {
  const jar = unzipSync(fs.readFileSync(JAR), { filter: ({ name }) => !name.startsWith(IN_JAR) });
  for (const [name, content] of Object.entries(files)) {
    jar[IN_JAR + name] = Buffer.from(content);
  }
  // By a rename, so that a `serve` that is running keeps the jar that it has open.
  fs.writeFileSync(`${JAR}.new`, zipSync(jar));
  fs.renameSync(`${JAR}.new`, JAR);
}

/**
 * @param {Site} site
 * @param {Record<string, string>} assets
 */
function pageTemplate(site, assets) {
  const links = {
    'game-page.css': 'page.css',
    'orbfall.js': `orbfall.js?v=${hashOf(site.content('orbfall.js'))}`,
    'orbfall.wasm': assets.wasm,
    'rest-code.bin': assets.restCode,
    'extras-code.bin': assets.extrasCode,
    'games-code.bin': assets.gamesCode,
    'library.bin': assets.libraryPack,
    'runtime.js': assets.runtime,
    'unpack.js': assets.unpackScript,
    'loader.js': assets.loaderScript,
    'rest.js': assets.restScript,
  };
  const inFolder = Object.entries(links).map(([link, name]) => [link, IN_PACKED_GAME + name]);
  return relink(readText('static/game-page.html'), Object.fromEntries(inFolder));
}
