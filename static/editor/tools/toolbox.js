// The tool in hand, its settings, and the marks that it shows in the picture.
import { batch, signal } from '@preact/signals';
import { isPoint } from '../room/geometry.js';
import { pickGround, pickThing } from '../viewport/picking.js';
import { landTool } from './land-tool.js';
import { pathTool } from './path-tool.js';
import { placeTool } from './place-tool.js';
import { selectTool } from './select-tool.js';
import { wireTool } from './wire-tool.js';

/** @import { Editor } from '../editor.js' */
/** @import { Picture } from '../engine/picture.js' */
/** @import { Point, Tile } from '../room/geometry.js' */
/** @import { Thing } from '../room/things.js' */
/** @import { Notices } from '../ui/notices.js' */
/** @import { Camera, Pixel, Ray } from '../viewport/camera.js' */
/** @import { Spot } from '../viewport/picking.js' */
/** @import { PaletteItem } from './palette-items.js' */

/**
 * A mouse, a finger or the keyboard's cursor.
 *
 * @typedef {object} Pointer
 * @property {Pixel} pixel
 * @property {Ray} ray
 * @property {number} reach In pixels: how near it must be to a handle or a wire.
 * @property {boolean} isAdding Whether Shift is held.
 * @property {boolean} isFine Whether Alt is.
 */

/** @typedef {{move?: (pointer: Pointer) => void, end?: (pointer: Pointer) => void, cancel?: () => void}} Drag */

/**
 * @typedef {object} Tool
 * @property {(toolbox: Toolbox, pointer: Pointer) => void} hover
 * @property {(toolbox: Toolbox, pointer: Pointer) => Drag | void} press
 */

/**
 * @typedef {object} Marks
 * @property {{tiles: Tile[], plane: number}} [brush] The plane is the height at which void tiles are shown.
 * @property {[Pixel, Pixel]} [marquee]
 * @property {[Point, Point]} [line]
 * @property {Thing} [hovered]
 * @property {string} [cursor] As CSS names it.
 */

/** @typedef {keyof typeof TOOLS} ToolName */

/** @satisfies {Record<string, Tool>} */
const TOOLS = {
  select: selectTool,
  place: placeTool,
  land: landTool,
  raise: landTool,
  lower: landTool,
  cut: landTool,
  paint: landTool,
  wire: wireTool,
  path: pathTool,
  hand: {
    hover: (toolbox) => toolbox.mark({ cursor: 'grab' }),
    press({ camera }, { pixel }) {
      let last = pixel;
      return {
        move({ pixel: now }) {
          camera.pan(now.x - last.x, now.y - last.y);
          last = now;
        },
      };
    },
  },
};

export class Toolbox {
  tool = signal(/** @type {ToolName} */ ('select'));

  /** What the tool `place` places. */
  item = signal(/** @type {PaletteItem | null} */ (null));

  /** The side of the brush, in tiles. With 0, a drag marks a rectangle. */
  brush = signal(1);

  /** The character that the tool `paint` writes. */
  surface = signal('p');

  /** What the tool `wire` leads from, once that has been chosen. */
  wireSource = signal(/** @type {string | null} */ (null));

  showsBoxes = signal(false);
  marks = signal(/** @type {Marks} */ ({}));

  /** Where the pointer was last over the picture. */
  spot = signal(/** @type {Spot | null} */ (null));

  /** The empty ground that the tool `select` last clicked, which stays marked while the pointer goes to a button. */
  clicked = signal(/** @type {Spot | null} */ (null));

  /**
   * @param {Editor} editor
   * @param {Camera} camera
   * @param {Pick<Picture, 'preview'>} picture
   * @param {Notices} notices
   */
  constructor(editor, camera, picture, notices) {
    this.editor = editor;
    this.camera = camera;
    this.picture = picture;
    this.notices = notices;
  }

  /** The height of new ground: that on which the player starts. */
  get plane() {
    const start = this.editor.level.value?.start;
    return (isPoint(start) ? this.editor.terrain.value.topUnder(start) : null) ?? 1;
  }

  /**
   * @param {ToolName} tool
   * @param {PaletteItem | null} [item]
   */
  choose(tool, item = null) {
    batch(() => {
      this.tool.value = tool;
      this.item.value = item;
      this.wireSource.value = null;
      this.clicked.value = null;
      this.mark({});
    });
  }

  /** @param {Pointer} pointer */
  hover(pointer) {
    this.spot.value = this.spotUnder(pointer);
    if (this.editor.level.value) {
      TOOLS[this.tool.value].hover(this, pointer);
    }
  }

  /**
   * @param {Pointer} pointer
   * @returns {Drag}
   */
  press(pointer) {
    this.spot.value = this.spotUnder(pointer);
    this.clicked.value = null;
    return (this.editor.level.value && TOOLS[this.tool.value].press(this, pointer)) || {};
  }

  /**
   * @param {Marks} marks
   * @param {Picture['preview']['value']} [preview]
   */
  mark(marks, preview = null) {
    this.marks.value = marks;
    if (JSON.stringify(preview) !== JSON.stringify(this.picture.preview.value)) {
      this.picture.preview.value = preview;
    }
  }

  /** @param {Pointer} pointer */
  spotUnder({ ray }) {
    return pickGround(this.editor.terrain.value, ray, this.plane);
  }

  /**
   * @param {Pointer} pointer
   * @param {(thing: Thing) => boolean} [isWanted]
   */
  thingUnder(pointer, isWanted = () => true) {
    return pickThing(this.editor.things.value.filter(isWanted), this.editor.terrain.value, this.camera, pointer);
  }
}
