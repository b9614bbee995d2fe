// The site's own page loads this, and the element never does. It sets up offline play once the first frame is drawn.

const WORKER = 'orbfall-worker.js';

const game = /** @type {import('../orbfall.js').OrbfallGame} */ (document.querySelector('orbfall-game'));
const build = document.querySelector('meta[name=generator]')?.getAttribute('content');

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

  // The worker clears older builds away when it hears that the only game left is running its own. Just after an
  // update, Safari's `controller` is still the old worker.
  const announce = () => registration.active?.postMessage(build);
  serviceWorker.addEventListener('controllerchange', announce);
  announce();
}
