// The editor: a brush stroke in a small room and in a large one, and what its page holds after many edits.
import { deflateRawSync } from 'node:zlib';
import { open } from '../browsers.js';
import { memoryOf, stopwatchOf } from '../inspect.js';
import { median, printTable } from '../report.js';
import { installCensus } from './memory.js';

/** @import { Browser, Page } from 'playwright-core' */

const WARM_UP_STROKES = 60;
const STROKES = 60;
const EDITS = 1000;

const RAISE_KEY = 'Digit6';
const LOWER_KEY = 'Digit7';

/**
 * Opens a flat room of so many tiles a side.
 *
 * @param {Browser} browser
 * @param {number} side
 */
async function openRoom(browser, side) {
  const level = {
    format: 'orbfall-level',
    version: 1,
    start: [0.5, 2, 0.5],
    terrain: Array(side).fill('4'.repeat(side)),
  };
  const data = deflateRawSync(JSON.stringify(level)).toString('base64url');
  const page = await open(browser, `/orbfall/editor/index.html#play=${data}`, (tab) =>
    tab.addInitScript(installCensus),
  );
  await page.evaluate(() => probe.stopFilling());
  await page.waitForSelector('.problems[aria-busy=false]');
  // A large room's land comes over several frames.
  await page.evaluate(async () => {
    let draws;
    do {
      ({ draws } = await probe.nextFrame());
    } while (draws > 0);
  });
  return page;
}

/**
 * Raises a tile or lowers it again. Resolves to the milliseconds of the press and of the frame that shows it.
 *
 * @param {Page} page
 * @param {number} index
 * @param {Awaited<ReturnType<typeof stopwatchOf>>} stopwatch
 */
async function stroke(page, index, stopwatch) {
  await page.mouse.move(440 + 4 * (Math.floor(index / 2) % 10), 280);
  await page.keyboard.press(index % 2 === 0 ? RAISE_KEY : LOWER_KEY);
  const nextFrame = () => page.evaluate(() => probe.nextFrame());
  await nextFrame();
  const idle = await stopwatch(nextFrame);
  const busy = await stopwatch(() => page.mouse.down().then(nextFrame));
  await page.mouse.up();
  return busy - idle;
}

/**
 * @param {Page} page
 * @param {string} when
 */
async function takeCensus(page, when) {
  await page.waitForSelector('.problems[aria-busy=false]');
  const metric = await memoryOf(page);
  const { glObjects } = await page.evaluate(() => census());
  return {
    After: when,
    'Heap MB': (metric.JSHeapUsedSize / 1e6).toFixed(1),
    'GL objects': glObjects,
    'DOM nodes': metric.Nodes,
  };
}

/** @param {Browser} browser */
export async function brush(browser) {
  const times = [];
  for (const side of [16, 128]) {
    const page = await openRoom(browser, side);
    const stopwatch = await stopwatchOf(page);
    const strokes = [];
    for (let index = 0; index < WARM_UP_STROKES + STROKES; index++) {
      strokes.push(await stroke(page, index, stopwatch));
    }
    times.push(median(strokes.slice(WARM_UP_STROKES)));
    await page.close();
  }
  const [small, large] = times;
  printTable('Script ms from a brush stroke to its picture', [
    { '16 x 16': small.toFixed(1), '128 x 128': large.toFixed(1), Ratio: (large / small).toFixed(2) },
  ]);
}

/** @param {Browser} browser */
export async function edits(browser) {
  const page = await openRoom(browser, 16);
  const stopwatch = await stopwatchOf(page);
  const rows = [];
  for (let done = 1; done <= 100 + EDITS; done++) {
    await stroke(page, done, stopwatch);
    if ([100, 100 + EDITS / 2, 100 + EDITS].includes(done)) {
      rows.push(await takeCensus(page, `${done} edits`));
    }
  }
  await page.close();
  printTable("The editor's memory", rows);
}
