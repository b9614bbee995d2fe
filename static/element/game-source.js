// Internal: where a custom game's files come from: a folder on a server, a zip, or one text.
import { ByteBudget, MissingFile, NetworkFailure, blame } from './game-errors.js';

/** @import { Bytes } from './game-files.js' */

/**
 * @typedef {object} Source
 * @property {(path: string) => Promise<Bytes>} read Takes a clean path, and rejects with the cause as a phrase.
 * @property {string[]} paths All that there are, where they can be listed.
 */

/** @typedef {() => Promise<typeof import('./game-zip.js')>} ImportZip */

export const MANIFEST = 'game.json';

/** A storage bucket answers 403 for a file that it lacks. */
const NOT_FOUND = [403, 404, 410];

const WEB_PAGE = /^\s*<(!doctype html|html|head|body|meta|title|script)\b/i;

/**
 * A game that is one text has no folder, so that a stranger's cannot read the page's.
 *
 * @param {string} text
 */
export function sourceOfText(text) {
  return sourceOfOneFile(new TextEncoder().encode(text));
}

/**
 * Rejects with a message that names the address.
 *
 * @param {URL} address Of a game.json under any name, of its folder, or of a zip.
 * @param {ImportZip} importZip
 * @param {AbortSignal} signal
 * @param {ByteBudget} [budget]
 * @returns {Promise<Source>}
 */
export async function sourceAt(address, importZip, signal, budget = new ByteBudget()) {
  const { bytes, url } = await downloadFirstFile(address, budget, signal);
  if (startOf(bytes).startsWith('PK')) {
    return (await importZip()).sourceOfZip(bytes).catch(blame(address.href));
  } else if (!hasFolder(url)) {
    return sourceOfOneFile(bytes);
  }
  return {
    paths: [],
    async read(path) {
      const file = new URL(path.split('/').map(encodeURIComponent).join('/'), url);
      return path === MANIFEST ? bytes : (await download(file, 'manual', budget, signal)).bytes;
    },
  };
}

/**
 * @param {Bytes} manifest
 * @returns {Source}
 */
function sourceOfOneFile(manifest) {
  const cause = 'a game that is one text has no other files. Write this one in place, or load the game by its URL';
  return { paths: [], read: async (path) => (path === MANIFEST ? manifest : Promise.reject(new Error(cause))) };
}

/**
 * @param {URL} address
 * @param {ByteBudget} budget
 * @param {AbortSignal} signal
 */
async function downloadFirstFile(address, budget, signal) {
  const fetchFrom = (/** @type {URL} */ url) => download(url, 'follow', budget, signal).catch(blame(url.href));
  if (!hasFolder(address) || /\.(json|zip)$/i.test(address.pathname)) {
    return fetchFrom(address);
  }
  const inFolder = new URL(address);
  inFolder.pathname = address.pathname.replace(/\/?$/, `/${MANIFEST}`);
  try {
    return await fetchFrom(inFolder);
  } catch (error) {
    // A name with no extension may be a file's after all.
    if (address.pathname.endsWith('/')) {
      throw error;
    }
    return fetchFrom(address).catch(() => Promise.reject(error));
  }
}

/**
 * The browser's copy is used only if the server says that it is current, so that a maker sees each edit.
 *
 * @param {URL} url
 * @param {RequestRedirect} redirect The page's own address may lead anywhere, and a path in a game may not.
 * @param {ByteBudget} budget
 * @param {AbortSignal} signal
 */
async function download(url, redirect, budget, signal) {
  const blameNetwork = (/** @type {unknown} */ cause) => {
    signal.throwIfAborted();
    throw new NetworkFailure('the network failed, or its server does not allow CORS', { cause });
  };
  const response = await fetch(url, { cache: 'no-cache', redirect, signal }).catch(blameNetwork);
  const reader = response.body?.getReader();
  const chunks = [];
  try {
    requireSuccess(response);
    budget.require(Number(response.headers.get('Content-Length')));
    for (let chunk; (chunk = (await reader?.read().catch(blameNetwork))?.value);) {
      budget.spend(chunk.length);
      chunks.push(chunk);
    }
  } finally {
    reader?.cancel().catch(() => {}); // It rejects if the download has failed, which has been thrown.
  }
  const bytes = new Uint8Array(await new Blob(chunks).arrayBuffer());
  if (isWebPage(bytes, response)) {
    throw new Error('the server answered with a web page, as some do for a file that is not there');
  }
  return { bytes, url: new URL(response.url || url) };
}

/** @param {Response} response */
function requireSuccess({ ok, status, type }) {
  if (type === 'opaqueredirect' || (status >= 300 && status < 400)) {
    throw new Error("the server redirects it, and a game's files must be in its own folder");
  } else if (NOT_FOUND.includes(status)) {
    throw new MissingFile(`there is no such file: the server answered ${status}`);
  } else if (!ok) {
    throw new NetworkFailure(`the server answered ${status}`);
  }
}

/**
 * @param {Bytes} bytes
 * @param {Response} response
 */
function isWebPage(bytes, { headers }) {
  const start = startOf(bytes);
  return WEB_PAGE.test(start) || (/^text\/html/i.test(headers.get('Content-Type') ?? '') && /^\s*</.test(start));
}

/** @param {Bytes} bytes */
function startOf(bytes) {
  return new TextDecoder().decode(bytes.subarray(0, 256));
}

/** @param {URL} url One that is `blob:` or `data:` has none. */
function hasFolder(url) {
  return URL.canParse(MANIFEST, url);
}
