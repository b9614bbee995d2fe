// Internal: instantiates the WebAssembly module. This and what it imports are one script, fetched beside the module.
import { Staging } from '../../webgl-renderer/src/main/js/staging.js';
import { instantiateModule } from './instantiate.js';
import { loadMainModule } from './link.js';

export { GameSlot } from './game-slot.js';
export { Packs } from './packs.js';
export { laterDownloads } from './later-downloads.js';
export { readText } from '../text-files.js';

/** @import { GameLoader, PageFiles } from './game-loader.js' */
/** @import { Host } from './host.js' */

/**
 * What the page can ask of the game. Bridge.java implements it.
 *
 * @typedef {object} Bridge
 * @property {(level: string, file: string, url: string) => string} load
 * @property {(id: string) => string} loadRoom
 * @property {(mode: string) => string} loadMode
 * @property {() => boolean} hasLeftFirstRoom
 * @property {() => string} exportSave
 * @property {(save: string) => string} importSave
 * @property {(save: string) => string} offerSave
 * @property {() => void} storageChanged
 * @property {() => void} warnOfTemporaryStorage
 * @property {() => boolean} stopAfterFault
 * @property {(call: string) => string} call
 * @property {(name: string) => void} defineScript
 * @property {(replay: string) => string} playReplay
 * @property {(replay: string, title: string) => string} watchReplay
 * @property {(ticks: number, input: string, keep: (event: string) => void) => string} step
 * @property {() => string} join
 * @property {(id: string) => string} leave
 * @property {(keep: (restorer: () => string) => void) => string} snapshot
 * @property {(restorer: () => string) => string} restore
 * @property {(ticks: number) => string} rewind
 * @property {() => string} state
 * @property {() => string} stats
 * @property {() => string} exportReplay
 * @property {(json: string, settings: string) => string} openLink
 * @property {(milliseconds: number) => string} checkLink
 * @property {(carriesGame: boolean) => string} exportLink
 * @property {() => void} pause
 * @property {() => void} resume
 * @property {() => string} restart
 * @property {() => void} resize
 * @property {() => void} close
 */

/** @param {Uint8Array} wasm */
export async function instantiate(wasm) {
  const { exports, memory, linkPart } = await loadMainModule(instantiateModule, wasm);
  return {
    connect: /** @type {(host: Host) => Bridge} */ (exports.connect),
    newGameLoader: /** @type {(files: PageFiles) => GameLoader} */ (exports.newGameLoader),
    staging: new Staging(memory),
    linkPart,
  };
}
