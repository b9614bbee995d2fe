// Puts alike functions next to each other, since gzip finds a repeat only within 32 kB. It changes no instruction.
import binaryen from 'binaryen';
import { FEATURE_SET } from './features.js';
import { functionBodies } from './module-bytes.js';
import { parseModule } from './read-module.js';

/** A call to any of the first 128 functions, imports included, is a byte shorter. */
const SHORT_INDEXES = 128;

/** Two functions are alike if they share runs of this many bytes. */
const RUN_BYTES = 5;

/** A run's pull falls by a factor of e over this many bytes. */
const REACH_BYTES = 20000;

/** @param {Uint8Array} wasm As Binaryen leaves it: with no names, and the most called functions first. */
export function orderFunctions(wasm) {
  const bodies = functionBodies(wasm);
  const imports = parseModule(wasm).getNumFunctions() - bodies.length;
  const order = orderByLikeness(bodies, SHORT_INDEXES - imports);

  // Binaryen takes an order only as names to sort by.
  const names = order.map((body, place) => ({ index: imports + body, name: String(place).padStart(6, '0') }));
  const module = parseModule(Buffer.concat([wasm, nameSection(names)]));
  module.setFeatures(FEATURE_SET);
  module.runPasses(['reorder-functions-by-name']);
  binaryen.setShrinkLevel(2);
  return module.emitBinary();
}

/**
 * Each next function is the one with the greatest share of its runs in those just before it. Rare runs count for more.
 *
 * @param {Buffer[]} bodies
 * @param {number} fixed How many of the first stay where they are.
 */
function orderByLikeness(bodies, fixed) {
  const runs = runsOfEach(bodies);
  // The head start keeps a tiny function from winning on one run.
  const totals = runs.map((own) => own.reduce((sum, run) => sum + run.weight, 4));
  const pulls = bodies.map(() => 0);
  const unplaced = new Set(bodies.keys());
  const order = [];
  let offset = 0;
  while (unplaced.size > 0) {
    /** @type {number} */
    const next = order.length < fixed ? order.length : greatest(unplaced, (body) => pulls[body] / totals[body]);
    unplaced.delete(next);
    order.push(next);
    offset += bodies[next].length;

    // To make each newer run count for more is the same as to fade all the older ones.
    const recency = Math.exp(offset / REACH_BYTES);
    for (const run of runs[next]) {
      run.bodies.forEach((body) => (pulls[body] += run.weight * (recency - run.recency)));
      run.recency = recency;
    }
  }
  return order;
}

/** @typedef {{bodies: Set<number>, weight: number, recency: number}} Run Bytes, and the functions that have them. */

/** @param {Buffer[]} bodies */
function runsOfEach(bodies) {
  /** @type {Map<number, Run>} */
  const known = new Map();
  return bodies.map((bytes, body) => {
    /** @type {Set<Run>} */
    const own = new Set();
    for (let at = 0; at + RUN_BYTES <= bytes.length; at++) {
      const key = bytes.readUIntLE(at, RUN_BYTES);
      const run = known.get(key) ?? { bodies: new Set(), weight: 0, recency: 0 };
      known.set(key, run);
      run.bodies.add(body);
      run.weight = 1 / Math.sqrt(run.bodies.size);
      own.add(run);
    }
    return [...own];
  });
}

/**
 * @param {Set<number>} items
 * @param {(item: number) => number} measure
 */
function greatest(items, measure) {
  return [...items].reduce((best, item) => (measure(item) > measure(best) ? item : best));
}

/** @param {{index: number, name: string}[]} names */
function nameSection(names) {
  const [customSection, functionNames] = [0, 1];
  /** @type {(value: number) => number[]} */
  const number = (value) => (value < 0x80 ? [value] : [0x80 | (value & 0x7f), ...number(value >>> 7)]);
  const sized = (/** @type {number[]} */ bytes) => [...number(bytes.length), ...bytes];
  const text = (/** @type {string} */ value) => sized([...Buffer.from(value)]);

  const entries = [...names].sort((a, b) => a.index - b.index).flatMap((it) => [...number(it.index), ...text(it.name)]);
  const content = [...text('name'), functionNames, ...sized([...number(names.length), ...entries])];
  return Buffer.from([customSection, ...sized(content)]);
}
