// Internal: fetches each part of the game that comes after the first frame. packs.js says when.

/** @import { Assets } from './download.js' */

const NO_DICTIONARY = new Uint8Array();

/** @typedef {ReturnType<typeof laterDownloads>} LaterDownloads */

/**
 * @param {Assets} assets
 * @param {object} first What the first frame has. The later files are compressed against it.
 * @param {Uint8Array} first.wasm
 * @param {Uint8Array<ArrayBuffer> | null} first.firstPack Null if it began with a custom game.
 * @param {(wasm: Uint8Array<ArrayBuffer>) => Promise<void>} linkPart
 */
export function laterDownloads(assets, { wasm, firstPack }, linkPart) {
  const { urls } = assets;
  const fetchFirstPack = async () => (firstPack ??= await assets.fetch(urls.firstPack));

  /** @returns {Promise<typeof import('./rest.js')>} */
  const importRest = () => assets.import(urls.restScript);

  /**
   * @param {URL} url
   * @param {Uint8Array} dictionary
   */
  async function fetchCompressed(url, dictionary) {
    /** @type {Promise<typeof import('./unpack.js')>} */
    const script = assets.import(urls.unpackScript);
    const [bytes, { unpack }] = await Promise.all([assets.fetch(url), script]);
    try {
      return unpack(bytes, dictionary);
    } catch (cause) {
      throw assets.damaged(url, cause);
    }
  }

  /** @param {URL} url */
  const fetchPack = async (url) => fetchCompressed(url, await fetchFirstPack());

  /**
   * All the games of a launch share the module, so each part is linked once.
   *
   * @param {URL} url
   * @param {() => unknown} linkEarlier
   */
  function linker(url, linkEarlier) {
    /** @type {Promise<void> | null} */
    let linking = null;
    const link = async () => {
      const [part] = await Promise.all([fetchCompressed(url, wasm), linkEarlier()]);
      await linkPart(part).catch(assets.blameDamage(url));
    };
    return () =>
      (linking ??= link().catch((error) => {
        linking = null;
        throw error;
      }));
  }

  const addRestCode = linker(urls.restCode, () => {});
  const addExtraCode = linker(urls.extrasCode, addRestCode);
  const addGameCode = linker(urls.gamesCode, addExtraCode);
  const addLuaCode = linker(urls.luaCode, addGameCode);
  return {
    fetchFirstPack,
    addRestCode,
    fetchFigures: () => fetchPack(urls.figuresPack),
    fetchEditions: () => fetchCompressed(urls.editionsPack, NO_DICTIONARY),
    fetchWalkthroughs: () => fetchCompressed(urls.walkthroughsPack, NO_DICTIONARY),
    importLanguage: assets.importLanguage,
    async fetchRest() {
      const [pack, script] = await Promise.all([fetchPack(urls.restPack), importRest()]);
      return { pack, script };
    },
    async fetchExtras() {
      const [pack] = await Promise.all([fetchPack(urls.extrasPack), addExtraCode()]);
      return pack;
    },
    async fetchLibrary() {
      const library = fetchCompressed(urls.libraryPack, NO_DICTIONARY);
      const [pack, script] = await Promise.all([library, importRest(), addGameCode()]);
      return { pack, script };
    },
    async fetchLua() {
      /** @type {Promise<typeof import('../lua/interpreter.js')>} */
      const script = assets.import(urls.luaScript);
      const [{ instantiate }, module] = await Promise.all([script, assets.fetch(urls.luaInterpreter), addLuaCode()]);
      return instantiate(module).catch(assets.blameDamage(urls.luaInterpreter));
    },
    /** @returns {Promise<typeof import('./game-loader.js')>} */
    importLoader: () => assets.import(urls.loaderScript),
    /** @returns {Promise<typeof import('./game-zip.js')>} */
    importZip: () => assets.import(urls.zipScript),
    /** @returns {Promise<typeof import('../gltf/renderer.js')>} */
    importGltf: () => assets.import(urls.gltfScript),
  };
}
