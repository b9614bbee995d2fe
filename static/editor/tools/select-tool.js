// Selects one thing or many, moves them, and works their handles.
import { feetOf } from '../room/geometry.js';
import { moveThings } from '../room/transform.js';
import { footprintOf, isUnderAll } from '../viewport/picking.js';
import { dragAcross, handleUnder } from './handles.js';

/** @import { Thing } from '../room/things.js' */
/** @import { Drag, Pointer, Tool, Toolbox } from './toolbox.js' */

/** In square tiles. A larger box moves only once it is selected, so that a marquee can begin on it. */
const LARGE = 16;

/** In pixels: how far a press can slip and still be a click. */
const SLIP = 4;

/** @type {Tool} */
export const selectTool = {
  hover(toolbox, pointer) {
    const handle = handleUnder(toolbox, pointer);
    const hovered = handle ? undefined : toolbox.thingUnder(pointer);
    toolbox.mark({ hovered, cursor: handle ? 'grab' : hovered && 'pointer' });
  },

  press(toolbox, pointer) {
    const { editor } = toolbox;
    const handle = handleUnder(toolbox, pointer);
    const thing = toolbox.thingUnder(pointer);
    const keys = editor.selection.value;
    toolbox.mark({ cursor: 'grabbing' });
    if (handle) {
      return handle.press(pointer);
    } else if (thing && pointer.isAdding) {
      return editor.select(keys.includes(thing.key) ? keys.filter((key) => key !== thing.key) : [...keys, thing.key]);
    } else if (!thing?.box || (footprintOf(thing.box) > LARGE && !keys.includes(thing.key))) {
      return dragMarquee(toolbox, pointer, thing);
    } else if (!keys.includes(thing.key)) {
      editor.select([thing.key]);
    }
    const [things, project] = [editor.selected.value, editor.project.value];
    const drag = dragAcross(toolbox, pointer, feetOf(thing.box), (level, offset) => moveThings(level, things, offset));
    // A click on one of several selects it alone.
    return { ...drag, end: () => editor.project.value === project && editor.select([thing.key]) };
  },
};

/**
 * @param {Toolbox} toolbox
 * @param {Pointer} first
 * @param {Thing} [clicked] What is selected if the pointer does not move.
 * @returns {Drag}
 */
function dragMarquee(toolbox, first, clicked) {
  const { editor, camera } = toolbox;
  const before = editor.selection.value;
  const kept = first.isAdding ? before : [];
  let hasMoved = false;
  return {
    move({ pixel }) {
      hasMoved ||= Math.hypot(pixel.x - first.pixel.x, pixel.y - first.pixel.y) > SLIP;
      const isInside = (/** @type {Thing} */ { box }) => {
        const at = box && !isUnderAll(box, editor.terrain.value) && camera.project(feetOf(box));
        return at && (at.x - pixel.x) * (at.x - first.pixel.x) <= 0 && (at.y - pixel.y) * (at.y - first.pixel.y) <= 0;
      };
      if (hasMoved) {
        toolbox.mark({ marquee: [first.pixel, pixel] });
        editor.select([...new Set([...kept, ...editor.things.value.filter(isInside).map(({ key }) => key)])]);
      }
    },
    end() {
      if (!hasMoved) {
        editor.select(clicked ? [clicked.key] : kept);
        toolbox.clicked.value = clicked ? null : toolbox.spotUnder(first);
      }
    },
    cancel: () => editor.select(before),
  };
}
