// The service worker of the site's own page. It answers for that page and for the files that are named for their
// hashes, and leaves every other request in its folder to the browser. Workbox's precache would not do: it serves a
// stored page without asking the server, and deletes the files of a build that another tab is still running.
import {
  PAGE,
  buildOf,
  deleteBuilds,
  newestPage,
  storeBuild,
  storeOptional,
  storePage,
  storedFile,
  storedPage,
} from './builds.js';
import { ROOT } from './cache-names.js';

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** How long a start waits for the server to say which build is the latest. */
const PAGE_WAIT_MS = 2000;

/** How long it then waits for a new build. One that takes longer serves the start after. */
const UPDATE_WAIT_MS = 6000;

/** How often it asks for the server's worker before it takes it that there is no new one. */
const UPDATE_TRIES = 3;

/** Where `mvn -Pplay` serves. A reload there must show the latest edit, however busy the machine is. */
const ALWAYS_WAITS = location.hostname === '127.0.0.1';

const HASHED_FILE = /^(assets\/[\w-]+-[0-9a-f]{10}\.\w+|orbfall\.js\?v=[0-9a-f]{10})(#|$)/;

// A new worker may take over under a running game, because it serves that game's files too. Chromium may keep it waiting
// for five minutes even so, if a request wakes the old one as that stops. So nothing depends on which is active: any
// worker serves any build, and pages talk to the newest.
worker.addEventListener('install', (event) => event.waitUntil(storeBuild().then(() => worker.skipWaiting())));
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener('fetch', (event) => {
  const { method, mode, url } = event.request;
  if (method !== 'GET' || !url.startsWith(ROOT)) {
    return;
  }
  if (mode === 'navigate' && isGamePage(url)) {
    event.respondWith(choosePage(event));
  } else if (HASHED_FILE.test(url.slice(ROOT.length))) {
    event.respondWith(storedFile(url).then((file) => file ?? fetch(event.request)));
  }
});

// A page says which build it is running, or lists the optional files that it has used.
worker.addEventListener('message', (event) => {
  if (event.data === BUILD.name) {
    // Other code on the origin may have cleared the caches.
    event.waitUntil(storeBuild().then(deleteUnusedBuilds));
  } else if (Array.isArray(event.data)) {
    event.waitUntil(storeOptional(event.data));
  }
});

/**
 * The latest page whose whole build is here, or else whatever the server has put in the game's place.
 *
 * @param {FetchEvent} event
 */
async function choosePage(event) {
  const stored = await newestPage();
  if (!stored) {
    return fetch(event.request);
  }
  const latest = await within(PAGE_WAIT_MS, fetchPage(event.request));
  if (!latest || latest.page.status >= 500) {
    return stored;
  }
  const { page, build } = latest;
  if (!build) {
    if (page.ok) {
      event.waitUntil(worker.registration.unregister().then(() => deleteBuilds()));
    }
  } else if (await storedPage(build)) {
    event.waitUntil(storePage(build, page.clone()));
  } else if (build !== BUILD.name) {
    await within(UPDATE_WAIT_MS, installUpdate(build));
    return (await storedPage(build)) ?? stored;
  }
  return page;
}

/** @param {Request} request */
async function fetchPage(request) {
  const page = await fetch(request, { cache: 'no-cache' });
  return { page, build: await buildOf(page) };
}

/**
 * Resolves when the server's worker has stored its build, or has failed to. Safari's `update` can resolve before
 * `installing` is set, so to find no new worker once proves nothing.
 *
 * @param {string} build
 */
async function installUpdate(build) {
  for (let tries = 0; tries < UPDATE_TRIES && !(await storedPage(build)); tries++) {
    await worker.registration.update();
    const { installing } = worker.registration;
    if (installing?.state === 'installing') {
      await new Promise((settled) => installing.addEventListener('statechange', settled));
      return;
    }
  }
}

/** Another tab may be running an older build, and a newer one may be on its way in. */
async function deleteUnusedBuilds() {
  const windows = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const { installing, waiting } = worker.registration;
  const isNewest = !installing && (!waiting || waiting === worker.serviceWorker);
  if (isNewest && windows.filter(({ url }) => isGamePage(url)).length === 1) {
    await deleteBuilds(BUILD.name);
  }
}

/** @param {string} url */
function isGamePage(url) {
  return [ROOT, PAGE].includes(url.replace(/[?#].*/, ''));
}

/**
 * Resolves to undefined if the work fails, or takes too long.
 *
 * @template T
 * @param {number} milliseconds
 * @param {Promise<T>} work
 * @returns {Promise<T | undefined>}
 */
function within(milliseconds, work) {
  const outcome = work.catch(() => undefined);
  return ALWAYS_WAITS ? outcome : Promise.race([outcome, new Promise((wake) => setTimeout(wake, milliseconds))]);
}
