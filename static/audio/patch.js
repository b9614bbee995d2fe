// Internal: a sound effect or an instrument, as the files in content/sounds/ describe it.

/** @typedef {number | [from: number, to: number]} Sweep A frequency, or one that slides to another. */

/**
 * One oscillator, or noise, through a filter and an envelope. Times are in seconds.
 *
 * @typedef {object} Voice
 * @property {'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise'} wave
 * @property {Sweep} hz Its pitch. An instrument's is written for the A at 440.
 * @property {number} gain
 * @property {number} delay
 * @property {number} attack
 * @property {boolean} [swells] Whether its attack is a fade in reverse, and not a straight line.
 * @property {number} fade How long it takes to die away.
 * @property {boolean} holds Whether it stays at full strength for as long as its note lasts.
 * @property {Sweep} [lowpass] It has at most one of these three filters.
 * @property {Sweep} [bandpass]
 * @property {Sweep} [highpass]
 * @property {number} q The filter's sharpness.
 * @property {number[]} notes Semitones above `hz`: it sounds once at each, `step` apart.
 * @property {number} step
 * @property {[rate: number, cents: number]} wobble Its vibrato, in cycles a second, and how far that goes.
 */

/**
 * The sound of a file in a maker's game.
 *
 * @typedef {object} Recording
 * @property {(out: AudioNode, pitch: number) => number} play Returns how many seconds it will last.
 * @property {(from: number) => Recording} reversed Its first seconds, backward.
 */

/**
 * @typedef {object} Patch
 * @property {string} name
 * @property {Voice[]} voices
 * @property {Recording} [recording] In place of voices.
 * @property {boolean} isTune Whether it is a few bars long: it keeps its pitch, and the music makes way for it.
 * @property {number} seconds From its start to its end, if it is not held.
 */

/** @type {Omit<Voice, 'wave' | 'gain' | 'fade'>} */
export const VOICE_DEFAULTS = {
  hz: 440,
  delay: 0,
  attack: 0.004,
  holds: false,
  q: 1,
  notes: [0],
  step: 0,
  wobble: [0, 0],
};

/** Each is both a voice's field and Web Audio's name for the filter. */
export const FILTERS = /** @type {const} */ (['lowpass', 'bandpass', 'highpass']);

/**
 * @param {string} name
 * @param {{voices: Voice[], tune?: boolean}} written
 * @returns {Patch}
 */
export function readPatch(name, written) {
  const voices = written.voices.map((voice) => ({ ...VOICE_DEFAULTS, ...voice }));
  const ends = voices.map((voice) => voice.delay + voice.step * (voice.notes.length - 1) + voice.attack + voice.fade);
  return { name, voices, isTune: written.tune ?? false, seconds: Math.max(...ends) };
}

/**
 * How many times higher so many semitones are.
 *
 * @param {number} semitones
 */
export function ratio(semitones) {
  return 2 ** (semitones / 12);
}
