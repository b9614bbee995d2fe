// Draws the path of a platform, a point to a click.
import { itemsOf, valueAt } from '../json/values.js';
import { add, isPoint, snap } from '../room/geometry.js';
import { pointAtHeight } from '../viewport/camera.js';
import { GRID, handleUnder } from './handles.js';

/** @import { Point } from '../room/geometry.js' */
/** @import { Thing } from '../room/things.js' */
/** @import { Pointer, Tool, Toolbox } from './toolbox.js' */

/** @type {Tool} */
export const pathTool = {
  hover(toolbox, pointer) {
    const other = otherUnder(toolbox, pointer);
    const next = other || handleUnder(toolbox, pointer) ? null : nextLeg(toolbox, pointer);
    toolbox.mark({ hovered: other, line: next?.line, cursor: 'crosshair' });
  },

  press(toolbox, pointer) {
    const handle = handleUnder(toolbox, pointer);
    const other = otherUnder(toolbox, pointer);
    const next = nextLeg(toolbox, pointer);
    if (handle) {
      return handle.press(pointer);
    } else if (other) {
      toolbox.editor.select([other.key]);
    } else if (next) {
      const { thing, offset } = next;
      toolbox.editor.editRoom((level) => {
        valueAt(level, thing.path).path = [...itemsOf(thing.model.path), offset];
      });
    } else {
      toolbox.notices.tell('First click the platform that is to move.');
    }
  },
};

/** @param {Thing} thing Only what neither falls nor walks keeps to a path. */
export function canHavePath({ kind, box, model }) {
  return kind === 'entity' && box !== null && model.fixed === true;
}

/**
 * @param {Toolbox} toolbox
 * @param {Pointer} pointer
 */
function otherUnder(toolbox, pointer) {
  return toolbox.editor.selected.value.some(canHavePath) ? undefined : toolbox.thingUnder(pointer, canHavePath);
}

/**
 * From the selected thing's last point to the pointer, at the same height.
 *
 * @param {Toolbox} toolbox
 * @param {Pointer} pointer
 */
function nextLeg({ editor }, { ray }) {
  const thing = editor.selected.value.find(canHavePath);
  const lastOffset = itemsOf(thing?.model.path).findLast(isPoint) ?? [0, 0, 0];
  const last = thing && add(thing.fields.at, lastOffset);
  const point = last && pointAtHeight(ray, last[1]);
  if (!thing || !last || !point) {
    return null;
  }
  const { at } = thing.fields;
  /** @type {Point} */
  const offset = [snap(point[0] - at[0], GRID), lastOffset[1], snap(point[2] - at[2], GRID)];
  return { thing, offset, line: /** @type {[Point, Point]} */ ([last, add(at, offset)]) };
}
