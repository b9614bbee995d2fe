// Runs Orbfall and its peers side by side, and prints tables. scripts/benchmark starts it.
import { cpus } from 'node:os';
import { launchChromium } from './browsers.js';
import { brush, edits } from './parts/editor.js';
import { frame } from './parts/frame.js';
import { load } from './parts/load.js';
import { lua } from './parts/lua.js';
import { memory } from './parts/memory.js';
import { rate } from './parts/rate.js';
import { revisit } from './parts/revisit.js';
import { rewind } from './parts/rewind.js';
import { rooms } from './parts/rooms.js';
import { snapshot } from './parts/snapshot.js';
import { tick, tickInFirefox } from './parts/tick.js';

/** @type {Record<string, (browser: import('playwright-core').Browser) => Promise<void>>} */
const PARTS = {
  load,
  revisit,
  tick,
  firefox: tickInFirefox,
  frame,
  rate,
  rooms,
  snapshot,
  lua,
  brush,
  memory,
  edits,
  rewind,
};

const asked = process.argv.slice(2);
const unknown = asked.find((part) => !Object.hasOwn(PARTS, part));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

const browser = await launchChromium();
try {
  console.log(`Chromium ${browser.version()} on ${cpus().length} x ${cpus()[0].model}`);
  for (const part of asked.length > 0 ? asked : Object.keys(PARTS)) {
    await PARTS[part](browser);
  }
} finally {
  await browser.close();
}
