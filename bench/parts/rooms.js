// Going into each built-in room: the script time, and the draw calls.
import { openStepped } from '../browsers.js';
import { ROOMS, crowd, doorTo } from '../levels.js';
import { median, printTable } from '../report.js';

/** @import { Browser } from 'playwright-core' */

/** Less than any player takes. The game uses it to link its last shaders. */
const BEFORE_FIRST_DOOR_MS = 1500;

/** @param {object} door Runs in the page. It times the tick that changes the room and saves, and the frame after it. */
export async function goThrough(door) {
  await game.load(door);
  game.step(0);
  await probe.nextFrame();
  let ms = 0;
  for (let hasChanged = false; !hasChanged;) {
    const began = performance.now();
    hasChanged = game.step(1, {}).some((event) => event.type === 'room');
    ms = performance.now() - began;
  }
  const { draws } = await probe.nextFrame();
  return { ms: ms + game.stats().frameMs, draws };
}

/** @param {Browser} browser */
export async function rooms(browser) {
  const page = await openStepped(browser);
  await page.waitForTimeout(BEFORE_FIRST_DOOR_MS);
  const visits = [];
  for (const room of ROOMS) {
    visits.push({ room, ...(await page.evaluate(goThrough, doorTo(room))) });
  }
  const crowded = await page.evaluate(
    async (level) => {
      await game.load(level);
      game.step(300, {});
      return probe.nextFrame();
    },
    crowd(10_000, 2000),
  );
  await page.close();
  const [slowest] = visits.toSorted((a, b) => b.ms - a.ms);
  printTable(`Entering each of the ${ROOMS.length} rooms`, [
    {
      'Median script ms': median(visits.map(({ ms }) => ms)).toFixed(0),
      Slowest: `${slowest.ms.toFixed(0)} (${slowest.room})`,
      'Most draws': Math.max(...visits.map(({ draws }) => draws)),
      'Draws among 10,000 Sentries': crowded.draws,
    },
  ]);
}
