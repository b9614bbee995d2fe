// Internal: fetches files, with errors that say which one failed, why, and what the player can do about it.

export class DownloadError extends Error {
  canRetry = true;

  /** Whether the server answered that it has no such file. */
  isMissing = false;

  /** Whether the site has been upgraded since this script came, so that only a reload will help. */
  isOutdated = false;
}

/** @type {RequestCache} After a failure the cache is passed by, since it may hold the bad answer. */
let cache = 'default';

/** @type {Map<string, number>} A browser never imports again from an address that has failed, so each try has its own. */
const importAttempts = new Map();

/** @typedef {Awaited<ReturnType<typeof fetchGame>>} Engine */

/**
 * Fetches all that the first frame needs. It resolves before the module has come, so that the page's side can be built
 * meanwhile.
 *
 * @param {boolean} isAdventure A custom game has the library in place of the first pack.
 * @param {AbortSignal} signal
 * @param {(progress: number) => void} onProgress Called with the share that is done.
 */
export async function fetchGame(isAdventure, signal, onProgress) {
  let done = 0;
  const count = (/** @type {number} */ bytes) => onProgress(Math.min(0.99, (done += bytes) / BUILD.firstFrameBytes));
  const wasmUrl = new URL(BUILD.wasm, import.meta.url);
  // As bytes, so that it loads whatever MIME type the server gives it.
  const wasm = fetchAsset(wasmUrl, signal, count);
  const others = Promise.all([
    isAdventure ? fetchAsset(new URL(BUILD.firstPack, import.meta.url), signal, count) : null,
    /** @type {Promise<typeof import('./runtime.js')>} */ (
      importAsset(new URL(BUILD.runtime, import.meta.url), signal)
    ),
  ]);
  const module = Promise.all([wasm, others]).then(([bytes, [, runtime]]) => {
    onProgress(1);
    return runtime.instantiate(bytes).catch(blameDamage(wasmUrl));
  });
  const [firstPack, runtime] = await Promise.race([others, module.then(() => others)]);
  const downloads = runtime.laterDownloads(assetsFor(signal), { wasm, firstPack }, module);
  return { module, firstPack, runtime, downloads, fonts: fontUrls() };
}

/** @typedef {ReturnType<typeof assetsFor>} Assets */

/**
 * The build's later files, and how to fetch them. Each address is written out here, where a page's bundler finds it.
 *
 * @param {AbortSignal} signal
 */
function assetsFor(signal) {
  return {
    urls: {
      firstPack: new URL(BUILD.firstPack, import.meta.url),
      restPack: new URL(BUILD.restPack, import.meta.url),
      figuresPack: new URL(BUILD.figuresPack, import.meta.url),
      extrasPack: new URL(BUILD.extrasPack, import.meta.url),
      editionsPack: new URL(BUILD.editionsPack, import.meta.url),
      walkthroughsPack: new URL(BUILD.walkthroughsPack, import.meta.url),
      libraryPack: new URL(BUILD.libraryPack, import.meta.url),
      restCode: new URL(BUILD.restCode, import.meta.url),
      extrasCode: new URL(BUILD.extrasCode, import.meta.url),
      gamesCode: new URL(BUILD.gamesCode, import.meta.url),
      luaCode: new URL(BUILD.luaCode, import.meta.url),
      luaInterpreter: new URL(BUILD.luaInterpreter, import.meta.url),
      unpackScript: new URL(BUILD.unpackScript, import.meta.url),
      restScript: new URL(BUILD.restScript, import.meta.url),
      loaderScript: new URL(BUILD.loaderScript, import.meta.url),
      linksScript: new URL(BUILD.linksScript, import.meta.url),
      zipScript: new URL(BUILD.zipScript, import.meta.url),
      gltfScript: new URL(BUILD.gltfScript, import.meta.url),
      luaScript: new URL(BUILD.luaScript, import.meta.url),
    },
    fetch: (/** @type {URL} */ url) => fetchAsset(url, signal),
    import: (/** @type {URL} */ url) => importAsset(url, signal),
    importLanguage: (/** @type {string} */ language) => importLanguage(language, signal),
    damaged,
    blameDamage,
  };
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<typeof import('./game-loader.js')>}
 */
export function importLoader(signal) {
  return importAsset(new URL(BUILD.loaderScript, import.meta.url), signal);
}

/**
 * @param {URL} url
 * @param {unknown} cause
 */
function damaged(url, cause) {
  return failure(url, 'it came damaged', cause);
}

/** @param {URL} url Of a WebAssembly module. */
function blameDamage(url) {
  return (/** @type {unknown} */ error) => {
    throw error instanceof WebAssembly.CompileError ? damaged(url, error) : error;
  };
}

/**
 * @param {string} language One of the engine's.
 * @param {AbortSignal} signal
 * @returns {Promise<typeof import('../language/script.js')>}
 */
export function importLanguage(language, signal) {
  /** @type {Record<string, URL>} */
  const urls = {
    en: new URL(BUILD.enScript, import.meta.url),
    es: new URL(BUILD.esScript, import.meta.url),
    fr: new URL(BUILD.frScript, import.meta.url),
    ja: new URL(BUILD.jaScript, import.meta.url),
  };
  return importAsset(urls[language], signal);
}

function fontUrls() {
  return { display: new URL(BUILD.displayFont, import.meta.url), text: new URL(BUILD.textFont, import.meta.url) };
}

/**
 * @param {URL} url
 * @param {AbortSignal} signal
 * @param {(bytes: number) => void} [onChunk]
 */
export async function fetchBytes(url, signal, onChunk) {
  let response;
  try {
    response = await fetch(url, { signal, cache });
    if (response.ok) {
      const counter = new TransformStream({
        transform(chunk, out) {
          onChunk?.(chunk.length);
          out.enqueue(chunk);
        },
      });
      return new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
    }
  } catch (cause) {
    signal.throwIfAborted();
    throw failure(url, 'the network failed, or its server does not allow CORS', cause);
  }
  const error = failure(url, `the server answered ${response.status}`);
  // A storage bucket answers 403 for a file that it lacks.
  error.isMissing = [403, 404, 410].includes(response.status);
  throw error;
}

/**
 * Imports one of this build's own scripts.
 *
 * @param {URL} url
 * @param {AbortSignal} signal
 */
async function importAsset(url, signal) {
  const attempt = importAttempts.get(url.href) ?? 0;
  try {
    return await import(attempt === 0 ? url.href : `${url}#${attempt}`);
  } catch (cause) {
    importAttempts.set(url.href, attempt + 1);
    const error = failure(url, 'the network failed, or the server did not send it as JavaScript', cause);
    // A failed import does not say why, and a fetch does.
    await fetchAsset(url, signal);
    throw error;
  }
}

/**
 * Fetches one of this build's own files.
 *
 * @param {URL} url
 * @param {AbortSignal} signal
 * @param {(bytes: number) => void} [onChunk]
 */
async function fetchAsset(url, signal, onChunk) {
  try {
    const bytes = await fetchBytes(url, signal, onChunk);
    // Some servers answer a path that they do not know with their front page, and call it a success.
    if (bytes[0] === '<'.charCodeAt(0)) {
      throw Object.assign(failure(url, 'the server answered with a web page'), { isMissing: true });
    }
    return bytes;
  } catch (error) {
    if (error instanceof DownloadError && error.isMissing && !(await isStillInUse(url))) {
      const message = 'The game has been updated since this page was loaded. Reload the page to go on.';
      throw Object.assign(new DownloadError(message, { cause: error }), { isOutdated: true });
    }
    throw error;
  }
}

/**
 * Whether the server's copy of this script still names a file. Asking also puts that copy in the browser's cache, where
 * a reload alone would find the old one.
 *
 * @param {URL} url
 */
async function isStillInUse(url) {
  try {
    const response = await fetch(import.meta.url, { cache: 'reload' });
    return response.status >= 500 || (await response.text()).includes(url.pathname.replace(/.*\//, ''));
  } catch {
    return true;
  }
}

/**
 * @param {URL} url
 * @param {string} reason
 * @param {unknown} [cause]
 */
function failure(url, reason, cause) {
  cache = 'reload';
  return new DownloadError(`Could not fetch ${url}: ${reason}.`, { cause });
}
