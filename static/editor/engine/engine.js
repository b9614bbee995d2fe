// The editor's WebAssembly module, which draws and checks rooms with the game's own code.
import { gunzipSync, strFromU8 } from 'fflate';
import { Device } from '../../../webgl-renderer/src/main/js/device.js';
import { Staging } from '../../../webgl-renderer/src/main/js/staging.js';
import { fetchBytes } from '../../element/download.js';
import { hasLua } from '../../element/has-lua.js';
import { instantiateModule } from '../../element/instantiate.js';
import { Project } from '../project/project.js';
import { Library } from './library.js';

/**
 * Checker.java implements it.
 *
 * @typedef {object} Checker
 * @property {(text: string, file: string) => string} checkLevel
 * @property {() => string} checkGame
 */

/**
 * EditorView.java implements it.
 *
 * @typedef {object} View
 * @property {() => void} useLibrary
 * @property {() => string} useGame
 * @property {() => void} resetGltf
 * @property {() => void} resetGraphics
 * @property {(text: string) => boolean} show
 * @property {(placement: number, animation: string, frame: number) => void} pose
 * @property {(x: number, y: number, z: number, distance: number, heading: number, pitch: number) => void} aim
 * @property {(width: number, height: number, lens: number) => boolean} draw
 * @property {(text: string, side: number) => boolean} drawThumbnail
 */

/** As `GameFiles.MISSING`. */
const MISSING = -1;

/** @param {URL} url */
export function fetchAsset(url) {
  return fetchBytes(url, new AbortController().signal);
}

/** @param {URL} url That of texts by name, as gzipped JSON. */
export async function fetchTexts(url) {
  return /** @type {Record<string, string>} */ (JSON.parse(strFromU8(gunzipSync(await fetchAsset(url)))));
}

export class Engine {
  #exports;
  #staging;

  /** @type {object | null} */
  #lua = null;

  static async load() {
    const [wasm, files] = await Promise.all([
      fetchAsset(new URL(BUILD.editorWasm, import.meta.url)),
      fetchTexts(new URL(BUILD.editorLibrary, import.meta.url)),
    ]);
    const { exports, memory } = await instantiateModule(wasm);
    return new Engine(exports, new Staging(memory), new Library(files));
  }

  /**
   * @param {Record<string, any>} exports
   * @param {Staging} staging
   * @param {Library} library
   */
  constructor(exports, staging, library) {
    this.#staging = staging;
    this.#exports = exports;
    this.library = library;
  }

  /** @param {Project} project Whether the module can read it, without `prepareFor`. */
  isReadyFor(project) {
    return this.#lua !== null || ![...project.files.keys()].some((file) => hasLua(project.text(file)));
  }

  /** @param {Project} project Fetches the Lua interpreter, if this has a use for it. */
  async prepareFor(project) {
    if (!this.isReadyFor(project)) {
      /** @type {Promise<typeof import('../../lua/interpreter.js')>} */
      const script = import(new URL(BUILD.luaScript, import.meta.url).href);
      const wasm = fetchAsset(new URL(BUILD.luaInterpreter, import.meta.url));
      const [{ instantiate }, bytes] = await Promise.all([script, wasm]);
      this.#lua ??= await instantiate(bytes);
    }
  }

  newChecker() {
    const page = this.#newPage();
    return { page, checker: /** @type {Checker} */ (this.#exports.newChecker(page)) };
  }

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {boolean} hasGpu
   */
  newView(gl, hasGpu) {
    const device = new Device(gl, (name) => this.library.file(`shaders/${name}`));
    device.staging = this.#staging;
    const page = Object.assign(this.#newPage(), { device, hasGpu: () => hasGpu, gltf: /** @type {object} */ ({}) });
    return { page, view: /** @type {View} */ (this.#exports.newView(page)) };
  }

  /** EditorPage.java describes it. Set its `project` before a call that reads a game. */
  #newPage() {
    const page = {
      project: Project.ofText(''),
      library: (/** @type {string} */ path) => this.library.file(path),
      lua: () => this.#lua,
      hasScript: () => false,
      paths: () => [...page.project.files.keys()].join('\n'),
      text: (/** @type {string} */ path) => page.project.text(path.normalize()),
      size: (/** @type {string} */ path) => {
        const content = page.project.files.get(path.normalize());
        return (typeof content === 'string' ? content : content?.bytes)?.length ?? MISSING;
      },
    };
    return page;
  }
}
