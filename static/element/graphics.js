// Internal: gives a game its canvas, and has the shaders compiled before the module has come.
import { closeContext, openContext } from '../../webgl-renderer/src/main/js/context.js';
import { Device } from '../../webgl-renderer/src/main/js/device.js';

/** @import { Packs } from './packs.js' */

/** By their numbers in a save, as in Option.java. */
const QUALITIES = ['auto', 'low', 'high'];

/**
 * The context lasts until the signal aborts.
 *
 * @param {string} suggested The quality that the page asks for. The player's own setting comes first.
 * @param {string} saveKey
 * @param {Packs} packs
 * @param {AbortSignal} signal
 */
export function openGraphics(suggested, saveKey, packs, signal) {
  const quality = chosenQuality(saveKey) ?? suggested;
  const context = openContext(quality);
  if (!context) {
    throw new Error('This game needs WebGL2, and this browser has none or has it off.');
  }
  const { gl, hasGpu } = context;
  signal.addEventListener('abort', () => closeContext(gl));
  const device = new Device(gl, (name) => packs.file(`shaders/${name}`));
  device.warmUp(hasGpu, quality !== 'low');
  return { canvas: /** @type {HTMLCanvasElement} */ (gl.canvas), device, hasGpu };
}

/** @param {string} saveKey */
function chosenQuality(saveKey) {
  try {
    return QUALITIES[JSON.parse(String(localStorage.getItem(saveKey))).settings.quality];
  } catch {
    return undefined; // There is no save, or the game will say what is wrong with it.
  }
}
