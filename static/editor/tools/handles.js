// The handles of the one thing that is selected, and what dragging each does.
import { itemsOf, valueAt } from '../json/values.js';
import { add, feetOf, isPoint, snap, subtract, topOf } from '../room/geometry.js';
import { canBeSized } from '../room/things.js';
import { resize, translate } from '../room/transform.js';
import { canPower } from '../room/wires.js';
import { pointAtHeight } from '../viewport/camera.js';
import { dragWire } from './wire-tool.js';

/** @import { Fields } from '../json/values.js' */
/** @import { Box, Point } from '../room/geometry.js' */
/** @import { Thing } from '../room/things.js' */
/** @import { Pixel } from '../viewport/camera.js' */
/** @import { Drag, Pointer, Toolbox } from './toolbox.js' */

/**
 * @typedef {object} Handle
 * @property {'corner' | 'top' | 'lift' | 'wire' | 'waypoint'} kind
 * @property {string} name Tells it from the others of its kind.
 * @property {Pixel} pixel
 * @property {(pointer: Pointer) => Drag} press
 */

/** In tiles: what a drag moves by, and what it does while Alt is held. */
export const GRID = 0.5;
export const FINE_GRID = 0.05;

/** In pixels: how far the round handles stand from the top of their thing. */
const STALK = 30;

/**
 * @param {Toolbox} toolbox
 * @returns {Handle[]}
 */
export function handlesOf(toolbox) {
  const { editor, camera, tool } = toolbox;
  const [thing, ...others] = editor.selected.value;
  if (!thing?.box || others.length > 0 || !['select', 'place', 'path'].includes(tool.value)) {
    return [];
  }
  const { box } = thing;

  /** @type {(kind: Handle['kind'], name: string, at: Point, press: Handle['press'], offset?: number[]) => Handle[]} */
  const handle = (kind, name, at, press, [right, up] = [0, 0]) => {
    const pixel = camera.project(at);
    return pixel ? [{ kind, name, pixel: { x: pixel.x + right, y: pixel.y - up }, press }] : [];
  };
  const corners = ['north-west', 'north-east', 'south-west', 'south-east'].flatMap((name) => {
    const sides = /** @type {const} */ ([
      name.endsWith('west') ? 'min' : 'max',
      name.startsWith('north') ? 'min' : 'max',
    ]);
    /** @type {Point} */
    const at = [box[sides[0]][0], handleHeightOf(thing, box), box[sides[1]][2]];
    return handle('corner', name, at, (pointer) => {
      return dragAcross(toolbox, pointer, at, (level, offset) => resize(level, thing, stretched(box, sides, offset)));
    });
  });
  const top = handle('top', '', topOf(box), (pointer) => {
    return dragUp(toolbox, pointer, topOf(box), (level, rise) => {
      const y = Math.max(box.max[1] + rise, box.min[1] + FINE_GRID);
      resize(level, thing, { min: box.min, max: [box.max[0], snap(y, 0.01), box.max[2]] });
    });
  });
  const pressLift = (/** @type {Pointer} */ pointer) => {
    return dragUp(toolbox, pointer, topOf(box), (level, rise) => translate(level, thing, [0, rise, 0]));
  };
  const waypoints = itemsOf(thing.model.path).flatMap((point, index) => {
    const at = isPoint(point) && add(feetOf(box), point);
    return at
      ? handle('waypoint', String(index + 1), at, (pointer) => dragWaypoint(toolbox, pointer, thing, index))
      : [];
  });
  return [
    ...waypoints,
    ...(canBeSized(thing) ? [...corners, ...top] : []),
    ...handle('lift', '', topOf(box), pressLift, [0, STALK]),
    ...(canPower(thing) ? handle('wire', '', topOf(box), () => dragWire(toolbox, thing), [STALK, STALK * 0.6]) : []),
  ];
}

/**
 * @param {Toolbox} toolbox
 * @param {Pointer} pointer
 */
export function handleUnder(toolbox, { pixel, reach }) {
  const distanceOf = (/** @type {Handle} */ handle) => Math.hypot(handle.pixel.x - pixel.x, handle.pixel.y - pixel.y);
  const [nearest] = handlesOf(toolbox).sort((a, b) => distanceOf(a) - distanceOf(b));
  return nearest && distanceOf(nearest) <= reach ? nearest : undefined;
}

/**
 * A drag along the level of a point. The edit is given how far it has come, on the grid.
 *
 * @param {Toolbox} toolbox
 * @param {Pointer} first
 * @param {Point} at
 * @param {(level: Fields, offset: Point) => void} edit
 * @returns {Drag}
 */
export function dragAcross({ editor }, first, at, edit) {
  const start = pointAtHeight(first.ray, at[1]);
  const drag = editor.beginDrag();
  let applied = '0,0,0';
  return {
    move({ ray, isFine }) {
      const point = pointAtHeight(ray, at[1]);
      const offset = start && point && subtract(point, start).map((each) => snap(each, isFine ? FINE_GRID : GRID));
      if (isPoint(offset) && String(offset) !== applied) {
        applied = String(offset);
        drag.apply((level) => void (offset.some(Boolean) && edit(level, offset)));
      }
    },
    cancel: drag.cancel,
  };
}

/**
 * @param {Toolbox} toolbox
 * @param {Pointer} first
 * @param {Point} at
 * @param {(level: Fields, rise: number) => void} edit
 * @returns {Drag}
 */
function dragUp({ editor, camera }, first, at, edit) {
  const [low, high] = [camera.project(at), camera.project(add(at, [0, 1, 0]))];
  // From overhead, a rise hardly shows.
  const pixelsPerTile = Math.max(STALK, low && high ? low.y - high.y : 0);
  const drag = editor.beginDrag();
  return {
    move({ pixel, isFine }) {
      const rise = snap((first.pixel.y - pixel.y) / pixelsPerTile, isFine ? FINE_GRID : GRID / 2);
      drag.apply((level) => edit(level, rise));
    },
    cancel: drag.cancel,
  };
}

/**
 * With Shift it goes up and down.
 *
 * @param {Toolbox} toolbox
 * @param {Pointer} pointer
 * @param {Thing} thing
 * @param {number} index
 */
function dragWaypoint(toolbox, pointer, thing, index) {
  /** @type {Point[]} */
  const points = thing.model.path;
  const at = add(thing.fields.at, points[index]);
  const edit = (/** @type {Fields} */ level, /** @type {Point} */ offset) => {
    valueAt(level, thing.path).path = points.with(index, add(points[index], offset));
  };
  return pointer.isAdding
    ? dragUp(toolbox, pointer, at, (level, rise) => edit(level, [0, rise, 0]))
    : dragAcross(toolbox, pointer, at, edit);
}

/**
 * The corners' handles lie where the thing meets the ground: at the top of what is sunk, and at the foot of the rest.
 *
 * @param {Thing} thing
 * @param {Box} box
 */
function handleHeightOf({ kind, fields }, box) {
  const isSunk = kind === 'hazard' && ['water', 'honey', 'sand_funnel', 'hole'].includes(fields.type);
  return (isSunk ? box.max : box.min)[1];
}

/**
 * A box with two of its sides moved. Neither passes the one opposite.
 *
 * @param {Box} box
 * @param {readonly ['min' | 'max', 'min' | 'max']} sides Which they are, along x and along z.
 * @param {Point} offset
 * @returns {Box}
 */
function stretched(box, [alongX, alongZ], [east, , south]) {
  const { min, max } = structuredClone(box);
  for (const [side, axis, move] of /** @type {const} */ ([
    [alongX, 0, east],
    [alongZ, 2, south],
  ])) {
    const least = Math.min(GRID, max[axis] - min[axis]);
    if (side === 'min') {
      min[axis] = snap(Math.min(min[axis] + move, max[axis] - least), 0.001);
    } else {
      max[axis] = snap(Math.max(max[axis] + move, min[axis] + least), 0.001);
    }
  }
  return { min, max };
}
