// Internal: fetches files, with errors that say which one failed and why.

/** A module whose only content is an empty struct type, which is valid only with garbage collection. */
const GC_PROBE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 3, 1, 95, 0]);

/** Roughly, for the progress bar: a server that compresses does not say how much there will be. */
const GAME_BYTES = 650_000;

/**
 * Fetches all that the first frame needs.
 *
 * @param {AbortSignal} signal
 * @param {(progress: number) => void} onProgress Called with the share that is done.
 */
export async function fetchGame(signal, onProgress) {
  if (typeof WebAssembly !== 'object' || !WebAssembly.validate(GC_PROBE)) {
    throw new Error('Orbfall needs WebAssembly with garbage collection. Please update this browser.');
  }
  let done = 0;
  const count = (/** @type {number} */ bytes) => onProgress(Math.min(0.99, (done += bytes) / GAME_BYTES));
  const [wasm, pack, teavm] = await Promise.all([
    // As bytes, so that it loads whatever MIME type the server gives it.
    fetchOwn(new URL('../orbfall.wasm', import.meta.url), signal, count),
    fetchOwn(new URL('../content/first.txt', import.meta.url), signal, count),
    import(/* @vite-ignore */ /* webpackIgnore: true */ new URL('../wasm-runtime.js', import.meta.url).href),
  ]);
  onProgress(1);
  return { wasm, pack, teavm };
}

/**
 * Some servers answer a path that they do not know with their front page, and call it a success.
 *
 * @param {URL} url
 * @param {AbortSignal} signal
 * @param {(bytes: number) => void} [onChunk]
 */
export async function fetchOwn(url, signal, onChunk) {
  const bytes = await fetchBytes(url, signal, onChunk);
  if (bytes[0] === '<'.charCodeAt(0)) {
    throw new Error(`Could not fetch ${url}: the server answered with a web page.`);
  }
  return bytes;
}

/**
 * @param {URL} url
 * @param {AbortSignal} signal
 * @param {(bytes: number) => void} [onChunk]
 */
export async function fetchBytes(url, signal, onChunk) {
  let response;
  try {
    response = await fetch(url, { signal });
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
    throw new Error(`Could not fetch ${url}: the network failed, or its server does not allow CORS.`, { cause });
  }
  throw new Error(`Could not fetch ${url}: the server answered ${response.status}.`);
}
