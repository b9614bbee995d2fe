// Internal: the effects and the music that have lately been played, to be played backward in a rewind.
import { lengthOf, reverse } from './reverse.js';

/** @import { Mixer } from './mixer.js' */
/** @import { Patch } from './patch.js' */
/** @import { Touch } from './synth.js' */

/** @typedef {Touch & {patch: Patch, pan: number}} Sound Its time is on the clock of the list that it is in. */

/** Of effects, and of notes. Ten busy seconds have fewer. */
const MOST_KEPT = 600;

export class SoundHistory {
  #mixer;

  /** @type {Sound[]} By the game's time, so that each is heard as its cause is undone. */
  #effects = [];

  /** @type {Sound[]} By the music's own time, since it plays on through a pause. */
  #notes = [];

  #gameTime = 0;

  /** How far rewinds have put the music's time behind the audio clock. */
  #musicLag = 0;

  /** @type {number | null} The music's time, during a rewind. */
  #musicTime = null;

  /** @param {Mixer} mixer */
  constructor(mixer) {
    this.#mixer = mixer;
  }

  get isRewinding() {
    return this.#musicTime !== null;
  }

  /** @param {number} gameTime In seconds. */
  setTime(gameTime) {
    if (gameTime < this.#gameTime) {
      this.#effects = this.#effects.filter((sound) => sound.time <= gameTime);
    }
    this.#gameTime = gameTime;
  }

  /**
   * @param {Patch} patch
   * @param {{pitch?: number, gain?: number, pan: number}} how
   */
  addEffect(patch, { pitch = 1, gain = 1, pan }) {
    keep(this.#effects, { patch, time: this.#gameTime, pitch, gain, pan, held: 0 });
  }

  /**
   * @param {Patch} patch
   * @param {Touch} touch
   */
  addNote(patch, touch) {
    keep(this.#notes, { ...touch, patch, time: touch.time - this.#musicLag, pan: 0 });
  }

  /**
   * Goes back to a time, and begins each sound whose end it has passed.
   *
   * @param {number} gameTime
   * @param {number} speed
   */
  rewindTo(gameTime, speed) {
    const { context, synth, musicInput } = this.#mixer;
    this.#musicTime = (this.#musicTime ?? context.currentTime - this.#musicLag) - (this.#gameTime - gameTime);
    this.#gameTime = gameTime;
    this.#effects = playBackward(this.#effects, gameTime, speed, (patch, sound) => this.#mixer.play(patch, sound));
    this.#notes = playBackward(this.#notes, this.#musicTime, speed, (patch, { pitch, gain }) =>
      synth.play(patch, musicInput, { time: context.currentTime, pitch, gain, held: 0 }),
    );
  }

  endRewind() {
    if (this.#musicTime !== null) {
      this.#musicLag = this.#mixer.context.currentTime - this.#musicTime;
      this.#musicTime = null;
    }
  }
}

/**
 * @param {Sound[]} sounds
 * @param {Sound} sound
 */
function keep(sounds, sound) {
  if (sounds.push(sound) > MOST_KEPT) {
    sounds.shift();
  }
}

/**
 * Plays those that end after a time, and returns the others.
 *
 * @param {Sound[]} sounds
 * @param {number} time
 * @param {number} speed
 * @param {(reversed: Patch, sound: Sound) => void} play
 */
function playBackward(sounds, time, speed, play) {
  const earlier = [];
  for (const sound of sounds) {
    const from = time - sound.time;
    if (from >= lengthOf(sound.patch, sound.held)) {
      earlier.push(sound);
    } else if (from > 0) {
      play(reverse(sound.patch, { held: sound.held, from, speed }), sound);
    }
  }
  return earlier;
}
