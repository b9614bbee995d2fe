// Adds things to a draft of a level, and deletes them. Each addition returns the path of what it has added.
import { freeName, isObject, itemsOf, textsOf, valueAt } from '../json/values.js';
import { add, covers, isBox, isPoint, snap, tileOf } from './geometry.js';
import { digPond, reshapePonds } from './ponds.js';
import { ensureId, removeAt, removeReferences } from './references.js';
import { Terrain } from './terrain.js';
import { bodySizeOf } from './things.js';

/** @import { Path } from '../json/parse.js' */
/** @import { Fields } from '../json/values.js' */
/** @import { Box, Point, Tile } from './geometry.js' */
/** @import { Thing } from './things.js' */

/** How far above the ground an orb hangs. */
const HOVER = 0.3;

/** What is wider than this stands on the lines between tiles too, and not only in their middles. */
const WIDE = 1.5;

/** The limit of a body's side. */
const WIDEST_GATE = 16;

/** How high the player jumps. */
const JUMP = 1.25;

/** The height of an exit, a trigger or a goal, which a jump does not clear. */
const ZONE_HEIGHT = 3;

/** For each type of hazard that lies on the ground: how far it reaches below and above that. */
const HAZARD_HEIGHTS = new Map([
  ['temp_fire', [0, 2]],
  ['sand_funnel', [-1, 0.08]],
  ['hole', [-6, -1]],
]);

/**
 * Where a model comes to stand, for a place that is pointed at.
 *
 * @param {Terrain} terrain
 * @param {Fields} model
 * @param {Point} place
 * @returns {Point}
 */
export function standingPlace(terrain, model, place) {
  const size = bodySizeOf(model);
  const [x, z] = [0, 2].map((axis) => (size[axis] > WIDE ? snap(place[axis], 0.5) : Math.floor(place[axis]) + 0.5));
  const ground = terrain.topUnder([x, 0, z]);
  if (ground === null) {
    // A platform's top is level with the land beside it.
    return add([x, place[1], z], [0, model.solid && model.fixed ? -size[1] : 0, 0]);
  }
  return add([x, ground, z], [0, model.mode === 'pickup' && model.fixed ? HOVER : 0, 0]);
}

/**
 * The place and size with which a gate bars the land from side to side, by the shorter way. Null if it is too wide.
 *
 * @param {Terrain} terrain
 * @param {Fields} model
 * @param {Point} place
 */
export function spanningGate(terrain, model, place) {
  const tile = tileOf(place);
  const ground = terrain.top(tile);
  const [thickness, height] = bodySizeOf(model);

  /** @param {0 | 1} axis How many tiles there are each way before a drop, or a wall as high as the gate. */
  function runAlong(axis) {
    const [back, on] = [-1, 1].map((way) => {
      const topAt = (/** @type {number} */ steps) =>
        terrain.top(/** @type {Tile} */ (tile.with(axis, tile[axis] + way * steps)));
      let steps = 0;
      while (steps < WIDEST_GATE && (topAt(steps + 1) ?? Infinity) < Number(ground) + height - JUMP) {
        steps++;
      }
      return steps;
    });
    return { length: back + 1 + on, middle: tile[axis] + (1 + on - back) / 2 };
  }

  const [across, along] = [runAlong(0), runAlong(1)];
  if (ground === null || Math.min(across.length, along.length) > WIDEST_GATE) {
    return null;
  }
  return along.length <= across.length
    ? { at: [tile[0] + 0.5, ground, along.middle], size: [thickness, height, along.length] }
    : { at: [across.middle, ground, tile[1] + 0.5], size: [across.length, height, thickness] };
}

/**
 * An orb becomes the goal of a room that has no way to be finished.
 *
 * @param {Fields} level
 * @param {Fields} placement
 * @param {Fields} model
 */
export function addEntity(level, placement, model) {
  const facesPlayer = model.kind === 'enemy' && isPoint(level.start) && level.start[0] < placement.at[0];
  const path = append(level, 'entities', { ...placement, ...(facesPlayer && { facing: 'west' }) });
  if (model.trueOrb && !isObject(level.goal) && itemsOf(level.exits).length === 0) {
    makeGoal(level, path);
  }
  return path;
}

/**
 * @param {Fields} level
 * @param {Path} path An entity's.
 */
export function makeGoal(level, path) {
  level.goal = { take: ensureId(level, valueAt(level, path)) };
}

/**
 * @param {Fields} level
 * @param {Fields} hazard All but its box.
 * @param {Box} patch Flat on the ground.
 */
export function addHazard(level, hazard, patch) {
  const [below, above] = HAZARD_HEIGHTS.get(hazard.type) ?? [0, 0.45];
  const box = ['water', 'honey'].includes(hazard.type)
    ? digPond(level, patch)
    : { min: add(patch.min, [0, below, 0]), max: add(patch.max, [0, above, 0]) };
  return append(level, 'hazards', { ...hazard, ...box });
}

/**
 * @param {Fields} level
 * @param {Box} patch
 */
export function addTrigger(level, patch) {
  return append(level, 'triggers', { area: zoneOver(patch), do: [{ say: 'Hello!', speaker: '@player' }] });
}

/**
 * @param {Fields} level
 * @param {Box} patch
 */
export function addGoalArea(level, patch) {
  level.goal = zoneOver(patch);
  return ['goal'];
}

/**
 * @param {Fields} level
 * @param {string} to
 * @param {Box} [patch] By default, the free tile that is farthest east.
 */
export function addExit(level, to, patch) {
  const terrain = new Terrain(level);
  const middle = terrain.depth / 2;
  const farthest = () =>
    freeTiles(level).sort((a, b) => b[0] - a[0] || Math.abs(a[1] - middle) - Math.abs(b[1] - middle));
  const [tile = /** @type {Tile} */ ([0, 0])] = patch ? [] : farthest();
  return append(level, 'exits', { to, ...zoneOver(patch ?? patchOf(tile, tile, terrain.top(tile) ?? 0)) });
}

/**
 * The flat box over a rectangle of tiles.
 *
 * @param {Tile} one
 * @param {Tile} other
 * @param {number} y
 * @returns {Box}
 */
export function patchOf([x1, z1], [x2, z2], y) {
  return { min: [Math.min(x1, x2), y, Math.min(z1, z2)], max: [Math.max(x1, x2) + 1, y, Math.max(z1, z2) + 1] };
}

/**
 * The tiles with ground that have no hazard, exit or entity on them.
 *
 * @param {Fields} level
 */
export function freeTiles(level) {
  const terrain = new Terrain(level);
  const boxes = [...itemsOf(level.hazards), ...itemsOf(level.exits)].filter(isBox);
  const places = itemsOf(level.entities).map((entity) => entity?.at);
  const taken = new Set(places.filter(isPoint).map((at) => String(tileOf(at))));
  const isSafe = (/** @type {Tile} */ tile) =>
    boxes.every((box) => !covers(box, tile) || box.max[1] < Number(terrain.top(tile)));
  return terrain.tiles().filter((tile) => !taken.has(String(tile)) && isSafe(tile));
}

/**
 * Moves an entity's own fields into a new model of the room's, and returns that model's name.
 *
 * @param {Fields} level
 * @param {Thing} entity
 * @param {string[]} takenNames
 */
export function extractModel(level, entity, takenNames) {
  const { model, at, id, facing, when, path, ...overrides } = entity.fields;
  const name = freeName(`my_${model}`, takenNames);
  const placement = Object.entries({ id, model: name, at, facing, when, path }).filter(
    ([, value]) => value !== undefined,
  );
  level.models = { ...level.models, [name]: { extends: model, ...overrides } };
  valueAt(level, entity.path.slice(0, -1))[entity.path[entity.path.length - 1]] = Object.fromEntries(placement);
  return name;
}

/**
 * Has an entity come with a wave, or with null be there from the start. A wave that is left empty goes.
 *
 * @param {Fields} level
 * @param {Thing} entity
 * @param {number | null} wave One more than the last adds a wave.
 */
export function moveToWave(level, { path, fields }, wave) {
  if (wave === itemsOf(level.waves).length) {
    append(level, 'waves', { entities: [] });
  }
  const owner = wave === null ? level : level.waves[wave];
  removeAt(level, path);
  const inOwner = append(owner, 'entities', fields);
  const left = path[0] === 'waves' && level.waves[path[1]];
  if (left && left.entities.length === 0 && Object.keys(left).length === 1) {
    removeAt(level, path.slice(0, 2));
  }
  return wave === null ? inOwner : ['waves', level.waves.indexOf(owner), ...inOwner];
}

/**
 * The start stays, since a room needs one.
 *
 * @param {Fields} level
 * @param {Thing[]} things
 */
export function deleteThings(level, things) {
  const doomed = things.filter(({ kind }) => kind !== 'start');
  const members = doomed.filter(({ kind }) => kind === 'wave').flatMap(({ fields }) => itemsOf(fields.entities));
  const ids = textsOf([...doomed.map(({ fields }) => fields), ...members].map((fields) => fields?.id));
  reshapePonds(level, doomed, () => null);
  // The last first, so that the paths of the others still hold.
  for (const { path } of doomed.toSorted((a, b) => b.key.localeCompare(a.key, 'en', { numeric: true }))) {
    removeAt(level, path);
  }
  removeReferences(level, new Set(ids));
}

/**
 * @param {Fields} level
 * @param {string} list
 * @param {Fields} item
 * @returns {Path}
 */
export function append(level, list, item) {
  if (!Array.isArray(level[list])) {
    level[list] = [];
  }
  return [list, level[list].push(item) - 1];
}

/** @param {Box} patch */
function zoneOver({ min, max }) {
  return { min, max: add(max, [0, ZONE_HEIGHT, 0]) };
}
