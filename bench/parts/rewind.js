// What rewind costs: a tick with the assist off and on, going back, and the heap after long play.
import { openStepped } from '../browsers.js';
import { memoryOf, stopwatchOf } from '../inspect.js';
import { crowd } from '../levels.js';
import { printTable } from '../report.js';

/** @import { Browser, Page } from 'playwright-core' */

/** @param {number} ticks Runs in the page. */
function play(ticks) {
  for (let tick = 0; tick < ticks; tick += 10) {
    game.step(10, { move: [Math.cos(tick), Math.sin(tick)], strike: tick % 20 === 0 });
  }
}

/** @param {number} steps Runs in the page. */
function stepBack(steps) {
  for (let step = 0; step < steps; step++) {
    game.rewind(2);
  }
}

/**
 * The main thread's processor time for each of so many repeats, in milliseconds.
 *
 * @param {Page} page
 * @param {(repeats: number) => void} work
 * @param {number} repeats
 */
async function time(page, work, repeats) {
  const stopwatch = await stopwatchOf(page);
  return (await stopwatch(() => page.evaluate(work, repeats))) / repeats;
}

/** @param {Page} page */
async function heapOf(page) {
  return ((await memoryOf(page)).JSHeapUsedSize / 1e6).toFixed(1);
}

/**
 * @param {Browser} browser
 * @param {number} sentries
 * @param {boolean} isOn
 */
async function measure(browser, sentries, isOn) {
  const page = await openStepped(browser);
  const level = crowd(sentries, sentries / 5);
  // Nobody dies, so that the room stays as full.
  Object.assign(level.models.guard, { health: 99_999 });
  await page.evaluate(
    async ({ level, rewind }) => {
      await game.importSave(JSON.stringify({ ...JSON.parse(game.exportSave()), settings: { rewind } }));
      await game.load(level);
    },
    { level, rewind: Number(isOn) },
  );
  // First, so that the browser has optimised the code.
  await page.evaluate(play, 1200);
  const row = {
    Sentries: sentries,
    Assist: isOn ? 'on' : 'off',
    'A tick': (await time(page, play, 1200)).toFixed(3),
    'First step back': (await time(page, stepBack, 1)).toFixed(1),
    'Each further': (await time(page, stepBack, 100)).toFixed(2),
    'Heap MB': await heapOf(page),
    'An hour on': '',
  };
  if (isOn && sentries < 100) {
    for (let minute = 0; minute < 60; minute++) {
      await page.evaluate(play, 3600 + 200);
      await page.evaluate(stepBack, 100);
    }
    row['An hour on'] = await heapOf(page);
  }
  await page.close();
  return row;
}

/** @param {Browser} browser */
export async function rewind(browser) {
  const rows = [];
  for (const sentries of [30, 1000]) {
    rows.push(await measure(browser, sentries, false), await measure(browser, sentries, true));
  }
  printTable('Rewind, in ms', rows);
}
