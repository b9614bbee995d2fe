// Internal: decodes a game's sound files, within limits that keep them from filling the memory.
import { secondsOf } from './sound-header.js';

/** @import { GameFiles } from '../../element/game-files.js' */

/** SoundFileCheck.java has the same limit. */
const MOST_MEGABYTES = 16;

// In seconds. A minute in stereo decodes to 23 MB.
const LONGEST_EFFECT = 30;
const ALL_EFFECTS = 300;
const LONGEST_MUSIC = 600;

/** That of most devices. Another's context converts as it plays. */
const SAMPLE_RATE = 48000;

/** A file that is missing, damaged or past a limit is reported, and comes as null. */
export class SoundDecoder {
  #files;
  #secondsOfEffects = 0;

  /** @type {Map<string, Promise<AudioBuffer | null>>} */
  #effects = new Map();

  /** @type {OfflineAudioContext | undefined} Unlike the mixer's context, it needs no gesture. */
  #context;

  /** @param {GameFiles} files */
  constructor(files) {
    this.#files = files;
  }

  /**
   * Several effects may share a file, which is decoded and counted once.
   *
   * @param {string} path
   */
  effect(path) {
    const decoded = this.#effects.get(path) ?? this.#files.decode(path, (bytes) => this.#decodeEffect(bytes));
    this.#effects.set(path, decoded);
    return decoded;
  }

  /**
   * Finds what can be found without decoding, and resolves to the length in seconds.
   *
   * @param {string} path
   */
  measureMusic(path) {
    return this.#files.decode(path, (bytes) => measure(bytes, LONGEST_MUSIC, 'music'));
  }

  /**
   * Nothing is kept, so that only what is playing takes up memory.
   *
   * @param {string} path Of a file that `measureMusic` has accepted.
   */
  music(path) {
    return this.#files.decode(path, (bytes) => this.#decode(bytes));
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  #decodeEffect(bytes) {
    const seconds = measure(bytes, LONGEST_EFFECT, 'a sound that is not used as music');
    if (this.#secondsOfEffects + seconds > ALL_EFFECTS) {
      throw new Error(`with this file the effects are longer than the limit of ${ALL_EFFECTS} seconds in all`);
    }
    this.#secondsOfEffects += seconds;
    return this.#decode(bytes);
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  async #decode(bytes) {
    this.#context ??= new OfflineAudioContext(1, 1, SAMPLE_RATE);
    try {
      return await this.#context.decodeAudioData(bytes.slice().buffer);
    } catch (cause) {
      throw new Error('it is damaged, or in a format that this browser cannot play', { cause });
    }
  }
}

/**
 * @param {Uint8Array} bytes
 * @param {number} longest In seconds.
 * @param {string} use What that limit is for.
 */
function measure(bytes, longest, use) {
  if (bytes.length > MOST_MEGABYTES * 1024 * 1024) {
    throw new Error(`it is larger than the limit of ${MOST_MEGABYTES} MB for a sound`);
  }
  const seconds = secondsOf(bytes);
  if (seconds > longest) {
    throw new Error(`it lasts ${Math.ceil(seconds)} seconds, and the limit is ${longest} for ${use}`);
  }
  return seconds;
}
