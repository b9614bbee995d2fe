// Shots that are flown by Lua, beside the same script in Fengari.
import { open, openStepped } from '../browsers.js';
import { crowd } from '../levels.js';
import { median, printTable } from '../report.js';
import { COURSE, CURL, DEGREES } from '../scenes/curl.js';
import { timeTicks } from './tick.js';

/** @import { Browser } from 'playwright-core' */

const SHOTS = 500;
const BLOCKS = 9;
const TICKS_PER_BLOCK = 100;

/**
 * @param {Browser} browser
 * @param {boolean} hasScript Without it, the shots fly straight.
 */
async function openShots(browser, hasScript) {
  const script = hasScript ? [{ call: 'curl', args: { degrees: DEGREES } }] : [];
  const shot = { mode: 'projectile', look: 'coin', lifetime: 9999, animations: { idle: { loop: true, script } } };
  const level = { ...crowd(1000, 0), entities: [], lua: { curl: CURL }, models: { shot } };
  const page = await openStepped(browser);
  await page.evaluate(
    async ({ level, count, velocity }) => {
      await game.load(level);
      for (let i = 0; i < count; i++) {
        game.spawn('shot', [5 + 2 * (i % 25), 4, 5 + 2 * Math.floor(i / 25)], { velocity });
      }
    },
    { level, count: SHOTS, velocity: COURSE },
  );
  return page;
}

/** @param {Browser} browser The three take turns, so that a busy moment falls on each alike. */
export async function lua(browser) {
  const fengari = await open(browser, `/fengari/index.html?n=${SHOTS}`);
  await fengari.waitForFunction(() => 'timeSteps' in window);
  const [scripted, straight] = [await openShots(browser, true), await openShots(browser, false)];
  /** @type {Record<'fengari' | 'scripted' | 'straight', number[]>} */
  const times = { fengari: [], scripted: [], straight: [] };
  for (let block = 0; block < BLOCKS; block++) {
    times.fengari.push(await fengari.evaluate((steps) => timeSteps(steps), TICKS_PER_BLOCK));
    times.scripted.push(await scripted.evaluate(timeTicks, TICKS_PER_BLOCK));
    times.straight.push(await straight.evaluate(timeTicks, TICKS_PER_BLOCK));
  }
  const [theirs, tick, bareTick] = [times.fengari, times.scripted, times.straight].map(median);
  const flying = await scripted.evaluate(() => game.state().entities.filter(({ model }) => model === 'shot').length);
  await Promise.all([fengari, scripted, straight].map((page) => page.close()));
  printTable(`Ms to fly ${SHOTS} shots by Lua for a tick`, [
    {
      Fengari: theirs.toFixed(2),
      "Orbfall's tick": tick.toFixed(2),
      'without the script': bareTick.toFixed(2),
      "The script, as a share of Fengari's": ((tick - bareTick) / theirs).toFixed(2),
      'Flying at the end': flying,
    },
  ]);
}
