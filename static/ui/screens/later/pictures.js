// Internal: the small pictures of the map and the credits.
import { icon } from '../dom.js';

/** @import { Context } from '../screens.js' */

/**
 * Whether an `image` is one of the drawings in art.html, and not a file of the game's.
 *
 * @param {string} image
 */
export function isDrawing(image) {
  return /^(face|land)-[a-z_]+$/.test(image);
}

/**
 * Undefined or null if there is no image, or it could not be read.
 *
 * @param {string} image
 * @param {Context} context
 */
export function pictureOf(image, { presentation }) {
  return isDrawing(image) ? icon(image) : presentation?.drawIcon(image);
}
