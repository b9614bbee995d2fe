// Internal: makes another game ready to take the element. This and what it imports are one script, which only a page
// with a custom game fetches.
import { unwrap } from './answer.js';
import { CustomGame } from './custom-game.js';
import { GameFetcher } from './game-fetcher.js';
import { GameFiles } from './game-files.js';
import { cleanPath, isDataUrl } from './game-paths.js';
import { sourceAt, sourceOfText } from './game-source.js';

export { previewGame } from './game-preview.js';
export { handOver } from './hand-over.js';

/** @import { Engine } from './download.js' */
/** @import { Host } from './host.js' */
/** @import { Playable } from './playable.js' */
/** @import { Packs } from './packs.js' */
/** @import { Bridge } from './runtime.js' */

/**
 * What the Java reader asks of the page. PageFiles.java describes the same object.
 *
 * @typedef {object} PageFiles
 * @property {(path: string) => string} library
 * @property {() => object | null} lua
 * @property {(name: string) => boolean} hasScript
 * @property {() => string} paths
 * @property {(path: string) => number} size
 * @property {(path: string) => string} text
 */

/**
 * GameLoader.java implements it.
 *
 * @typedef {object} GameLoader
 * @property {() => string} read
 * @property {(text: string, file: string) => string} parse
 * @property {(host: Host) => Bridge} connect
 */

/**
 * @typedef {object} LoadOptions
 * @property {boolean} isManual
 * @property {(name: string) => boolean} hasScript Whether the page has defined a function.
 * @property {(message: string) => void} onError Hears of each bad asset, now and during play.
 * @property {(progress: number) => void} onProgress Called with the share of the files that has come.
 * @property {AbortSignal} signal
 */

/**
 * @typedef {object} Loaded
 * @property {Packs} packs
 * @property {(host: Host) => Bridge} connect
 * @property {string[]} [warnings] A custom game's. A level is checked only as it starts.
 */

/**
 * Resolves once all of a custom game is here, and rejects with its errors. It changes nothing in the page.
 *
 * @param {Playable} game
 * @param {Engine} engine
 * @param {LoadOptions} options
 * @returns {Promise<Loaded>}
 */
export async function loadGame(game, engine, options) {
  const { downloads } = engine;
  const { signal } = options;
  const [source, packs, { newGameLoader }] = await Promise.all([
    game instanceof URL ? sourceAt(game, downloads.importZip, signal) : sourceOfText(game),
    loadLibrary(engine, signal),
    engine.module,
  ]);
  const files = new GameFiles(source.read, (message) => signal.aborted || options.onError(message));
  const fetcher = new GameFetcher(source, files, options);
  const loader = newGameLoader({
    library: (path) => packs.file(path),
    lua: () => packs.lua,
    hasScript: options.hasScript,
    paths: () => source.paths.join('\n'),
    size: (path) => fetcher.size(path),
    text: (path) => fetcher.text(path),
  });
  const read = async (/** @type {string[]} */ newTexts) => {
    await Promise.all(newTexts.map((text) => packs.addLuaFor(text)));
    return loader.read();
  };
  const { manifest, named, warnings, gltfLooks } = unwrap(await fetcher.readUntilWhole(read));
  await fetcher.fetchAssets(withoutLanguages(named, manifest));
  const json = async (/** @type {string} */ path) => unwrap(loader.parse(await files.text(path), path));
  packs.customGame = new CustomGame(files, manifest, json, downloads, signal);
  await packs.customGame.loadGltf(gltfLooks);
  await packs.customGame.prepare();
  options.onProgress(1);
  return { packs, connect: (host) => loader.connect(host), warnings };
}

/**
 * A language file is fetched only when it is chosen.
 *
 * @param {string[]} paths
 * @param {{languages?: Record<string, string>}} manifest
 */
function withoutLanguages(paths, { languages }) {
  const files = Object.values(languages ?? {}).filter((path) => !isDataUrl(path));
  return paths.filter((path) => !files.map(cleanPath).includes(path));
}

/**
 * The same for the adventure, in which a level is to be played.
 *
 * @param {Playable} level
 * @param {Engine} engine
 * @param {LoadOptions} options
 * @returns {Promise<Loaded>}
 */
export async function loadAdventure(level, { module, downloads, runtime }, { isManual, signal }) {
  const packs = new runtime.Packs(await downloads.fetchFirstPack(), downloads, signal);
  await Promise.all([packs.prepareFor(String(level)), isManual && packs.complete()]);
  return { packs, connect: (await module).connect };
}

/**
 * The library is one pack, with all that the adventure's packs have but its rooms.
 *
 * @param {Engine} engine
 * @param {AbortSignal} signal
 */
async function loadLibrary({ downloads, runtime }, signal) {
  const { pack, script } = await downloads.fetchLibrary();
  const nothing = async () => null;
  const laterParts = {
    fetchRest: async () => ({ pack: null, script }),
    addRestCode: downloads.addRestCode,
    fetchFigures: nothing,
    fetchExtras: nothing,
    fetchEditions: nothing,
    fetchLua: downloads.fetchLua,
    fetchWalkthroughs: nothing,
    importLanguage: downloads.importLanguage,
  };
  const packs = new runtime.Packs(pack, laterParts, signal);
  await Promise.all([packs.complete(), packs.addWalkthroughs()]);
  return packs;
}
