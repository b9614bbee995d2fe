// A tick of Orbfall's rules beside a step of Rapier.
import { launchFirefox, open, openStepped } from '../browsers.js';
import { crowd } from '../levels.js';
import { median, printTable, sum } from '../report.js';

/** @import { Browser, Page } from 'playwright-core' */

/** Twenty seconds: by then the 1,000 have all walked in, and stand in one crush round the player. */
const BLOCKS = 12;
const TICKS_PER_BLOCK = 100;
const STEPS_PER_BLOCK = 40;

/** @param {number} ticks Runs in the page, and returns the mean milliseconds of the rules' part of each. */
export function timeTicks(ticks) {
  let total = 0;
  for (let i = 0; i < ticks; i++) {
    game.step(1, {});
    total += game.stats().tickMs;
  }
  return total / ticks;
}

/**
 * @param {Browser} browser
 * @param {number} sentries
 * @param {number} hazards
 */
async function openCrowd(browser, sentries, hazards) {
  const page = await openStepped(browser);
  // Once through first, so that the browser has optimised the code.
  await page.evaluate((level) => game.load(level), crowd(1000, 200));
  await page.evaluate(timeTicks, 600);
  await page.evaluate((level) => game.load(level), crowd(sentries, hazards));
  return page;
}

/** @param {Page} page */
function countSentries(page) {
  return page.evaluate(() => game.state().entities.filter(({ model, health }) => model === 'guard' && health).length);
}

/** @param {Browser} browser The three take turns, so that a busy moment falls on each alike. */
async function measure(browser) {
  const rapier = await open(browser, '/rapier/index.html?n=1000');
  await rapier.waitForFunction(() => 'timeSteps' in window);
  await rapier.evaluate((steps) => timeSteps(steps), 200);
  const small = await openCrowd(browser, 1000, 200);
  const large = await openCrowd(browser, 10_000, 2000);
  /** @type {Record<'steps' | 'small' | 'large', number[]>} */
  const times = { steps: [], small: [], large: [] };
  for (let block = 0; block < BLOCKS; block++) {
    times.steps.push(await rapier.evaluate((steps) => timeSteps(steps), STEPS_PER_BLOCK));
    times.small.push(await small.evaluate(timeTicks, TICKS_PER_BLOCK));
    times.large.push(await large.evaluate(timeTicks, TICKS_PER_BLOCK));
  }
  const [step, tick, largeTick] = [times.steps, times.small, times.large].map((block) => sum(block) / BLOCKS);
  const row = {
    Browser: `${browser.browserType().name()} ${browser.version()}`,
    'Rapier, 1,000': step.toFixed(2),
    'Orbfall, 1,000': tick.toFixed(2),
    'in the final crush': median(times.small.slice(-3)).toFixed(2),
    'Orbfall, 10,000': largeTick.toFixed(2),
    "Share of Rapier's": (tick / step).toFixed(3),
    'Ten times as many cost': (largeTick / tick).toFixed(1),
    'Alive at the end': `${await countSentries(small)}, ${await countSentries(large)}`,
  };
  await Promise.all([rapier, small, large].map((page) => page.close()));
  return row;
}

/** @param {Browser} chromium */
export async function tick(chromium) {
  printTable('Mean ms of a tick', [await measure(chromium)]);
}

export async function tickInFirefox() {
  const firefox = await launchFirefox();
  if (firefox) {
    printTable('Mean ms of a tick in Firefox', [await measure(firefox)]);
    await firefox.close();
  } else {
    console.log('\nThere is no Firefox on PATH or in ORBFALL_FIREFOX.');
  }
}
