// Bytes and time to the first frame, over a slow link.
import { launchChromium, open, openPeer } from '../browsers.js';
import { median, printTable, sum } from '../report.js';
import { gzippedSize } from '../server.js';

/** @import { Browser, Page } from 'playwright-core' */

const ROUNDS = 7;

/** Long enough for what a page fetches after its first frame. */
const BEHIND_PLAY_MS = 2500;

const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

/** @type {Record<string, (browser: Browser) => Promise<Page>>} */
const PAGES = {
  "Orbfall, the site's page": (browser) => open(browser, '/orbfall/index.html', throttle),
  'Orbfall, embedded with autoplay': (browser) => open(browser, '/orbfall/autoplay.html', throttle),
  'three.js': (browser) => openPeer(browser, 'three', 1000, throttle),
  PlayCanvas: (browser) => openPeer(browser, 'playcanvas', 1000, throttle),
  'Babylon.js': (browser) => openPeer(browser, 'babylon', 1000, throttle),
};

/** @param {Page} page */
async function throttle(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', SLOW_LINK);
}

/** @param {Browser} browser A player's is already running, so its own start is kept out of the times. */
async function startGpuProcess(browser) {
  const page = await browser.newPage();
  await page.evaluate(() => {
    const gl = document.createElement('canvas').getContext('webgl2');
    gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  });
  await page.waitForTimeout(500);
}

/** @param {string} name In a new browser, so that no cache of files, code or shaders is warm. */
async function measure(name) {
  const browser = await launchChromium();
  await startGpuProcess(browser);
  const page = await PAGES[name](browser);
  /** @type {{ms: number, files: string[]}} */
  const first = await page.evaluate(() => probe.first);
  await page.waitForTimeout(BEHIND_PLAY_MS);
  const later = await page.evaluate(() => performance.getEntriesByType('resource').map((file) => file.name));
  await browser.close();
  const size = (/** @type {string[]} */ files) => sum([...new Set(files)].map(gzippedSize)) / 1000;
  return { ms: first.ms, first: size(first.files), whole: size([...first.files, ...later]) };
}

export async function load() {
  const pages = Object.keys(PAGES).map((name) => ({ name, times: /** @type {number[]} */ ([]), first: 0, whole: 0 }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const page of pages) {
      const { ms, first, whole } = await measure(page.name);
      Object.assign(page, { first, whole }).times.push(ms);
    }
  }
  printTable(
    'Loading at 1.6 Mbit/s and 150 ms',
    pages.map(({ name, times, first, whole }) => ({
      Page: name,
      'kB to the first frame': first.toFixed(1),
      'kB in all': whole.toFixed(1),
      'ms to the first frame': median(times).toFixed(0),
    })),
  );
}
