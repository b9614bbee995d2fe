// Internal: downloads and instantiates the WebAssembly module.
import { fetchBytes } from './download.js';

/**
 * What the game needs from the page. Host.java describes the same object.
 *
 * @typedef {object} Host
 * @property {HTMLElement} element
 * @property {HTMLCanvasElement} canvas
 * @property {HTMLElement} overlay
 * @property {number} width
 * @property {number} height
 * @property {string} quality
 * @property {boolean} manual
 * @property {boolean} muted
 * @property {string} saveKey
 * @property {() => number} seed
 * @property {() => string} newRunId
 * @property {(save: string) => void} downloadSave
 * @property {() => void} chooseSave
 * @property {() => void} saved
 * @property {(path: string) => string} file
 * @property {(event: string) => void} publish
 * @property {() => void} frameDrawn
 * @property {(name: string, context: string) => string | null} runScript
 */

/**
 * What the page can ask of the game. Bridge.java implements it.
 *
 * @typedef {object} Bridge
 * @property {(level: string, file: string, resumes: boolean) => string} load
 * @property {(id: string) => string} loadRoom
 * @property {(mode: string) => string} loadMode
 * @property {() => string} exportSave
 * @property {(save: string) => string} importSave
 * @property {() => void} storageChanged
 * @property {(trouble: string) => void} showTrouble
 * @property {(call: string) => string} call
 * @property {(name: string) => void} defineScript
 * @property {(replay: string) => string} playReplay
 * @property {(ticks: number, input: string) => string} step
 * @property {() => string} state
 * @property {() => string} stats
 * @property {() => string} exportReplay
 * @property {() => void} pause
 * @property {() => void} resume
 * @property {() => string} restart
 * @property {() => void} redraw
 * @property {() => void} close
 */

/** A module whose only content is an empty struct type, which is valid only with garbage collection. */
const GC_PROBE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 3, 1, 95, 0]);

/**
 * @param {AbortSignal} signal
 * @param {(progress: number) => void} onProgress Called with the share of the downloads that is done.
 * @returns {Promise<{connect: (host: Host) => Bridge, file: (path: string) => string}>}
 */
export async function loadRuntime(signal, onProgress) {
  if (typeof WebAssembly !== 'object' || !WebAssembly.validate(GC_PROBE)) {
    throw new Error('Orbfall needs WebAssembly with garbage collection. Please update this browser.');
  }
  const downloads = /** @type {const} */ ([
    // As bytes, so that it loads whatever MIME type the server gives it.
    fetchOwn(new URL('../orbfall.wasm', import.meta.url), signal),
    fetchOwn(new URL('../content/pack.json', import.meta.url), signal),
    import(/* @vite-ignore */ /* webpackIgnore: true */ new URL('../wasm-runtime.js', import.meta.url).href),
  ]);
  let done = 0;
  for (const download of downloads) {
    download.then(
      () => onProgress(++done / downloads.length),
      () => {},
    );
  }
  const [wasm, pack, teavm] = await Promise.all(downloads);
  const files = JSON.parse(new TextDecoder().decode(pack));
  teavm.useFunction(withoutEval(teavm.precompiled));
  const { exports } = await teavm.load(wasm);
  return { connect: exports.connect, file: (path) => files[path] };
}

/**
 * Some servers answer a path that they do not know with their front page, and call it a success.
 *
 * @param {URL} url
 * @param {AbortSignal} signal
 */
async function fetchOwn(url, signal) {
  const bytes = await fetchBytes(url, signal);
  if (bytes[0] === '<'.charCodeAt(0)) {
    throw new Error(`Could not fetch ${url}: the server answered with a web page.`);
  }
  return bytes;
}

/**
 * A stand-in for `Function`, which a content security policy may forbid.
 *
 * @param {Map<number, Function>} precompiled By the hash that Java gives their source.
 */
function withoutEval(precompiled) {
  return function (/** @type {string[]} */ ...source) {
    const text = source.join();
    const global = /^return (\w+);$/.exec(text);
    if (global) {
      return () => Reflect.get(globalThis, global[1]);
    }
    const hash = [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) | 0, 0);
    return precompiled.get(hash) ?? new Function(...source);
  };
}
