// Finds the browsers, where the tests find them, and opens pages with the probe in them.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium, firefox } from 'playwright-core';
import { serve } from './server.js';

/** @import { Browser, Page } from 'playwright-core' */

const ADDRESS = await serve();

/**
 * @param {string} variable
 * @param {string[]} names
 */
function find(variable, names) {
  const folders = String(process.env.PATH).split(delimiter);
  return process.env[variable] || names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Always with the software rasteriser, so that a figure means the same on any machine. */
export function launchChromium() {
  const executablePath = find('ORBFALL_BROWSER', ['chromium', 'chromium-browser', 'google-chrome']);
  return chromium.launch({ executablePath, args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'] });
}

/** Null if there is none. It has WebGL2 only with a window. */
export function launchFirefox() {
  const executablePath = find('ORBFALL_FIREFOX', ['firefox-esr', 'firefox']);
  return executablePath ? firefox.launch({ executablePath, channel: 'moz-firefox', headless: false }) : null;
}

/**
 * Opens a page with empty caches and storage. Its context closes with it.
 *
 * @param {Browser} browser
 * @param {string} path
 * @param {(page: Page) => Promise<unknown>} [prepare] Called before the page loads.
 */
export async function open(browser, path, prepare) {
  const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
  page.on('pageerror', (error) => {
    throw new Error(`${path} failed`, { cause: error });
  });
  await page.addInitScript({ path: fileURLToPath(new URL('probe.js', import.meta.url)) });
  await prepare?.(page);
  await page.goto(ADDRESS + path);
  return page;
}

/**
 * That of a peer's scene of the ground and so many boxes.
 *
 * @param {string} peer
 * @param {number} boxes
 */
export function peerPath(peer, boxes) {
  return `/${peer}/index.html?n=${boxes}&triangles=${2 * 64 * 64 + 12 * boxes}`;
}

/**
 * Opens a peer's scene, and waits until all of it is drawn.
 *
 * @param {Browser} browser
 * @param {string} peer
 * @param {number} boxes
 * @param {(page: Page) => Promise<unknown>} [prepare]
 */
export async function openPeer(browser, peer, boxes, prepare) {
  const page = await open(browser, peerPath(peer, boxes), prepare);
  await page.evaluate(() => probe.first);
  return page;
}

/**
 * Opens Orbfall for its script time alone: it moves only by `step`, and fills no triangles.
 *
 * @param {Browser} browser
 * @param {(page: Page) => Promise<unknown>} [prepare]
 */
export async function openStepped(browser, prepare) {
  const page = await open(browser, '/orbfall/manual.html', prepare);
  await page.evaluate(async () => {
    probe.stopFilling();
    await game.ready;
  });
  return page;
}
