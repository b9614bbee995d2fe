// Internal: a custom game's images. They are shown on canvases, so that a content security policy needs no `img-src`.
import { imageDimensionsFromData } from 'image-dimensions';

/** @import { GameFiles } from '../../element/game-files.js' */

/** In pixels, on either side. */
const LARGEST = 4096;

/** The longer side to which an SVG is drawn, in pixels. */
const SVG_SIDE = 1600;

/** In pixels. An icon is never shown larger, and a game may have many. */
export const ICON_SIDE = 192;

export class Images {
  /** @type {Map<string, ImageBitmap>} By path, as game.json spells it. */
  #bitmaps = new Map();

  /**
   * One that cannot be read is reported, and left out.
   *
   * @param {unknown[]} paths
   * @param {GameFiles} files
   * @param {number} [longestSide] In pixels. A larger image is scaled down to it.
   */
  async load(paths, files, longestSide = LARGEST) {
    // One at a time, so that only one is ever in memory at its full size.
    for (const path of paths) {
      if (typeof path === 'string' && !this.#bitmaps.has(path)) {
        const bitmap = await files.decode(path, async (bytes) => shrink(await decode(bytes, path), longestSide));
        if (bitmap) {
          this.#bitmaps.set(path, bitmap);
        }
      }
    }
  }

  /**
   * A new canvas with an image on it, or null if there is no such image.
   *
   * @param {string | null | undefined} path
   * @param {string} className
   */
  draw(path, className) {
    const bitmap = this.#bitmaps.get(path ?? '');
    if (!bitmap) {
      return null;
    }
    const { width, height } = bitmap;
    const canvas = Object.assign(document.createElement('canvas'), { className, width, height, ariaHidden: 'true' });
    canvas.getContext('2d')?.drawImage(bitmap, 0, 0);
    return canvas;
  }

  close() {
    this.#bitmaps.forEach((bitmap) => bitmap.close());
    this.#bitmaps.clear();
  }
}

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {string} path
 */
async function decode(bytes, path) {
  if (/^data:image\/svg\+xml|\.svg$/i.test(path)) {
    return drawSvg(bytes).catch(because("it is not an SVG image, or the page's security policy lacks img-src data:"));
  }
  // From its header, since a small file can hold an image that would fill the memory.
  const size = imageDimensionsFromData(bytes);
  if (!size) {
    throw new Error('it is not a PNG, JPEG, WebP, GIF or SVG image');
  } else if (Math.max(size.width, size.height) > LARGEST) {
    throw new Error(`it is ${size.width} by ${size.height} pixels, and the limit is ${LARGEST} a side`);
  }
  return createImageBitmap(new Blob([bytes])).catch(because('the image is damaged'));
}

/** @param {string} reason */
function because(reason) {
  return (/** @type {unknown} */ cause) => Promise.reject(new Error(reason, { cause }));
}

/**
 * @param {ImageBitmap} bitmap
 * @param {number} longestSide
 */
async function shrink(bitmap, longestSide) {
  const scale = longestSide / Math.max(bitmap.width, bitmap.height);
  if (scale >= 1) {
    return bitmap;
  }
  const [resizeWidth, resizeHeight] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  return createImageBitmap(bitmap, { resizeWidth, resizeHeight, resizeQuality: 'high' }).finally(() => bitmap.close());
}

/**
 * Browsers draw an SVG only through an `<img>`, in which it runs no script and fetches nothing.
 *
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
async function drawSvg(bytes) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new TextDecoder().decode(bytes))}`;
  await image.decode();
  const [width, height] = [image.naturalWidth || 1, image.naturalHeight || 1];
  const scale = SVG_SIDE / Math.max(width, height);
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.transferToImageBitmap();
}
