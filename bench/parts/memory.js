// What a page holds after long play, with the sound on.
import { openStepped } from '../browsers.js';
import { memoryOf } from '../inspect.js';
import { ROOMS, doorTo } from '../levels.js';
import { printTable } from '../report.js';
import { goThrough } from './rooms.js';

/** @import { Browser, Page } from 'playwright-core' */

const ROOM_CHANGES = 200;

/** Longer than any sound rings on. They pass on the audio clock, which a rush of room changes makes lag. */
const SETTLING_SECONDS = 8;

/** Runs in the page before the game. */
export function installCensus() {
  let glObjects = 0;
  for (const kind of ['Buffer', 'VertexArray', 'Texture', 'Framebuffer', 'Program', 'Shader']) {
    probe.spyOn(WebGL2RenderingContext.prototype, `create${kind}`, () => glObjects++);
    probe.spyOn(WebGL2RenderingContext.prototype, `delete${kind}`, () => glObjects--);
  }
  /** @type {WebAssembly.Memory} */
  let memory;
  probe.spyOn(WebAssembly, 'instantiate', (/** @type {unknown} */ _, /** @type {any[]} */ [, imports]) => {
    memory ??= imports.env.memory;
  });
  /** @type {AudioContext} */
  let audio;
  probe.spyOn(BaseAudioContext.prototype, 'createConvolver', (/** @type {AudioContext} */ context) => {
    audio = context;
  });
  window.census = () => ({ glObjects, wasmBytes: memory.buffer.byteLength, audioTime: audio?.currentTime });
}

/** @param {number} minutes Runs in the page: a player who runs about and strikes, with a frame for each second. */
async function brawl(minutes) {
  for (let second = 0; second < 60 * minutes; second++) {
    for (let part = 0; part < 6; part++) {
      const heading = second * 2.4;
      game.step(10, { move: [Math.cos(heading), Math.sin(heading)], strike: part % 2 === 0 });
    }
    await probe.nextFrame();
  }
}

/**
 * @param {Page} page
 * @param {string} when
 */
async function takeCensus(page, when) {
  const settled = (await page.evaluate(() => census().audioTime)) + SETTLING_SECONDS;
  await page.waitForFunction((time) => census().audioTime > time, settled, { polling: 500, timeout: 0 });
  const metric = await memoryOf(page);
  const { glObjects, wasmBytes } = await page.evaluate(() => census());
  return {
    After: when,
    'Heap MB': (metric.JSHeapUsedSize / 1e6).toFixed(1),
    'Wasm memory MB': (wasmBytes / 1e6).toFixed(1),
    'GL objects': glObjects,
    'Audio nodes': metric.AudioHandlers,
    'DOM nodes': metric.Nodes,
  };
}

/**
 * @param {Page} page
 * @param {number} changes
 */
async function tour(page, changes) {
  for (let i = 0; i < changes; i++) {
    await page.evaluate(goThrough, doorTo(ROOMS[i % ROOMS.length]));
  }
}

/** @param {Browser} browser */
export async function memory(browser) {
  const page = await openStepped(browser, (page) => page.addInitScript(installCensus));
  await page.click('orbfall-game');
  await tour(page, ROOMS.length);
  const rows = [await takeCensus(page, 'every room once')];
  await tour(page, ROOM_CHANGES);
  rows.push(await takeCensus(page, `${ROOM_CHANGES} more room changes`));
  await page.evaluate(goThrough, doorTo('brawl-meadow'));
  await page.evaluate(brawl, 5);
  rows.push(await takeCensus(page, 'five minutes of Brawl'));
  await page.evaluate(brawl, 60);
  rows.push(await takeCensus(page, 'an hour more'));
  await page.close();
  printTable('Memory', rows);
}
