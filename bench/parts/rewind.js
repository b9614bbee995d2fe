// What rewind costs: a tick with the assist off and on, going back, and the heap after long play.
import { openStepped } from '../browsers.js';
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
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const read = async () => {
    const { metrics } = await devTools.send('Performance.getMetrics');
    return Number(metrics.find(({ name }) => name === 'ThreadTime')?.value);
  };
  const before = await read();
  await page.evaluate(work, repeats);
  return (((await read()) - before) * 1000) / repeats;
}

/** @param {Page} page */
async function heapOf(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devTools.send('Runtime.getHeapUsage');
  return (usedSize / 1e6).toFixed(1);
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
    'Ten minutes on': '',
  };
  for (let minute = 0; minute < 10 && sentries < 100; minute++) {
    await page.evaluate(play, 3600 + 200);
    await page.evaluate(stepBack, 100);
    row['Ten minutes on'] = await heapOf(page);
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
