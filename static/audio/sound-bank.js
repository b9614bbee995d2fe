// Internal: all the effects, instruments and songs.
import { readPatch } from './patch.js';
import { Song } from './song.js';

/** @import { Track } from './custom/track.js' */
/** @import { Patch } from './patch.js' */

/** @typedef {{isAtTitle: boolean, room: string, hasBoss: boolean, ending: string | null}} Scene */

/**
 * What a game can play: the library, or a maker's sounds over it. Undefined is silence.
 *
 * @typedef {object} Bank
 * @property {(pack: string, name: string) => Patch | undefined} effect
 * @property {(themeSong: string, scene: Scene) => Song | Track | undefined} music
 * @property {() => string} cues
 */

/** @implements {Bank} */
export class SoundBank {
  #file;
  #instruments;

  /** @type {Map<string, Map<string, Patch>>} The pack with the empty name holds every effect. */
  #packs = new Map();

  /** @type {Map<string, Song>} */
  songs = new Map();

  /** @param {(path: string) => string} file Gives a file's text by its path under content/. */
  constructor(file) {
    this.#file = file;

    /** @type {(name: string) => [string, any][]} */
    const entriesOf = (name) => Object.entries(JSON.parse(file(`sounds/${name}.json`)));
    /** @type {(name: string) => Map<string, Patch>} */
    const patchesOf = (name) => new Map(entriesOf(name).map(([key, written]) => [key, readPatch(key, written)]));

    for (const [pack] of entriesOf('index')) {
      this.#packs.set(pack, patchesOf(pack));
    }
    this.#packs.set('', new Map([...this.#packs.values()].flatMap((pack) => [...pack])));

    this.#instruments = patchesOf('instruments');
    for (const [name, written] of entriesOf('songs')) {
      this.songs.set(name, new Song(written, (instrument) => this.instrument(instrument)));
    }
  }

  /**
   * @param {string} pack Empty for any.
   * @param {string} name
   */
  effect(pack, name) {
    return this.#packs.get(pack)?.get(name);
  }

  /** @param {string} name */
  instrument(name) {
    return required(this.#instruments, name);
  }

  /**
   * @param {string} themeSong
   * @param {Scene} scene
   */
  music(themeSong, scene) {
    return this.songs.get(scene.hasBoss ? 'boss' : themeSong);
  }

  cues() {
    return this.#file('sounds/cues.json');
  }
}

/**
 * @template T
 * @param {Map<string, T>} table
 * @param {string} name
 */
function required(table, name) {
  const found = table.get(name);
  if (!found) {
    throw new Error(`"${name}" is not among ${[...table.keys()].join(', ')}`);
  }
  return found;
}
