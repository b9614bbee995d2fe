// Shows what a field does, by staging it in the room: a death, an item's flight, a fall into a hazard.
import { fieldsOf, itemsOf } from '../json/values.js';
import { add, isPoint, topOf } from '../room/geometry.js';
import { append, freeTiles } from '../room/placing.js';
import { Terrain } from '../room/terrain.js';

/** @import { Fields } from '../json/values.js' */
/** @import { Box, Point } from '../room/geometry.js' */
/** @import { Playtest } from './playtest.js' */

/** The id of the entity that a trial is about. */
export const SUBJECT = 'preview';

/** Enough to get through any defense that lets something in. */
const FINISHING_BLOW = 9999;

/** In tiles: how far the player stands from what is shown. */
const DISTANCE = 3;

/**
 * @param {Playtest} playtest
 * @param {Point} place On the ground.
 */
export function playFrom(playtest, place) {
  return playtest.start({ change: (level) => void (level.start = place) });
}

/**
 * @param {Playtest} playtest
 * @param {Fields} placement
 * @param {import('../../orbfall.js').DamageOptions['type']} type
 * @param {boolean} isInAir
 */
export async function showDeath(playtest, placement, type, isInAir) {
  if (await playtest.start({ change: (level) => stage(level, placement) })) {
    // Nothing stands on the ground until a room's first ticks have run.
    playtest.step(2);
    if (isInAir) {
      playtest.game.steer(SUBJECT, [0, 0.24, 0]);
      playtest.step(6);
    }
    playtest.game.damage(SUBJECT, FINISHING_BLOW, { type });
    playtest.step(0);
  }
}

/**
 * @param {Playtest} playtest
 * @param {Fields} placement
 * @param {Point} velocity
 */
export async function showItem(playtest, placement, velocity) {
  if (await playtest.start({ change: silence })) {
    const overrides = Object.entries(placement).filter(([name]) => !['id', 'model', 'at'].includes(name));
    const at = add(playtest.game.state().player.at, [1, 0.6, 0]);
    playtest.game.spawn(placement.model, at, { ...Object.fromEntries(overrides), id: SUBJECT, velocity });
    playtest.step(0);
  }
}

/**
 * @param {Playtest} playtest
 * @param {Box} hazard
 * @param {string} model What is dropped into it.
 */
export async function showFall(playtest, hazard, model) {
  const change = (/** @type {Fields} */ level) => {
    silence(level);
    level.start = groundNear(level, topOf(hazard), DISTANCE);
  };
  if (await playtest.start({ change })) {
    playtest.game.spawn(model, add(topOf(hazard), [0, 2, 0]), { id: SUBJECT });
    playtest.step(0);
  }
}

/**
 * Puts a copy of a placement before the player.
 *
 * @param {Fields} level
 * @param {Fields} placement
 */
function stage(level, placement) {
  silence(level);
  const at = groundNear(level, add(level.start, [DISTANCE, 0, 0]), 0);
  append(level, 'entities', { ...placement, id: SUBJECT, at, facing: 'west' });
}

/** @param {Fields} level No scene is to hold the trial up. */
function silence(level) {
  level.triggers = itemsOf(level.triggers).filter((trigger) => fieldsOf(trigger).flag || fieldsOf(trigger).defeated);
}

/**
 * The free ground that is most nearly so far from a point.
 *
 * @param {Fields} level
 * @param {Point} point
 * @param {number} distance
 * @returns {Point}
 */
function groundNear(level, point, distance) {
  const missOf = (/** @type {number[]} */ [x, z]) =>
    Math.abs(Math.hypot(x + 0.5 - point[0], z + 0.5 - point[2]) - distance);
  const [tile] = freeTiles(level).sort((a, b) => missOf(a) - missOf(b));
  const place = tile && [tile[0] + 0.5, new Terrain(level).top(tile), tile[1] + 0.5];
  return isPoint(place) ? place : level.start;
}
