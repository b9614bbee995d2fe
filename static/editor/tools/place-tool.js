// Places what is chosen in the palette: a thing to a tile, or a box by its corners.
import { describePath } from '../json/values.js';
import { addRoom, asGame } from '../project/game-edits.js';
import { NEW_ROOM } from '../project/templates.js';
import { tileOf, tilesBetween } from '../room/geometry.js';
import {
  addEntity,
  addExit,
  addGoalArea,
  addHazard,
  addTrigger,
  patchOf,
  spanningGate,
  standingPlace,
} from '../room/placing.js';
import { pointAtHeight } from '../viewport/camera.js';
import { handleUnder } from './handles.js';
import { selectTool } from './select-tool.js';

/** @import { Fields } from '../json/values.js' */
/** @import { Box, Point } from '../room/geometry.js' */
/** @import { Spot } from '../viewport/picking.js' */
/** @import { PaletteItem } from './palette-items.js' */
/** @import { Drag, Pointer, Tool, Toolbox } from './toolbox.js' */

/** In tiles: how far a drag goes before it places another. */
const SPACING = 0.9;

/** @type {Tool} */
export const placeTool = {
  hover(toolbox, pointer) {
    const spot = toolbox.spotUnder(pointer);
    const model = toolbox.item.value?.model;
    if (!spot || isOnSomething(toolbox, pointer)) {
      return selectTool.hover(toolbox, pointer);
    }
    const preview = model ? placementAt(toolbox, model, spot.point) : null;
    toolbox.mark({ brush: { tiles: [spot.tile], plane: toolbox.plane }, cursor: 'copy' }, preview);
  },

  press(toolbox, pointer) {
    const spot = toolbox.spotUnder(pointer);
    const item = toolbox.item.value;
    if (!spot || !item || isOnSomething(toolbox, pointer)) {
      return selectTool.press(toolbox, pointer);
    }
    toolbox.mark({});
    if (item.kind === 'start') {
      return placeStart(toolbox, spot);
    }
    return item.model ? dragEntities(toolbox, item.model, spot) : dragBox(toolbox, item, spot);
  },
};

/**
 * What is there already is picked up, and not placed over.
 *
 * @param {Toolbox} toolbox
 * @param {Pointer} pointer
 */
function isOnSomething(toolbox, pointer) {
  const tile = String(toolbox.spotUnder(pointer)?.tile);
  const thing = toolbox.thingUnder(pointer, ({ point }) => point !== undefined);
  const isChosen = thing && toolbox.editor.selection.value.includes(thing.key);
  const isOnItsTile =
    thing?.box && toolbox.item.value?.model && String(tileOf(thing.fields.at ?? thing.box.min)) === tile;
  return Boolean(handleUnder(toolbox, pointer) || isOnItsTile || (isChosen && thing.fields.model !== undefined));
}

/**
 * @param {Toolbox} toolbox
 * @param {string} model
 * @param {Point} point
 */
function placementAt({ editor }, model, point) {
  const [terrain, { fields }] = [editor.terrain.value, editor.models.value.get(model)];
  const span = fields.role === 'gate' && !fields.invert ? spanningGate(terrain, fields, point) : null;
  return { model, ...(span ?? { at: standingPlace(terrain, fields, point) }) };
}

/**
 * @param {Toolbox} toolbox
 * @param {Spot} spot
 */
function placeStart({ editor, notices }, { tile }) {
  const top = editor.terrain.value.top(tile);
  if (top === null) {
    return notices.tell('The player must start on the ground.');
  }
  editor.editRoom((level) => {
    level.start = [tile[0] + 0.5, top, tile[1] + 0.5];
    return { select: [['start']] };
  });
}

/**
 * @param {Toolbox} toolbox
 * @param {string} name A model's.
 * @param {Spot} first
 * @returns {Drag}
 */
function dragEntities(toolbox, name, first) {
  const { editor } = toolbox;
  const model = editor.models.value.get(name).fields;
  const drag = editor.beginDrag();
  /** @type {Map<string, Fields>} */
  const placements = new Map();
  let last = first.point;

  /** @param {Point} point */
  function placeAt(point) {
    const placement = placementAt(toolbox, name, point);
    last = point;
    placements.set(String(placement.at), placement);
    drag.apply((level) => ({ select: [...placements.values()].map((each) => addEntity(level, each, model)) }));
  }

  placeAt(first.point);
  const spacing = Math.max(SPACING, model.size?.[0] ?? 0, model.size?.[2] ?? 0);
  return {
    move(pointer) {
      const point = toolbox.spotUnder(pointer)?.point;
      if (point && Math.hypot(point[0] - last[0], point[2] - last[2]) >= spacing) {
        placeAt(point);
      }
    },
    cancel: drag.cancel,
  };
}

/**
 * @param {Toolbox} toolbox
 * @param {PaletteItem} item
 * @param {Spot} first
 * @returns {Drag}
 */
function dragBox(toolbox, item, first) {
  const { editor } = toolbox;
  const y = first.point[1];
  const drag = editor.beginDrag();
  let corner = first.tile;

  function show() {
    const patch = patchOf(first.tile, corner, y);
    if (item.kind === 'exit') {
      toolbox.mark({ brush: { tiles: tilesBetween(first.tile, corner), plane: y } });
    } else {
      drag.apply((level) => ({ select: [addBox(level, item, patch)] }));
    }
  }

  show();
  return {
    move({ ray }) {
      const point = pointAtHeight(ray, y);
      if (point && String(tileOf(point)) !== String(corner)) {
        corner = tileOf(point);
        show();
      }
    },
    end: () => item.kind === 'exit' && placeExit(toolbox, patchOf(first.tile, corner, y)),
    cancel: drag.cancel,
  };
}

/**
 * @param {Fields} level
 * @param {PaletteItem} item
 * @param {Box} patch
 */
function addBox(level, { kind, hazard }, patch) {
  if (hazard) {
    return addHazard(level, hazard, patch);
  }
  return kind === 'goal' ? addGoalArea(level, patch) : addTrigger(level, patch);
}

/**
 * It leads to the game's next room, and to a new one if there is no other.
 *
 * @param {Toolbox} toolbox
 * @param {Box} patch
 */
function placeExit({ editor, notices }, patch) {
  const game = asGame(editor.project.value);
  const index = Math.max(
    0,
    game.rooms.findIndex(({ id }) => id === editor.room.value?.id),
  );
  const next = game.rooms[(index + 1) % game.rooms.length];
  const { id, project } = game.rooms.length > 1 ? { id: next.id, project: game } : addRoom(game, NEW_ROOM, 'Room 2');
  let key = '';
  const edited = project.withChange(project.rooms[index], (level) => (key = describePath(addExit(level, id, patch))));
  editor.change(edited, { andThen: () => editor.select([key]) });
  if (game.rooms.length === 1) {
    notices.tell('The door leads to a new room. Its tab is above the picture.');
  }
}
