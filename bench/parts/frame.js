// The script time of a frame, beside three.js with as many instances.
import { openPeer, openStepped } from '../browsers.js';
import { crowd } from '../levels.js';
import { median, printTable } from '../report.js';

/** @import { Browser, Page } from 'playwright-core' */

const WARM_UP_FRAMES = 400;
const FRAMES = 200;

/** Null stands for the first room. */
const SCENES = {
  'The first room': null,
  '60 Sentries': crowd(60, 0),
  '600 Sentries': crowd(600, 0),
};

/**
 * The median processor time of the main thread in the page's own frame callbacks.
 *
 * @param {Browser} browser
 * @param {Page} page
 */
async function timeFrames(browser, page) {
  const run = (/** @type {number} */ frames) =>
    page.evaluate(async (frames) => {
      console.timeStamp('measured');
      for (let i = 0; i < frames; i++) {
        window.game?.step(1, {});
        await probe.nextFrame();
      }
    }, frames);
  await page.evaluate(() => probe.stopCounting());
  await run(WARM_UP_FRAMES);
  await browser.startTracing(undefined, { categories: ['-*', 'devtools.timeline'] });
  await run(FRAMES);
  /** @type {{name: string, pid: number, tdur?: number, args?: any}[]} */
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
  await page.close();
  const process = events.find((event) => event.args?.data?.message === 'measured')?.pid;
  const callbacks = events.filter((event) => event.pid === process && event.name === 'FireAnimationFrame');
  // The probe has a callback in each frame too, which does nothing.
  const microseconds = callbacks.map((event) => event.tdur ?? 0).toSorted((a, b) => b - a);
  return median(microseconds.slice(0, FRAMES)) / 1000;
}

/** @param {Browser} browser */
export async function frame(browser) {
  const rows = [];
  for (const [name, level] of Object.entries(SCENES)) {
    const orbfall = await openStepped(browser);
    const { instances, draws } = await orbfall.evaluate(async (level) => {
      if (level) {
        await game.load(level);
      }
      // Long enough for a crowd to gather in view.
      game.step(1200, {});
      return probe.nextFrame();
    }, level);
    const ours = await timeFrames(browser, orbfall);
    const theirs = await timeFrames(browser, await openPeer(browser, 'three', instances));
    rows.push({
      Scene: name,
      Instances: instances,
      Draws: draws,
      Orbfall: ours.toFixed(2),
      'three.js': theirs.toFixed(2),
      Ratio: (ours / theirs).toFixed(2),
    });
  }
  printTable('Script ms to draw a frame', rows);
}
