// Internal: all the effects, instruments and songs.
import { readPatch } from './patch.js';
import { Song } from './song.js';

/** @import { Patch } from './patch.js' */

export class SoundBank {
  /** @type {Map<string, Map<string, Patch>>} The pack with the empty name holds every effect. */
  #packs = new Map();

  /** @type {Map<string, Song>} */
  songs = new Map();

  /** @param {(path: string) => string} file Gives a file's text by its path under content/. */
  constructor(file) {
    /** @type {(name: string) => [string, any][]} */
    const entriesOf = (name) => Object.entries(JSON.parse(file(`sounds/${name}.json`)));
    /** @type {(name: string) => Map<string, Patch>} */
    const patchesOf = (name) => new Map(entriesOf(name).map(([key, written]) => [key, readPatch(key, written)]));

    for (const [pack] of entriesOf('index')) {
      this.#packs.set(pack, patchesOf(pack));
    }
    this.#packs.set('', new Map([...this.#packs.values()].flatMap((pack) => [...pack])));

    const instruments = patchesOf('instruments');
    for (const [name, written] of entriesOf('songs')) {
      this.songs.set(name, new Song(written, (instrument) => required(instruments, instrument)));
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
  song(name) {
    return required(this.songs, name);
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
