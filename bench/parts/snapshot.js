// A snapshot and a restore, beside a tick, in the room with the most entities and with four players.
import { openStepped } from '../browsers.js';
import { ROOMS, doorTo } from '../levels.js';
import { median, printTable } from '../report.js';
import { goThrough } from './rooms.js';

/** @import { Browser, Page } from 'playwright-core' */

const BLOCKS = 15;

/** Runs in the page, and returns the mean milliseconds of each. Every block plays the same ten seconds. */
function timeBlock() {
  const TICKS = 600;
  const start = game.snapshot();
  let [tick, copy] = [0, 0];
  const timeCopy = (/** @type {() => any} */ work) => {
    const began = performance.now();
    const result = work();
    copy += performance.now() - began;
    return result;
  };
  for (let i = 0; i < TICKS; i++) {
    const inputs = [0, 1, 2, 3].map((seat) => ({
      move: /** @type {[number, number]} */ ([Math.cos(i / 20 + seat), Math.sin(i / 20 + seat)]),
      strike: i % 20 === 0,
    }));
    // As a rollback does: a tick on a guess, back, and the tick again.
    const before = timeCopy(() => game.snapshot());
    game.step(1, {});
    timeCopy(() => game.restore(before));
    game.step(1, inputs);
    tick += game.stats().tickMs;
  }
  game.restore(start);
  return { tick: tick / TICKS, copy: copy / TICKS };
}

/** @param {Page} page */
async function findBusiestRoom(page) {
  const counts = [];
  for (const room of ROOMS.filter((name) => !name.startsWith('brawl'))) {
    await page.evaluate(goThrough, doorTo(room));
    counts.push({ room, entities: await page.evaluate(() => game.stats().entities) });
  }
  return counts.toSorted((a, b) => b.entities - a.entities)[0];
}

/** @param {Browser} browser */
export async function snapshot(browser) {
  const page = await openStepped(browser);
  const { room, entities } = await findBusiestRoom(page);
  await page.evaluate(goThrough, doorTo(room));
  await page.evaluate(() => [game.join(), game.join(), game.join()]);
  const blocks = [];
  for (let block = 0; block < BLOCKS; block++) {
    blocks.push(await page.evaluate(timeBlock));
  }
  await page.close();
  const [tick, copy] = [median(blocks.map(({ tick }) => tick)), median(blocks.map(({ copy }) => copy))];
  printTable('Ms of a snapshot and a restore, with four players', [
    {
      Room: room,
      Entities: entities,
      'A tick': tick.toFixed(3),
      Both: copy.toFixed(3),
      'In ticks': (copy / tick).toFixed(1),
    },
  ]);
}
