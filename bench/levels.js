// The levels that Orbfall is measured in.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST } from './server.js';

/** @type {string[]} */
export const ROOMS = JSON.parse(readFileSync(join(DIST, 'content/levels/index.json'), 'utf8'));

const HEADER = { format: 'orbfall-level', version: 1 };

/** The same as for Rapier's 1,000 boxes. */
const TILES_PER_SENTRY = (64 * 64) / 1000;

/**
 * Sentries spread evenly over level ground, all of whom see the player in the middle and make for them. Among them are
 * spikes, flames and thorns, one tile each.
 *
 * @param {number} sentries
 * @param {number} hazardCount
 */
export function crowd(sentries, hazardCount) {
  const side = Math.ceil(Math.sqrt(sentries * TILES_PER_SENTRY));
  const middle = Math.floor(side / 2);
  const taken = new Set([`${middle},${middle}`]);

  /** @param {number} count Returns so many free tiles, in rows that fill the square. */
  function spread(count) {
    const across = Math.ceil(Math.sqrt(count));
    const along = (/** @type {number} */ cell) => Math.floor(1 + ((cell + 0.5) * (side - 3)) / across);
    return Array.from({ length: count }, (_, i) => {
      const z = along(Math.floor(i / across));
      let x = along(i % across);
      while (taken.has(`${x},${z}`)) {
        x++;
      }
      taken.add(`${x},${z}`);
      return [x, z];
    });
  }

  const types = [{ type: 'spikes' }, { type: 'temp_fire', speed: 90 }, { type: 'walkable_spike' }];
  return {
    ...HEADER,
    terrain: Array(side).fill('2'.repeat(side)),
    start: [middle + 0.5, 1, middle + 0.5],
    // A hazard puts a Sentry back where it began, so that there are as many at the end. The player
    // cannot be knocked into one, since the game would stand still for the respawn.
    models: {
      guard: { extends: 'sentry', sight: 1000, killOnFall: false },
      wick: { extends: 'wick', health: 99_999, fixed: true },
    },
    hazards: spread(hazardCount).map(([x, z], i) => ({ ...types[i % 3], min: [x, 1, z], max: [x + 1, 1.6, z + 1] })),
    entities: spread(sentries).map(([x, z]) => ({ model: 'guard', at: [x + 0.5, 1, z + 0.5] })),
  };
}

/** @param {string} room A level whose player starts in an exit to it. */
export function doorTo(room) {
  return { ...HEADER, terrain: ['2'], start: [0.5, 1, 0.5], exits: [{ to: room, min: [0, 1, 0], max: [1, 2, 1] }] };
}
