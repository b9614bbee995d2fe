// The time to the first frame on a second visit, when all but the page itself comes from a cache.
import { launchChromium, open, peerPath } from '../browsers.js';
import { median, printTable } from '../report.js';
import { FAR } from '../server.js';

const ROUNDS = 7;

/** Long enough for the service worker to store the game. */
const FIRST_VISIT_MS = 5000;

const PAGES = {
  "Orbfall, the site's page": '/orbfall/index.html',
  'Orbfall, embedded with autoplay': '/orbfall/autoplay.html',
  'three.js': peerPath('three', 1000),
};

/** @param {string} path */
async function measure(path) {
  const browser = await launchChromium();
  const page = await open(browser, FAR + path);
  await page.evaluate(() => probe.first.then(probe.stopFilling));
  await page.waitForTimeout(FIRST_VISIT_MS);
  const address = page.url();
  await page.goto('about:blank');
  await page.waitForTimeout(500);
  await page.goto(address);
  const { ms } = await page.evaluate(() => probe.first);
  await browser.close();
  return ms;
}

export async function revisit() {
  const pages = Object.entries(PAGES).map(([name, path]) => ({ name, path, times: /** @type {number[]} */ ([]) }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { path, times } of pages) {
      times.push(await measure(path));
    }
  }
  printTable(
    'A second visit, 150 ms from the server',
    pages.map(({ name, times }) => ({ Page: name, 'ms to the first frame': median(times).toFixed(0) })),
  );
}
