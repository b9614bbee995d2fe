// Frames a second on the software rasteriser.
import { open, openPeer } from '../browsers.js';
import { median, printTable } from '../report.js';

/** @import { Browser, Page } from 'playwright-core' */

const ROUNDS = 9;
const WARM_UP_MS = 1500;
const MEASURED_MS = 3000;

/** @param {Page} page */
async function measure(page) {
  await page.evaluate((ms) => probe.framesPerSecond(ms), WARM_UP_MS);
  const { triangles } = await page.evaluate(() => probe.nextFrame());
  const rate = await page.evaluate((ms) => probe.framesPerSecond(ms), MEASURED_MS);
  await page.close();
  return { triangles, rate };
}

/** @param {Browser} browser */
async function openFirstRoom(browser) {
  const page = await open(browser, '/orbfall/autoplay.html');
  await page.evaluate(() => game.ready.then(() => game.resume()));
  return page;
}

/** @param {Browser} browser */
export async function rate(browser) {
  const ours = [];
  const theirs = [];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await measure(await openFirstRoom(browser)));
    theirs.push(await measure(await openPeer(browser, 'three', 1000)));
  }
  printTable(
    'Frame rate at 960 x 540',
    Object.entries({ "Orbfall's first room at low": ours, 'three.js, 1,000 boxes': theirs }).map(([name, rounds]) => ({
      Scene: name,
      Triangles: median(rounds.map(({ triangles }) => triangles)),
      'Frames a second': median(rounds.map(({ rate }) => rate)).toFixed(1),
    })),
  );
}
