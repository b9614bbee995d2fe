// Internal: how the builds' caches are named. The page and the service worker both use it.

/** The folder that the game is served from. Caches are named for it, so that two copies on one origin share none. */
export const ROOT = new URL('./', location.href).href;

/** @param {string} build */
export function cacheName(build) {
  return `${ROOT} ${build}`;
}

/**
 * The names of this copy's caches, but for one build's.
 *
 * @param {string} [build]
 */
export async function cachesOfOthers(build) {
  const names = (await caches.keys()).filter((name) => name.startsWith(cacheName('')));
  return names.filter((name) => !build || name !== cacheName(build));
}
