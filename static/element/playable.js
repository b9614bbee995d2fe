// Internal: tells a game from a level.

const GAME_FORMAT = /"format"\s*:\s*"orbfall-game"/i;

/** @typedef {string | URL} Playable The text of a level or a game, or a game's address. */

/** @param {Playable | null} given */
export function isGame(given) {
  return given instanceof URL || GAME_FORMAT.test(given ?? '');
}
