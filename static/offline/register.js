// The site's own page loads this, and the element never does. It sets up offline play once the first frame is drawn.
import { cachesOfOthers } from './cache-names.js';

const WORKER = 'orbfall-worker.js';

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 20_000;

const game = /** @type {import('../orbfall.js').OrbfallGame} */ (document.querySelector('orbfall-game'));
const build = document.querySelector('meta[name=generator]')?.getAttribute('content') ?? '';

// In a frame, the game is part of another page.
if (window === top) {
  game.ready
    .catch(() => new Promise((retried) => game.addEventListener('orbfall-ready', retried)))
    .then(register)
    // An insecure origin, a sandbox or a browser's setting may refuse, and the game plays the same.
    .catch((reason) => console.info(`Orbfall will not be kept for offline play: ${reason}`));
}

async function register() {
  const { serviceWorker } = navigator;
  const existing = await serviceWorker.getRegistration();
  const worker = existing?.active ?? existing?.waiting ?? existing?.installing;
  if (worker && !worker.scriptURL.endsWith(`/${WORKER}`)) {
    throw new Error('the site has a service worker of its own, which would be displaced');
  }
  const registration = await serviceWorker.register(WORKER, { updateViaCache: 'none' });
  serviceWorker.ready.then(keepLanguages);
  await announceBuild(registration);
}

/**
 * Has the worker keep each language that this page has fetched, or comes to fetch.
 *
 * @param {ServiceWorkerRegistration} registration
 */
function keepLanguages(registration) {
  new PerformanceObserver((entries) => {
    const urls = entries.getEntries().map(({ name }) => name);
    const languages = urls.filter((url) => url.includes('/assets/language_'));
    if (languages.length > 0) {
      tellNewestWorker(registration, languages);
    }
  }).observe({ type: 'resource', buffered: true });
}

/**
 * The worker clears other builds away when it hears that the only game left is running its own. It may not be
 * installed yet, or another tab may be open, so it is told again for as long as there are any.
 *
 * @param {ServiceWorkerRegistration} registration
 */
async function announceBuild(registration) {
  let wait = FIRST_WAIT_MS;
  do {
    tellNewestWorker(registration, build);
    await new Promise((wake) => setTimeout(wake, wait));
    wait = Math.min(2 * wait, LONGEST_WAIT_MS);
  } while ((await cachesOfOthers(build)).length > 0);
}

/**
 * After an update, the old worker may stay the page's `controller`, and even the active one, for minutes.
 *
 * @param {ServiceWorkerRegistration} registration
 * @param {string | string[]} message
 */
function tellNewestWorker(registration, message) {
  (registration.waiting ?? registration.active)?.postMessage(message);
}
