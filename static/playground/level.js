// Questions about a level as it is written. It may be half finished, so no field is trusted to have its type.
import { nodeAt } from './json-tree.js';

/** @import { Point } from '../orbfall.js' */
/** @import { JsonNode, Path } from './json-tree.js' */

/**
 * An object in the level that a panel can edit.
 *
 * @typedef {object} Subject
 * @property {Path} path
 * @property {string} label
 * @property {Record<string, any>} fields
 * @property {string} [model] The model that it defines or places.
 * @property {string} [id]
 * @property {string} [attack] The attack type, if it is an entry of a defense.
 */

/**
 * The objects in a list, or in a map of names.
 *
 * @param {JsonNode} root
 * @param {Path} path
 */
export function objectsIn(root, path) {
  return [...(nodeAt(root, path)?.children ?? [])]
    .filter(([, { value }]) => typeof value === 'object' && value !== null && !Array.isArray(value))
    .map(([key, node]) => ({ key, path: [...path, key], fields: node.value }));
}

/**
 * The level's own models, and its placements.
 *
 * @param {JsonNode} root
 * @returns {Subject[]}
 */
export function castOf(root) {
  const models = objectsIn(root, ['models']).map(({ key, path, fields }) => {
    return { path, fields, model: String(key), label: `model ${key}` };
  });
  const lists = [['entities'], ...objectsIn(root, ['waves']).map(({ path }) => [...path, 'entities'])];
  const placements = lists
    .flatMap((list) => objectsIn(root, list))
    .map(({ path, fields }) => {
      const model = textOf(fields.model);
      const id = textOf(fields.id);
      return { path, fields, model, id, label: `${id ?? model} at ${JSON.stringify(fields.at)}` };
    });
  return [...models, ...placements];
}

/**
 * The middle of a free tile a few steps east of the start, or failing that the nearest to there.
 *
 * @param {JsonNode} root
 * @returns {Point | null}
 */
export function freeSpot(root) {
  const { start, terrain } = root.value ?? {};
  if (!isPoint(start) || !Array.isArray(terrain)) {
    return null;
  }
  const taken = [start, ...castOf(root).map(({ fields }) => fields.at)].filter(isPoint);
  const boxes = objectsIn(root, ['hazards']).filter(({ fields }) => isPoint(fields.min) && isPoint(fields.max));
  /** @param {Point} spot */
  const distance = ([x, , z]) => Math.hypot(x - start[0] - 2, z - start[2]);
  /** @param {Point} spot */
  const isFree = ([x, y, z]) =>
    taken.every((at) => Math.hypot(at[0] - x, at[2] - z) > 1.3) &&
    boxes.every(({ fields: { min, max } }) => x < min[0] || x > max[0] || z < min[2] || z > max[2] || y > max[1] + 1);
  return (
    tilesOf(terrain)
      .sort((a, b) => distance(a) - distance(b))
      .find(isFree) ?? null
  );
}

/**
 * @param {unknown} value
 * @returns {value is Point}
 */
export function isPoint(value) {
  return Array.isArray(value) && value.length === 3 && value.every(Number.isFinite);
}

/** @param {unknown} value */
export function textOf(value) {
  return typeof value === 'string' ? value : undefined;
}

/**
 * @param {unknown[]} terrain
 * @returns {Point[]} The middle of the top of each tile.
 */
function tilesOf(terrain) {
  return terrain
    .flatMap((row, z) =>
      [...(textOf(row) ?? '')].map((tile, x) => /** @type {Point} */ ([x + 0.5, parseInt(tile, 36) / 2, z + 0.5])),
    )
    .filter(isPoint);
}
