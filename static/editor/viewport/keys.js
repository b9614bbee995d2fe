// The keys that work while the picture has the focus.
import { isPoint, tileOf } from '../room/geometry.js';
import { playFrom } from '../play/trials.js';
import { deleteSelected, nudgeSelected, turnSelected } from '../room/commands.js';
import { HIGHEST } from '../room/terrain.js';
import { letterOf } from '../shortcuts.js';
import { FINE_GRID, GRID } from '../tools/handles.js';
import { TOOL_BUTTONS } from '../tools/tool-panel.jsx';

/** @import { App } from '../app.js' */
/** @import { Point, Tile } from '../room/geometry.js' */
/** @import { Pointer } from '../tools/toolbox.js' */
/** @import { Pointers } from './pointers.js' */

/** Quarter turns anticlockwise from the right of the picture. */
const ARROWS = ['ArrowRight', 'ArrowUp', 'ArrowLeft', 'ArrowDown'];

/** By their places on the keyboard, as in the game. */
const PAN_KEYS = ['KeyD', 'KeyW', 'KeyA', 'KeyS'];

const PAN_PIXELS = 40;
export const TURN = Math.PI / 8;
export const ZOOM = 1.25;

/**
 * Returns whether it has a use for the key.
 *
 * @param {App} app
 * @param {Pointers} pointers
 * @param {KeyboardEvent} event
 */
export function pressKey(app, pointers, event) {
  const action = event.ctrlKey || event.metaKey ? null : (editFor(app, pointers, event) ?? viewChangeFor(app, event));
  action?.();
  return Boolean(action);
}

/** @param {App} app */
function playFromPointer({ editor, toolbox, playtest, notices }) {
  const spot = toolbox.spot.value;
  const top = spot && editor.terrain.value.top(spot.tile);
  if (spot && top !== null) {
    playFrom(playtest, [spot.tile[0] + 0.5, top, spot.tile[1] + 0.5]);
  } else {
    notices.tell('Point at some ground first.');
  }
}

/**
 * @param {App} app
 * @param {Pointers} pointers
 * @param {KeyboardEvent} event
 * @returns {(() => unknown) | undefined}
 */
function editFor(app, pointers, event) {
  const { editor, toolbox } = app;
  const { key, code, altKey } = event;
  const step = altKey ? FINE_GRID : GRID;
  const tool = TOOL_BUTTONS[Number(/^Digit(\d)$/.exec(code)?.[1]) - 1];
  if (ARROWS.includes(key)) {
    const [east, south] = directionOf(ARROWS.indexOf(key), app.camera.pose.value.heading);
    const movesThings = toolbox.tool.value === 'select' && editor.selected.value.length > 0;
    return () => (movesThings ? nudgeSelected(editor, [east * step, 0, south * step]) : moveCursor(app, [east, south]));
  } else if (tool) {
    return () => toolbox.choose(tool.name);
  }
  /** @type {Record<string, () => unknown>} */
  const actions = {
    Escape: () => pointers.cancel() || (toolbox.tool.value === 'select' ? editor.select([]) : toolbox.choose('select')),
    Enter: () => useToolAtCursor(app, event),
    Delete: () => deleteSelected(editor),
    Backspace: () => deleteSelected(editor),
    PageUp: () => nudgeSelected(editor, [0, step, 0]),
    PageDown: () => nudgeSelected(editor, [0, -step, 0]),
    ' ': () => (pointers.isPanning = true),
    r: () => turnSelected(editor),
    p: () => playFromPointer(app),
  };
  return actions[key] ?? actions[letterOf(event)];
}

/**
 * @param {App} app
 * @param {KeyboardEvent} event
 */
function viewChangeFor({ camera }, { key, code }) {
  if (PAN_KEYS.includes(code)) {
    const [right, down] = directionOf(PAN_KEYS.indexOf(code), 0);
    return () => camera.pan(-right * PAN_PIXELS, -down * PAN_PIXELS);
  } else if (code === 'KeyQ' || code === 'KeyE') {
    return () => camera.orbit(code === 'KeyQ' ? -TURN : TURN, 0);
  }
  return ['+', '=', '-'].includes(key) ? () => camera.zoom(key === '-' ? ZOOM : 1 / ZOOM) : null;
}

/**
 * The way along the tiles that is nearest to a way in the picture.
 *
 * @param {number} quarters
 * @param {number} heading The camera's.
 * @returns {Tile}
 */
function directionOf(quarters, heading) {
  const angle = ((quarters + Math.round(heading / (Math.PI / 2))) * Math.PI) / 2;
  return [Math.round(Math.cos(angle)) + 0, Math.round(-Math.sin(angle)) + 0];
}

/**
 * @param {App} app
 * @param {Tile} step
 */
function moveCursor(app, [east, south]) {
  const { toolbox, camera } = app;
  const [x, z] = cursorOf(app);
  /** @type {Tile} */
  const tile = [x + east, z + south];
  camera.reveal(groundOf(app, tile));
  toolbox.hover(pointerAt(app, tile, false));
  toolbox.marks.value = { brush: { tiles: [tile], plane: toolbox.plane }, ...toolbox.marks.value };
}

/**
 * @param {App} app
 * @param {KeyboardEvent} event
 */
function useToolAtCursor(app, { shiftKey }) {
  const pointer = pointerAt(app, cursorOf(app), shiftKey);
  app.toolbox.press(pointer).end?.(pointer);
}

/** @param {App} app */
function cursorOf({ toolbox, editor }) {
  const start = editor.level.value?.start;
  return toolbox.spot.value?.tile ?? tileOf(isPoint(start) ? start : [0, 0, 0]);
}

/**
 * @param {App} app
 * @param {Tile} tile
 * @returns {Point}
 */
function groundOf({ editor, toolbox }, tile) {
  return [tile[0] + 0.5, editor.terrain.value.top(tile) ?? toolbox.plane, tile[1] + 0.5];
}

/**
 * It looks straight down, so that nothing can stand in its way, and it reaches no handle.
 *
 * @param {App} app
 * @param {Tile} tile
 * @param {boolean} isAdding
 * @returns {Pointer}
 */
function pointerAt(app, tile, isAdding) {
  const [x, y, z] = groundOf(app, tile);
  const pixel = app.camera.project([x, y, z]) ?? { x: 0, y: 0 };
  return { pixel, ray: { origin: [x, 2 * HIGHEST, z], direction: [0, -1, 0] }, reach: -1, isAdding, isFine: false };
}
