// Internal: the makings of a region's music, which a Composer arranges afresh each time round.
import { SongPlayer } from './song-player.js';

/** @import { Mixer } from './mixer.js' */
/** @import { Patch } from './patch.js' */

/** @typedef {{step: number, length: number, degree: number}} Tone `degree` counts from 0. */
/** @typedef {{tones: Tone[], steps: number}} Line */
/** @typedef {{instrument: Patch, line: Line}} Part A bar that one instrument repeats. */
/** @typedef {[instrument: string, line: string]} WrittenPart */

/**
 * An entry of songs.json.
 *
 * @typedef {object} WrittenSong
 * @property {number} tempo Beats a minute. A beat is two steps.
 * @property {number} [swing] The share of a step by which every second one comes late.
 * @property {number} root The tune's tonic, in semitones from the A at 440.
 * @property {number[]} scale The semitones of its seven degrees.
 * @property {string[]} leads The instruments that take turns at the tune.
 * @property {string} pad The instrument that holds the chords.
 * @property {WrittenPart} arpeggio One bar, in degrees above the chord's root.
 * @property {WrittenPart} bassline The same.
 * @property {WrittenPart[]} drums A drum's digit is its strength.
 * @property {{chords: string, tune: string}[]} verses Each is the root of each bar's chord, and a tune.
 */

const DEGREES = 'xyz123456789abcdef';
const TONIC = DEGREES.indexOf('1');

export class Song {
  #root;
  #scale;

  /**
   * @param {WrittenSong} written
   * @param {(name: string) => Patch} instrument
   */
  constructor(written, instrument) {
    /** @type {(part: WrittenPart) => Part} */
    const readPart = ([name, line]) => ({ instrument: instrument(name), line: readLine(line) });
    this.#root = written.root;
    this.#scale = written.scale;
    this.stepSeconds = 30 / written.tempo;
    this.swing = written.swing ?? 0;
    this.leads = written.leads.map(instrument);
    this.pad = instrument(written.pad);
    this.arpeggio = readPart(written.arpeggio);
    this.bassline = readPart(written.bassline);
    this.drums = written.drums.map(readPart);
    this.verses = written.verses.map(({ chords, tune }) => ({ chords: readLine(chords), tune: readLine(tune) }));
    this.stepsPerBar = this.arpeggio.line.steps;
  }

  /**
   * @param {Mixer} mixer
   * @param {number} seed
   */
  createPlayer(mixer, seed) {
    return new SongPlayer(mixer, this, seed);
  }

  /**
   * The semitones from the A at 440 to a degree of the scale, in any octave.
   *
   * @param {number} degree
   */
  pitch(degree) {
    const octave = Math.floor(degree / this.#scale.length);
    return this.#root + 12 * octave + this.#scale[degree - octave * this.#scale.length];
  }
}

/**
 * Reads a run of notes, written one character to a step. `1` to `9` and then `a` to `f` are degrees of a scale, `x`,
 * `y` and `z` the three below `1`, `-` holds a note on and `.` rests. Bar lines are for the reader.
 *
 * @param {string} written
 * @returns {Line}
 */
function readLine(written) {
  const text = written.replaceAll('|', '');
  const tones = [...text.matchAll(/([^.-])-*/g)].map(({ 0: held, 1: sign, index }) => {
    if (!DEGREES.includes(sign)) {
      throw new Error(`'${sign}' is no note, in "${written}"`);
    }
    return { step: index, length: held.length, degree: DEGREES.indexOf(sign) - TONIC };
  });
  return { tones, steps: text.length };
}
