// Internal: which of a game's music fits the moment.

/** @import { Scene } from '../sound-bank.js' */

/**
 * A game's `music`. An empty name is silence.
 *
 * @typedef {object} WrittenMusic
 * @property {string} [default]
 * @property {string} [title]
 * @property {string} [boss]
 * @property {string} [ending]
 * @property {Record<string, string>} [rooms]
 * @property {Record<string, string>} [endings]
 */

/**
 * Undefined where the game leaves the choice to the library.
 *
 * @param {WrittenMusic} music
 * @param {Scene} scene
 * @param {string | undefined} themesOwn The music of the room's theme, if the game has chosen that.
 */
export function chooseMusic(music, { isAtTitle, ending, hasBoss, room }, themesOwn) {
  return [
    isAtTitle ? music.title : undefined,
    ending ? (entryOf(music.endings, ending) ?? music.ending) : undefined,
    hasBoss ? music.boss : undefined,
    entryOf(music.rooms, room),
    themesOwn,
    music.default,
  ].find((name) => name !== undefined);
}

/** @param {WrittenMusic} music */
export function namesInMusic({ rooms = {}, endings = {}, ...others }) {
  return [rooms, endings, others].flatMap(Object.values);
}

/**
 * @param {Record<string, string> | undefined} table
 * @param {string} key
 */
function entryOf(table, key) {
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
}
