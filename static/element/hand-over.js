// Internal: passes the element from one game to another.

/** @import { Frame } from './frame.js' */
/** @import { Mounted } from './game-slot.js' */

/**
 * Starts a game that has been mounted, with the players of the one before it, and only then ends that one.
 *
 * @template T
 * @param {Mounted | null} previous
 * @param {Mounted} next
 * @param {Frame} frame
 * @param {() => T} start
 */
export function handOver(previous, next, frame, start) {
  if (next.packs.isComplete) {
    // Its HUD and screens were made too late to hear this.
    next.packs.dispatchEvent(new Event('complete'));
  }
  next.packs.customGame?.attach(next.host, frame);
  if (previous) {
    next.host.players = JSON.parse(previous.game.state()).players.length;
  }
  const result = start();
  // If a button were removed with the focus, the page would get it, and the new game would pause.
  if (previous?.host.overlay.matches(':focus-within')) {
    frame.element.focus({ preventScroll: true });
  }
  previous?.life.abort(new Error('Another game has been loaded.'));
  return result;
}
