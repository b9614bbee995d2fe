// Internal: turns a song's few verses into as many bars as are wanted.
import { Random } from './random.js';

/** @import { Patch } from './patch.js' */
/** @import { Line, Song, Tone } from './song.js' */

/**
 * @typedef {object} Note
 * @property {Patch} instrument
 * @property {number} step From the start of its bar.
 * @property {number} length In steps.
 * @property {number} pitch Semitones from the A at 440.
 * @property {number} gain
 */

/**
 * How each pass treats its verse.
 *
 * - `bare`: the tune over the arpeggio alone.
 * - `full`: the tune, with every part.
 * - `duet`: the same, with a second lead below it.
 * - `ornamented`: the tune, with its long notes broken up.
 * - `improvised`: a new tune over the same chords.
 * - `breath`: no tune at all, which is what makes a long listen bearable.
 */
const FORM = /** @type {const} */ ([
  'bare',
  'full',
  'duet',
  'improvised',
  'breath',
  'ornamented',
  'full',
  'improvised',
  'breath',
]);

/** Semitones from the song's key, for each round of the form. */
const KEYS = [0, 2, -3, 0, -2];

/** In degrees. */
const OCTAVE = 7;

/** A chord's degrees above its root. */
const TRIAD = [0, 2, 4];

// The degrees that an improvised tune keeps between.
const LOWEST = 1;
const HIGHEST = 11;

/**
 * Each pass through a verse treats it another way, and each round of the form changes key, instruments and ornaments,
 * so that a song stays familiar without looping.
 */
export class Composer {
  #song;
  #random;
  #pass = -1;
  #bar = 0;

  /** @type {Line} */
  #tune = { tones: [], steps: 0 };

  /**
   * @param {Song} song
   * @param {number} seed
   */
  constructor(song, seed) {
    this.#song = song;
    this.#random = new Random(seed);
  }

  /**
   * @param {boolean} isFight In a fight the drums and the bass never rest.
   * @returns {Note[]}
   */
  nextBar(isFight) {
    if (this.#barStart === this.#tune.steps) {
      this.#pass++;
      this.#bar = 0;
      this.#tune = { tones: this.#treat(this.#verse.tune.tones), steps: this.#verse.tune.steps };
    }
    const isQuiet = this.#treatment === 'bare' || this.#treatment === 'breath';
    const notes = [
      ...this.#melody(),
      ...this.#arpeggio(this.#treatment === 'breath' ? 0.6 : isQuiet ? 1 : 0.85),
      ...(this.#treatment === 'bare' ? [] : this.#heldChord()),
      ...(isQuiet && !isFight ? [] : [...this.#bassline(), ...this.#drums(isFight)]),
    ];
    this.#bar++;
    return notes;
  }

  get #treatment() {
    return FORM[this.#pass % FORM.length];
  }

  get #round() {
    return Math.floor(this.#pass / FORM.length);
  }

  get #verse() {
    return this.#song.verses[this.#pass % this.#song.verses.length];
  }

  /** In steps from the start of the verse. */
  get #barStart() {
    return this.#bar * this.#song.stepsPerBar;
  }

  get #chord() {
    return this.#chordAt(this.#barStart);
  }

  /**
   * The chord's root, taken from below where that keeps it near the tonic.
   *
   * @param {number} step
   */
  #chordAt(step) {
    const root = this.#verse.chords.tones[Math.floor(step / this.#song.stepsPerBar)].degree;
    return root > 4 ? root - OCTAVE : root;
  }

  /** @param {Tone[]} written */
  #treat(written) {
    switch (this.#treatment) {
      case 'ornamented':
        return this.#ornament(written);
      case 'improvised':
        return this.#improvise(written);
      case 'breath':
        return [];
      default:
        return written;
    }
  }

  /**
   * The last step of some long notes becomes a passing note into the next.
   *
   * @param {Tone[]} written
   */
  #ornament(written) {
    return written.flatMap((tone, index) => {
      const next = written[index + 1];
      if (tone.length === 1 || !next || !this.#random.chance(0.55)) {
        return [tone];
      }
      const passing = next.degree + (next.degree > tone.degree + 1 ? -1 : 1);
      return [
        { ...tone, length: tone.length - 1 },
        { step: tone.step + tone.length - 1, length: 1, degree: passing },
      ];
    });
  }

  /**
   * Keeps the written rhythm, and so its phrases. It moves by step, and comes to rest only on notes of the chord.
   *
   * @param {Tone[]} written
   */
  #improvise(written) {
    let degree = 3 + this.#random.below(5);
    let direction = 1;
    return written.map((tone) => {
      if (degree >= HIGHEST - 2) {
        direction = -1;
      } else if (degree <= LOWEST + 2) {
        direction = 1;
      } else if (this.#random.chance(0.3)) {
        direction = -direction;
      }
      degree += direction;
      if (tone.length > 1 || tone.step % this.#song.stepsPerBar === 0) {
        degree = nextChordTone(degree, direction, this.#chordAt(tone.step));
      }
      return { ...tone, degree };
    });
  }

  #melody() {
    const { leads, stepsPerBar } = this.#song;
    const turn = Math.floor(this.#pass / 2) + this.#round;
    return this.#tune.tones
      .map((tone) => ({ ...tone, step: tone.step - this.#barStart }))
      .filter(({ step }) => step >= 0 && step < stepsPerBar)
      .flatMap((tone) => {
        const lead = this.#note(leads[turn % leads.length], tone, tone.degree, 1);
        if (this.#treatment !== 'duet' || tone.length === 1) {
          return [lead];
        }
        const below = nextChordTone(tone.degree - 2, -1, this.#chord);
        return [lead, this.#note(leads[(turn + 1) % leads.length], tone, below, 0.6)];
      });
  }

  /** @param {number} fullness The share of its notes that are played. */
  #arpeggio(fullness) {
    const { instrument, line } = this.#song.arpeggio;
    return line.tones.flatMap((tone) => {
      const isPlayed = tone.step === 0 || this.#random.chance(fullness);
      return isPlayed ? [this.#note(instrument, tone, this.#chord + tone.degree - OCTAVE, 0.6)] : [];
    });
  }

  /** Folded into one octave, so that one chord leads smoothly to the next. */
  #heldChord() {
    const wholeBar = { step: 0, length: this.#song.stepsPerBar };
    return TRIAD.map((above) => this.#note(this.#song.pad, wholeBar, withinOctave(this.#chord + above) - OCTAVE, 1));
  }

  #bassline() {
    const { instrument, line } = this.#song.bassline;
    return line.tones.map((tone) => this.#note(instrument, tone, this.#chord + tone.degree - 2 * OCTAVE, 1));
  }

  /** @param {boolean} isFight The first drum is always there, and the rest are kept for fights. */
  #drums(isFight) {
    const drums = isFight ? this.#song.drums : this.#song.drums.slice(0, 1);
    return drums.flatMap(({ instrument, line }) =>
      line.tones.map(({ step, degree }) => ({ instrument, step, length: 1, pitch: 0, gain: (degree + 1) / 9 })),
    );
  }

  /**
   * @param {Patch} instrument
   * @param {{step: number, length: number}} time
   * @param {number} degree
   * @param {number} gain
   * @returns {Note}
   */
  #note(instrument, { step, length }, degree, gain) {
    const pitch = this.#song.pitch(degree) + KEYS[this.#round % KEYS.length];
    const touch = (step === 0 ? 1 : 0.88) * this.#random.between(0.88, 1);
    return { instrument, step, length, pitch, gain: gain * touch };
  }
}

/**
 * @param {number} degree
 * @param {number} chord Its root.
 */
export function isInChord(degree, chord) {
  return TRIAD.includes(withinOctave(degree - chord));
}

/**
 * @param {number} from
 * @param {number} direction
 * @param {number} chord
 */
function nextChordTone(from, direction, chord) {
  let degree = from;
  while (!isInChord(degree, chord)) {
    degree += direction;
  }
  return degree;
}

/** @param {number} degree */
function withinOctave(degree) {
  return degree - OCTAVE * Math.floor(degree / OCTAVE);
}
