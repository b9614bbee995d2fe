// Adds, raises, lowers, cuts and paints land, with a brush or a rectangle.
import { clamp, tileOf, tilesBetween } from '../room/geometry.js';
import { SHAPINGS, paintLand, shapeLand } from '../room/land.js';
import { MOST_TILES } from '../room/terrain.js';
import { pointAtHeight } from '../viewport/camera.js';

/** @import { Point, Tile } from '../room/geometry.js' */
/** @import { Pointer, Tool } from './toolbox.js' */

/** In tiles: the steps in which a quick stroke is filled in. */
const STRIDE = 0.5;

/** @type {Tool} */
export const landTool = {
  hover(toolbox, pointer) {
    const spot = toolbox.spotUnder(pointer);
    const brush = spot && { tiles: brushAt(spot.point, toolbox.brush.value), plane: toolbox.plane };
    toolbox.mark({ brush: brush ?? undefined, cursor: 'crosshair' });
  },

  press(toolbox, first) {
    const { editor } = toolbox;
    const start = toolbox.spotUnder(first);
    if (!start) {
      return;
    }
    const [tool, size, things, origin] = [
      toolbox.tool.value,
      toolbox.brush.value,
      editor.things.value,
      editor.origin.value,
    ];
    const terrain = editor.terrain.value;
    const top = terrain.top(start.tile) ?? topBeside(terrain, start.tile) ?? start.point[1];
    const drag = editor.beginDrag();

    /** @type {Map<string, Tile>} As the room was numbered when the stroke began. */
    const stroke = new Map();
    let last = start.point;

    /** @param {Point} point */
    function reach(point) {
      const tiles = size === 0 ? tilesBetween(start?.tile ?? [0, 0], tileOf(point)) : sweep(last, point, size);
      const count = stroke.size;
      const hasMoved = String(tileOf(point)) !== String(tileOf(last));
      if (size === 0) {
        stroke.clear();
      }
      tiles.forEach((tile) => stroke.set(String(tile), tile));
      last = point;
      if (stroke.size !== count || (size === 0 && hasMoved)) {
        drag.apply((level) => {
          if (!Object.hasOwn(SHAPINGS, tool)) {
            return paintLand(level, [...stroke.values()], toolbox.surface.value);
          }
          const shape = SHAPINGS[/** @type {keyof typeof SHAPINGS} */ (tool)];
          return { shift: shapeLand(level, things, [...stroke.values()], (old) => shape(old, top)) };
        });
      }
    }

    reach(start.point);
    return {
      /** @param {Pointer} pointer It keeps to the height at which it began, or it would chase the ground that it moves. */
      move({ ray }) {
        const point = pointAtHeight(ray, start.point[1]);
        if (point) {
          const [x, z] = [0, 1].map((axis) => point[axis * 2] - editor.origin.value[axis] + origin[axis]);
          reach([clamp(x, -MOST_TILES, MOST_TILES), point[1], clamp(z, -MOST_TILES, MOST_TILES)]);
          toolbox.mark({ brush: { tiles: brushAt(point, size), plane: top }, cursor: 'crosshair' });
        }
      },
      cancel: drag.cancel,
    };
  },
};

/**
 * @param {Point} point
 * @param {number} size
 */
function brushAt([x, , z], size) {
  const reach = (Math.max(size, 1) - 1) / 2;
  const [west, north] = tileOf([x - reach, 0, z - reach]);
  return tilesBetween([west, north], [west + 2 * reach, north + 2 * reach]);
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} size
 */
function sweep(from, to, size) {
  const steps = Math.max(1, Math.ceil(Math.hypot(to[0] - from[0], to[2] - from[2]) / STRIDE));
  return Array.from({ length: steps }, (_, index) => (index + 1) / steps).flatMap((share) => {
    return brushAt([from[0] + (to[0] - from[0]) * share, 0, from[2] + (to[2] - from[2]) * share], size);
  });
}

/**
 * New ground is level with what it joins.
 *
 * @param {import('../room/terrain.js').Terrain} terrain
 * @param {Tile} tile
 */
function topBeside(terrain, [x, z]) {
  const tops = tilesBetween([x - 1, z - 1], [x + 1, z + 1]).flatMap((tile) => terrain.top(tile) ?? []);
  return tops.length > 0 ? Math.max(...tops) : null;
}
