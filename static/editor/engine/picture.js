// The canvas that the room is drawn on. It is drawn only when something has changed.
import { effect, signal } from '@preact/signals';
import { openContext } from '../../../webgl-renderer/src/main/js/context.js';
import { GameFiles } from '../../element/game-files.js';
import { bytesOf } from '../project/bundle.js';
import { MANIFEST } from '../project/project.js';
import { LENS } from '../viewport/camera.js';

/** @import { Editor } from '../editor.js' */
/** @import { Fields } from '../json/values.js' */
/** @import { Project } from '../project/project.js' */
/** @import { Notices } from '../ui/notices.js' */
/** @import { Camera } from '../viewport/camera.js' */
/** @import { Engine } from './engine.js' */

/** The fields of a level that show in the picture. */
const DRAWN = [
  ...['terrain', 'surfaces', 'start', 'theme', 'atlas', 'sandPit'],
  ...['models', 'modelsFrom', 'hazards', 'entities', 'waves', 'exits'],
];

/** In pixels. */
const THUMBNAIL_SIDE = 112;

/** The room is drawn again after each batch, which without a GPU costs more than the batch does. */
const THUMBNAILS_A_FRAME = 16;

const MOST_PIXELS_WITHOUT_GPU = 1_000_000;

/** Takes the place of the glTF renderer until that has come. */
const NO_GLTF = { addName() {}, addRecords() {}, pose() {}, draw() {}, drawCalls: 0, triangles: 0 };

export class Picture {
  canvas;

  /** A placement that is shown with the room's own, where a click would put it. */
  preview = signal(/** @type {Fields | null} */ (null));

  /** The frame of an animation at which one entity is shown. */
  pose = signal(/** @type {{key: string, animation: string, frame: number} | null} */ (null));

  /** Goes up when a game's looks may have changed, and with them the thumbnails. */
  artVersion = signal(0);

  #engine;
  #editor;
  #camera;
  #notices;
  #java;
  #hasGpu;
  #isStale = true;
  #isFrameDue = false;

  /** What the module was last given of a game, and of its glTF looks. */
  #gameKey = '';
  #gltfKey = '[]';

  /** @type {{text: string, resolve: (url: string) => void}[]} */
  #thumbnails = [];

  /**
   * @param {Engine} engine
   * @param {Editor} editor
   * @param {Camera} camera
   * @param {Notices} notices
   */
  constructor(engine, editor, camera, notices) {
    this.#engine = engine;
    this.#editor = editor;
    this.#camera = camera;
    this.#notices = notices;
    const context = openContext('auto');
    if (!context) {
      throw new Error('The editor needs WebGL2, and this browser has none or has it off.');
    }
    this.canvas = /** @type {HTMLCanvasElement} */ (context.gl.canvas);
    this.#hasGpu = context.hasGpu;
    this.#java = engine.newView(context.gl, context.hasGpu);
    this.canvas.addEventListener('webglcontextrestored', () => {
      this.#java.view.resetGraphics();
      this.#requestFrame();
    });
    effect(() => this.#redraw([editor.project.value, editor.room.value, this.preview.value, this.pose.value]));
    effect(() => camera.matrix.value && this.#requestFrame());
  }

  /**
   * Resolves to the address of a picture of a tiny level: of its one entity, or else of its land.
   *
   * @param {Fields} level
   * @returns {Promise<string>}
   */
  thumbnailOf(level) {
    this.#requestFrame();
    return new Promise((resolve) => this.#thumbnails.push({ text: textOf(level), resolve }));
  }

  /** @param {unknown} cause Reading it is what has an effect follow it. */
  #redraw(cause) {
    this.#isStale ||= Boolean(cause);
    this.#requestFrame();
  }

  #requestFrame() {
    if (!this.#isFrameDue) {
      this.#isFrameDue = true;
      requestAnimationFrame(() => {
        this.#isFrameDue = false;
        this.#drawFrame();
      });
    }
  }

  #drawFrame() {
    const project = this.#editor.project.value;
    if (!this.#engine.isReadyFor(project)) {
      // The checks report a failure.
      this.#engine.prepareFor(project).then(this.#requestFrame.bind(this), () => {});
      return;
    }
    const { view } = this.#java;
    const { focus, distance, heading, pitch } = this.#camera.pose.value;
    this.#fitCanvas();
    try {
      if (this.#isStale) {
        this.#isStale = false;
        this.#followGame(project);
        this.#showRoom();
      }
      this.#drawThumbnails();
      view.aim(...focus, distance, heading, pitch);
      if (!view.draw(this.canvas.width, this.canvas.height, LENS)) {
        this.#requestFrame();
      }
    } catch (error) {
      // A room with errors may hold what cannot be drawn. The checks name those, and the last picture stays.
      console.warn(error);
    }
    if (this.#thumbnails.length > 0) {
      this.#requestFrame();
    }
  }

  #showRoom() {
    const level = this.#editor.level.value;
    const [preview, pose] = [this.preview.value, this.pose.value];
    // As a wave, it leaves the other placements their numbers.
    const waves = preview && [...[level?.waves ?? []].flat(), { entities: [preview] }];
    if (level && this.#java.view.show(textOf(waves ? { ...level, waves } : level)) && pose) {
      const entities = this.#editor.things.value.filter(({ kind }) => kind === 'entity');
      const index = entities.findIndex(({ key }) => key === pose.key);
      if (index >= 0) {
        this.#java.view.pose(index, pose.animation, pose.frame);
      }
    }
  }

  /** @param {Project} project */
  #followGame(project) {
    const { page, view } = this.#java;
    const key = project.isGame ? sharedPartOf(project, this.#editor.room.value?.id) : '';
    page.project = project;
    if (key === this.#gameKey) {
      return;
    }
    this.#gameKey = key;
    if (project.isGame) {
      this.#followGltf(project, JSON.parse(view.useGame())).catch((error) => this.#notices.fail(error.message));
    } else {
      view.useLibrary();
    }
    this.artVersion.value++;
  }

  /**
   * @param {Project} project
   * @param {import('../../gltf/load-figures.js').NamedLook[]} looks
   */
  async #followGltf(project, looks) {
    const assets = [...project.files.values()].map((content) => typeof content === 'object' && content.id);
    const key = JSON.stringify(looks.length > 0 ? [looks, assets.filter(Boolean)] : []);
    if (key === this.#gltfKey) {
      return;
    }
    this.#gltfKey = key;
    this.#useGltf(NO_GLTF);
    const read = async (/** @type {string} */ path) => {
      return bytesOf(project.files.get(path.normalize()) ?? (await Promise.reject(new Error('there is no such file'))));
    };
    /** @type {typeof import('../../gltf/renderer.js')} */
    const { GltfRenderer } = await import(new URL(BUILD.gltfScript, import.meta.url).href);
    const files = new GameFiles(read, (message) => this.#notices.fail(message));
    const renderer = await GltfRenderer.load(looks, files, new AbortController().signal);
    if (key === this.#gltfKey) {
      renderer.attach({
        canvas: this.canvas,
        file: (path) => this.#engine.library.file(path),
        listeners: { add: (target, type, listener) => target.addEventListener(type, listener) },
      });
      this.#useGltf(renderer);
      this.artVersion.value++;
    }
  }

  /** @param {object} renderer */
  #useGltf(renderer) {
    this.#java.page.gltf = renderer;
    this.#java.view.resetGltf();
    this.#requestFrame();
  }

  /** Each borrows a corner of the canvas, which the room is then drawn over. */
  #drawThumbnails() {
    const side = THUMBNAIL_SIDE;
    for (const { text, resolve } of this.#thumbnails.splice(0, THUMBNAILS_A_FRAME)) {
      if (this.#java.view.drawThumbnail(text, side)) {
        const copy = Object.assign(document.createElement('canvas'), { width: side, height: side });
        copy.getContext('2d', { willReadFrequently: true })?.drawImage(this.canvas, 0, side - this.canvas.height);
        resolve(copy.toDataURL());
      }
    }
  }

  #fitCanvas() {
    const { width, height } = this.#camera.size.value;
    const most = this.#hasGpu ? Infinity : Math.sqrt(MOST_PIXELS_WITHOUT_GPU / (width * height));
    const ratio = Math.min(devicePixelRatio, 2, most);
    const [newWidth, newHeight] = [width, height].map((side) => Math.max(THUMBNAIL_SIDE, Math.round(side * ratio)));
    if (newWidth !== this.canvas.width || newHeight !== this.canvas.height) {
      Object.assign(this.canvas, { width: newWidth, height: newHeight });
    }
  }
}

/** @param {Fields} level A game's room need not have a header, and the module wants one. */
function textOf(level) {
  const fields = DRAWN.map((name) => [name, level[name]]);
  return JSON.stringify({ format: 'orbfall-level', version: 1, ...Object.fromEntries(fields) });
}

/**
 * All of a game that can change how a room looks, as one text. The rooms in it are only those that lend models.
 *
 * @param {Project} game
 * @param {string} [roomId] The one that is shown.
 */
function sharedPartOf(game, roomId) {
  const { rooms } = game;
  const room = rooms.find(({ id }) => id === roomId);
  const lenders = [room && game.valueAt(room)?.modelsFrom].flat().map((id) => rooms.find((each) => each.id === id));
  const roomFiles = new Set([MANIFEST, ...rooms.map(({ file }) => file)]);
  const others = [...game.files].filter(([file]) => !roomFiles.has(file));
  return JSON.stringify([
    { ...game.manifest, rooms: rooms.map(({ id }) => id) },
    lenders.map((lender) => lender && game.valueAt(lender)?.models),
    others.map(([file, content]) => [file, typeof content === 'string' ? content : content.id]),
  ]);
}
