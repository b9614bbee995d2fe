// Internal: fetches each part of the game that comes after the first frame. packs.js says when.
import { english } from '../ui/strings.js';

/** @import { Assets } from './download.js' */

/** @typedef {ReturnType<typeof laterDownloads>} LaterDownloads */

/**
 * @param {Assets} assets
 * @param {object} first What the first frame has. The later files are compressed against it.
 * @param {Promise<Uint8Array>} first.wasm
 * @param {Uint8Array<ArrayBuffer> | null} first.firstPack Null if it began with a custom game.
 * @param {ReturnType<typeof import('./runtime.js').instantiate>} module
 */
export function laterDownloads(assets, { wasm, firstPack }, module) {
  const { urls } = assets;
  const fetchFirstPack = once(async () => firstPack ?? assets.fetch(urls.firstPack));

  /** @returns {Promise<typeof import('./rest.js')>} */
  const importRest = () => assets.import(urls.restScript);

  /**
   * @param {URL} url
   * @param {...(Uint8Array | Promise<Uint8Array>)} earlier The files that it was compressed against.
   */
  async function fetchCompressed(url, ...earlier) {
    /** @type {Promise<typeof import('./unpack.js')>} */
    const script = assets.import(urls.unpackScript);
    const [bytes, { unpack }, ...dictionaries] = await Promise.all([assets.fetch(url), script, ...earlier]);
    try {
      return unpack(bytes, dictionaries);
    } catch (cause) {
      throw assets.damaged(url, cause);
    }
  }

  const fetchFigures = once(() => fetchCompressed(urls.figuresPack, fetchFirstPack()));

  /**
   * All the games of a launch share the module, so each part is linked once.
   *
   * @param {URL} url
   * @param {() => unknown} linkEarlier
   */
  function linker(url, linkEarlier) {
    return once(async () => {
      const [part, { linkPart }] = await Promise.all([fetchCompressed(url, wasm), module, linkEarlier()]);
      await linkPart(part).catch(assets.blameDamage(url));
    });
  }

  const addRestCode = linker(urls.restCode, () => {});
  const addExtraCode = linker(urls.extrasCode, addRestCode);
  const addGameCode = linker(urls.gamesCode, addExtraCode);
  const addLuaCode = linker(urls.luaCode, addGameCode);
  return {
    fetchFirstPack,
    addRestCode,
    fetchFigures,
    fetchEditions: () => fetchCompressed(urls.editionsPack),
    fetchWalkthroughs: () => fetchCompressed(urls.walkthroughsPack),
    importLanguage: assets.importLanguage,
    async fetchRest() {
      const rest = fetchCompressed(urls.restPack, fetchFirstPack(), fetchFigures());
      const [pack, script] = await Promise.all([rest, importRest()]);
      return { pack, script };
    },
    async fetchExtras() {
      const [pack] = await Promise.all([fetchCompressed(urls.extrasPack, fetchFirstPack()), addExtraCode()]);
      return pack;
    },
    async fetchLibrary() {
      const library = fetchCompressed(urls.libraryPack);
      const [pack, script] = await Promise.all([library, importRest(), addGameCode()]);
      return { pack, script };
    },
    async fetchLua() {
      /** @type {Promise<typeof import('../lua/interpreter.js')>} */
      const script = assets.import(urls.luaScript);
      const [{ instantiate }, module] = await Promise.all([script, assets.fetch(urls.luaInterpreter), addLuaCode()]);
      return instantiate(module).catch(assets.blameDamage(urls.luaInterpreter));
    },
    async importLinks() {
      /** @type {typeof import('../links/links.js')} */
      const script = await assets.import(urls.linksScript);
      Object.assign(english, script.english);
      return script;
    },
    /** @returns {Promise<typeof import('./game-loader.js')>} */
    importLoader: () => assets.import(urls.loaderScript),
    /** @returns {Promise<typeof import('./game-zip.js')>} */
    importZip: () => assets.import(urls.zipScript),
    /** @returns {Promise<typeof import('../gltf/renderer.js')>} */
    importGltf: () => assets.import(urls.gltfScript),
  };
}

/**
 * Keeps the result of a download. One that fails is made again.
 *
 * @template T
 * @param {() => Promise<T>} download
 */
function once(download) {
  /** @type {Promise<T> | null} */
  let result = null;
  return () =>
    (result ??= download().catch((error) => {
      result = null;
      throw error;
    }));
}
