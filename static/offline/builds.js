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

/** The page of the last build that was stored whole. */
export async function newestPage() {
  const names = await cachesOfOthers(); // In the order in which they were made.
  const pages = await Promise.all(names.map((name) => caches.match(PAGE, { cacheName: name, ignoreVary: true })));
  return pages.filter(Boolean).at(-1);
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
  const names = await namesToStore();
  const [page, ...files] = await Promise.all([fetch(PAGE, { cache: 'reload' }), ...names.map(download)]);
  if (!page.ok || (await buildOf(page)) !== BUILD.name) {
    throw new Error(`${PAGE} is not the page of ${BUILD.name}`);
  }
  const cache = await caches.open(cacheName(BUILD.name));
  await Promise.all(names.map((name, index) => cache.put(ROOT + name, files[index])));
  await storePage(BUILD.name, page);
}

/**
 * Adds to this build those of its optional files that are among some addresses.
 *
 * @param {string[]} urls
 */
export async function storeOptional(urls) {
  const used = BUILD.optional.filter((name) => urls.some((url) => stemOf(url) === stemOf(ROOT + name)));
  await storeBuild();
  const cache = await caches.open(cacheName(BUILD.name));
  await Promise.all(used.map(async (name) => cache.put(ROOT + name, await download(name))));
}

/**
 * @param {string} build One whose other files are all here.
 * @param {Response} page
 */
export async function storePage(build, page) {
  const cache = await caches.open(cacheName(build));
  // A copy, since a response that came through a redirect cannot answer a navigation.
  await cache.put(PAGE, new Response(page.body, page));
}

/** @param {string} [kept] A build to leave. */
export async function deleteBuilds(kept) {
  await Promise.all((await cachesOfOthers(kept)).map((name) => caches.delete(name)));
}

/** All that every player needs, and each optional file that an earlier build has kept its version of. */
async function namesToStore() {
  const stored = await Promise.all((await cachesOfOthers()).map(async (name) => (await caches.open(name)).keys()));
  const stems = stored.flat().map(({ url }) => stemOf(url));
  return Object.keys(BUILD.files).filter(
    (name) => !BUILD.optional.includes(name) || stems.includes(stemOf(ROOT + name)),
  );
}

/** @param {string} url Without its hash, a file's address is the same in every build. */
function stemOf(url) {
  return url.replace(/-[0-9a-f]{10}\.\w+(#.*)?$/, '');
}

/**
 * Takes a file from an earlier build or the browser's cache if it can, so that nothing is downloaded twice.
 *
 * @param {string} name
 */
async function download(name) {
  const url = ROOT + name;
  const fetchWith = (/** @type {RequestCache} */ cache) => fetch(url, { integrity: BUILD.files[name], cache });
  return (await storedFile(url)) ?? fetchWith('force-cache').catch(() => fetchWith('reload'));
}
