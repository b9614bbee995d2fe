// Joins a switch to a gate, by a drag or by a click on each.
import { topOf } from '../room/geometry.js';
import { canBePowered, canPower, connect } from '../room/wires.js';

/** @import { Thing } from '../room/things.js' */
/** @import { Drag, Pointer, Tool, Toolbox } from './toolbox.js' */

/** @type {Tool} */
export const wireTool = {
  hover(toolbox, pointer) {
    const first = chosenEnd(toolbox);
    if (first) {
      showWire(toolbox, first, pointer);
    } else {
      toolbox.mark({ hovered: toolbox.thingUnder(pointer, canBeWired), cursor: 'crosshair' });
    }
  },

  press(toolbox, pointer) {
    const first = chosenEnd(toolbox);
    const thing = first ?? toolbox.thingUnder(pointer, canBeWired);
    if (!thing) {
      return toolbox.notices.tell('A wire begins at a switch, a plate, an enemy, a pickup or a trigger.');
    }
    const drag = dragWire(toolbox, thing);
    toolbox.wireSource.value = thing.key;
    return {
      ...drag,
      end(last) {
        const isFirstClick = !first && !otherEndUnder(toolbox, thing, last);
        if (!isFirstClick) {
          toolbox.wireSource.value = null;
          drag.end?.(last);
        }
      },
    };
  },
};

/**
 * @param {Toolbox} toolbox
 * @param {Thing} first Either end.
 * @returns {Drag}
 */
export function dragWire(toolbox, first) {
  return {
    move: (pointer) => showWire(toolbox, first, pointer),
    end(pointer) {
      const other = otherEndUnder(toolbox, first, pointer);
      if (!other) {
        return toolbox.notices.tell('A wire ends at a gate, a spring, a platform with a path, a door or a trigger.');
      }
      const [source, target] = canPower(first) && canBePowered(other) ? [first, other] : [other, first];
      toolbox.editor.editRoom((level) => connect(level, source, target));
      toolbox.notices.tell(`The ${source.label.toLowerCase()} now works the ${target.label.toLowerCase()}.`);
    },
  };
}

/** @param {Thing} thing */
export function canBeWired(thing) {
  return canPower(thing) || canBePowered(thing);
}

/**
 * @param {Thing} one
 * @param {Thing} other
 */
export function canBeJoined(one, other) {
  return one.key !== other.key && ((canPower(one) && canBePowered(other)) || (canPower(other) && canBePowered(one)));
}

/** @param {Toolbox} toolbox */
export function chosenEnd({ editor, wireSource }) {
  return editor.things.value.find(({ key }) => key === wireSource.value);
}

/**
 * @param {Toolbox} toolbox
 * @param {Thing} first
 * @param {Pointer} pointer
 */
function otherEndUnder(toolbox, first, pointer) {
  return toolbox.thingUnder(pointer, (thing) => canBeJoined(first, thing));
}

/**
 * @param {Toolbox} toolbox
 * @param {Thing} first
 * @param {Pointer} pointer
 */
function showWire(toolbox, first, pointer) {
  const hovered = otherEndUnder(toolbox, first, pointer);
  const end = hovered?.box ? topOf(hovered.box) : toolbox.spotUnder(pointer)?.point;
  toolbox.mark({ hovered, line: first.box && end ? [topOf(first.box), end] : undefined, cursor: 'crosshair' });
}
