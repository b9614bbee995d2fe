// Internal: reads all of a game's glTF looks.
import { pathBeside } from '../element/game-paths.js';
import { Figure } from './figure.js';
import { readModel } from './model.js';

/** @import { GameFiles } from '../element/game-files.js' */
/** @import { GltfSpec } from './figure.js' */
/** @import { Image } from './materials.js' */
/** @import { Model } from './model.js' */

/** @typedef {GltfSpec & {name: string, gltf: string}} NamedLook */

/** For all of a game's files together. A few kilobytes of PNG can decode to sixteen megabytes. */
const MOST_MEGABYTES = 1024;

/** As much of a path as a warning shows, since it may be a `data:` URL. */
const SHOWN_OF_PATH = 100;

/**
 * A look whose file cannot be used is reported, and left out.
 *
 * @param {NamedLook[]} looks
 * @param {GameFiles} files
 * @param {AbortSignal} signal The bitmaps are freed when it aborts.
 */
export async function loadFigures(looks, files, signal) {
  /** @type {Map<string, Model | null>} Looks that differ only in colour, size or clips share one. */
  const shared = new Map();

  /** @type {Map<Model, ImageBitmap[]>} */
  const bitmaps = new Map();
  let memory = 0;

  /** @type {(path: string, hidden: string[]) => Promise<Model | null>} */
  const load = (path, hidden) =>
    files.decode(path, async (bytes) => {
      requireMemory(memory);
      const model = await readModel(bytes, async (uri) => files.bytes(pathBeside(path, uri)), hidden);
      requireMemory((memory += model.memory));
      model.warnings.forEach((warning) => console.warn(`${path.slice(0, SHOWN_OF_PATH)}: warning: ${warning}`));
      bitmaps.set(model, await Promise.all(model.images.map((image) => decodeImage(image, signal))));
      return model;
    });

  // The files come side by side, but are read one at a time, so that the limit is met before it is far passed.
  await Promise.allSettled(looks.map(({ gltf }) => files.bytes(gltf)));
  /** @type {Map<string, Figure>} */
  const figures = new Map();
  for (const look of looks) {
    signal.throwIfAborted();
    const key = JSON.stringify([look.gltf, look.hide]);
    const model = shared.has(key) ? shared.get(key) : await load(look.gltf, look.hide ?? []);
    shared.set(key, model ?? null);
    const figure = model && (await files.decode(look.gltf, () => new Figure(model, look)));
    if (figure) {
      figure.mistakes.forEach((mistake) => files.report(look.gltf, mistake));
      figures.set(look.name, figure);
    }
  }
  return { figures, bitmaps };
}

/** @param {number} bytes */
function requireMemory(bytes) {
  if (bytes > MOST_MEGABYTES * 2 ** 20) {
    throw new Error(`with it, the game's glTF files take more memory than the limit of ${MOST_MEGABYTES} MB`);
  }
}

/**
 * @param {Image} image
 * @param {AbortSignal} signal
 */
async function decodeImage({ name, bytes, type, width, height }, signal) {
  // The specification has colour profiles ignored, and alpha not multiplied in.
  const bitmap = await createImageBitmap(new Blob([bytes], { type }), {
    colorSpaceConversion: 'none',
    premultiplyAlpha: 'none',
  }).catch(() => null);
  if (!bitmap || bitmap.width * bitmap.height !== width * height) {
    bitmap?.close();
    throw new Error(`its image ${name} is damaged`);
  }
  signal.addEventListener('abort', () => bitmap.close());
  return bitmap;
}
