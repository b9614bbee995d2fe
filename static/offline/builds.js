// Internal: the builds that the service worker keeps. Each has a cache of its own, which holds all of it or no page.
import { ROOT, cacheName, cachesOfOthers } from './cache-names.js';

export const PAGE = `${ROOT}index.html`;

/**
 * The build that a page belongs to, if it is the game's. A page has no hash to check, since hosts add to it.
 *
 * @param {Response} page
 */
export async function buildOf(page) {
  return /orbfall-build-[0-9a-f]+/.exec(await page.clone().text())?.[0];
}

/**
 * A build's page, if the whole build is here.
 *
 * @param {string} build
 */
export function storedPage(build) {
  return caches.match(PAGE, { cacheName: cacheName(build), ignoreVary: true });
}

/**
 * A file of any build that is here.
 *
 * @param {string} url
 */
export function storedFile(url) {
  return caches.match(url, { ignoreVary: true });
}

/** Downloads this build, unless it is here. It stores nothing until every file has come and has been checked. */
export async function storeBuild() {
  if (await storedPage(BUILD.name)) {
    return;
  }
  const downloads = Object.entries(BUILD.files).map(([name, integrity]) => download(ROOT + name, integrity));
  const [page, ...files] = await Promise.all([fetch(PAGE, { cache: 'reload' }), ...downloads]);
  if (!page.ok || (await buildOf(page)) !== BUILD.name) {
    throw new Error(`${PAGE} is not the page of ${BUILD.name}`);
  }
  const cache = await caches.open(cacheName(BUILD.name));
  await Promise.all(Object.keys(BUILD.files).map((name, index) => cache.put(ROOT + name, files[index])));
  await storePage(page);
}

/** @param {Response} page This build's. */
export async function storePage(page) {
  const cache = await caches.open(cacheName(BUILD.name));
  // A copy, since a response that came through a redirect cannot answer a navigation.
  await cache.put(PAGE, new Response(page.body, page));
}

/** @param {string} [kept] A build to leave. */
export async function deleteBuilds(kept) {
  await Promise.all((await cachesOfOthers(kept)).map((name) => caches.delete(name)));
}

/**
 * Takes a file from an earlier build or the browser's cache if it can, so that nothing is downloaded twice.
 *
 * @param {string} url
 * @param {string} integrity
 */
async function download(url, integrity) {
  const fetchWith = (/** @type {RequestCache} */ cache) => fetch(url, { integrity, cache });
  return (await storedFile(url)) ?? fetchWith('force-cache').catch(() => fetchWith('reload'));
}
