// Internal: the words for a game's gifts.

/** @import { Manifest } from './manifest.js' */

/**
 * What the gift of an orb does, as game.json words it. Empty if it has none.
 *
 * @param {Manifest} game
 * @param {number} baseId The orb's id in the main world.
 */
export function giftText({ gifts }, baseId) {
  return Object.values(gifts ?? {}).find(({ orbId }) => orbId === baseId)?.text ?? '';
}
