// Internal: a game's own effects, music and cues, over the library's. The Java reader has checked their fields.
import { readPatch } from '../patch.js';
import { Song } from '../song.js';
import { mergeCues } from './cues.js';
import { chooseMusic, namesInMusic } from './music-choice.js';
import { Sample } from './sample.js';
import { SoundDecoder } from './sound-decoder.js';
import { Track } from './track.js';

/** @import { CustomGame } from '../../element/custom-game.js' */
/** @import { Patch, Voice } from '../patch.js' */
/** @import { Bank, Scene, SoundBank } from '../sound-bank.js' */
/** @import { Models } from './cues.js' */

/** @typedef {{file?: string, voices?: Voice[], gain?: number, tune?: boolean, loop?: boolean, loopStart?: number}} WrittenSound */

/** @implements {Bank} */
export class GameSounds {
  #manifest;
  #decoder;
  #hasBuiltIn;

  /** @type {Map<string, Patch | undefined>} One whose file is bad is silent, and does not let the library's through. */
  #effects = new Map();

  /** @type {Map<string, Map<string, Patch | undefined>>} */
  #packs = new Map();

  /** @type {Map<string, Song | Track | undefined>} */
  #music = new Map();

  /** @type {string[]} The music that the game's own themes name. */
  #ofThemes = [];

  /** @type {Models} */
  #models = {};

  /** @type {SoundBank | undefined} */
  #library;

  /** @param {CustomGame} game */
  constructor({ manifest, files }) {
    this.#manifest = withoutNulls(manifest);
    this.#decoder = new SoundDecoder(files);
    this.#hasBuiltIn = manifest.builtInSounds ?? true;
  }

  /** @param {CustomGame} game */
  async load({ json }) {
    const { sounds = {}, soundPacks = {}, music = {}, models = {}, themes = {} } = this.#manifest;
    const inPlace = async (/** @type {any} */ value) => (typeof value === 'string' ? json(value) : value);
    this.#models = await inPlace(models);
    this.#ofThemes = Object.values(await inPlace(themes)).flatMap((theme) => theme.music ?? []);
    const usedAsMusic = new Set([...namesInMusic(music), ...this.#ofThemes]);

    const all = soundsIn(sounds);
    const pieces = all.filter(([name]) => usedAsMusic.has(name));
    const effects = all.filter(([name]) => !usedAsMusic.has(name));
    [this.#music, this.#effects, this.#packs] = await Promise.all([
      makeEach(pieces, (written) => this.#makeTrack(written)),
      this.#makeEffects(effects),
      makeEach(Object.entries(soundPacks), (pack) => this.#makeEffects(soundsIn(pack))),
    ]);
  }

  /** @param {SoundBank} library Has the instruments for its songs, and whatever it does not replace. */
  over(library) {
    this.#library = library;
    const instrument = (/** @type {string} */ name) => {
      const own = this.#effects.get(name);
      return own && !own.recording ? own : library.instrument(name);
    };
    for (const [name, written] of Object.entries(this.#manifest.songs ?? {})) {
      this.#music.set(name, new Song({ drums: [], ...written }, instrument));
    }
    return this;
  }

  /**
   * @param {string} pack Empty for any.
   * @param {string} name
   */
  effect(pack, name) {
    if (this.#packs.has(pack)) {
      return this.#packs.get(pack)?.get(name);
    } else if (this.#effects.has(name)) {
      return this.#effects.get(name);
    }
    const builtIn = this.#hasBuiltIn ? this.#library?.effect(pack, name) : undefined;
    return builtIn ?? (pack ? undefined : [...this.#packs.values()].find((own) => own.has(name))?.get(name));
  }

  /**
   * @param {string} themeSong
   * @param {Scene} scene
   */
  music(themeSong, scene) {
    // A built-in song makes way for the built-in boss music, and the game's own does not.
    const isChosenByTheme = this.#music.has(themeSong) || (this.#ofThemes.includes(themeSong) && !scene.hasBoss);
    const chosen = chooseMusic(this.#manifest.music ?? {}, scene, isChosenByTheme ? themeSong : undefined);
    if (chosen === undefined) {
      return this.#hasBuiltIn ? this.#library?.music(themeSong, scene) : undefined;
    }
    return this.#music.has(chosen) ? this.#music.get(chosen) : this.#library?.songs.get(chosen);
  }

  cues() {
    const library = JSON.parse(this.#library?.cues() ?? '{}');
    return JSON.stringify(mergeCues(library, this.#manifest.cues ?? {}, this.#models));
  }

  /** @param {[string, WrittenSound][]} sounds */
  #makeEffects(sounds) {
    return makeEach(sounds, async ({ file, voices = [], gain = 1, tune = false }, name) => {
      if (file === undefined) {
        return readPatch(name, { voices: voices.map((voice) => ({ ...voice, gain: voice.gain * gain })), tune });
      }
      const buffer = await this.#decoder.effect(file);
      return buffer
        ? { name, voices: [], isTune: tune, seconds: buffer.duration, recording: new Sample(buffer, gain) }
        : undefined;
    });
  }

  /** @param {WrittenSound} written */
  async #makeTrack({ file = '', ...how }) {
    const seconds = await this.#decoder.measureMusic(file);
    return seconds === null ? undefined : new Track(() => this.#decoder.music(file), how);
  }
}

/**
 * To the reader, a null is a field that is left out.
 *
 * @param {Record<string, any>} manifest
 * @returns {Record<string, any>} All but its rooms.
 */
function withoutNulls(manifest) {
  return JSON.parse(JSON.stringify({ ...manifest, rooms: undefined }), (_, value) => value ?? undefined);
}

/**
 * @param {Record<string, string | WrittenSound>} written
 * @returns {[string, WrittenSound][]}
 */
function soundsIn(written) {
  return Object.entries(written).map(([name, sound]) => [name, typeof sound === 'string' ? { file: sound } : sound]);
}

/**
 * @template Written, Made
 * @param {[string, Written][]} entries
 * @param {(written: Written, name: string) => Promise<Made>} make
 */
async function makeEach(entries, make) {
  const made = await Promise.all(entries.map(([name, written]) => make(written, name)));
  return new Map(entries.map(([name], index) => [name, made[index]]));
}
