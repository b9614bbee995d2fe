// Internal: plays one song, a bar ahead of the audio clock, so that a slow frame does not make it stumble.
import { Composer } from './composer.js';
import { ratio } from './patch.js';

/** @import { Mixer } from './mixer.js' */
/** @import { Song } from './song.js' */
/** @import { SoundHistory } from './sound-history.js' */

/**
 * Plays one piece of music, synthesised or from a file.
 *
 * @typedef {object} MusicPlayer
 * @property {object} song
 * @property {(isFight: boolean, history: SoundHistory | null) => void} playOn
 * @property {() => void} breakOff
 * @property {() => void} fadeOut
 */

/** Seconds before its start at which a bar is laid down. */
const LOOK_AHEAD = 0.5;

const COUNT_IN = 0.1;
const FADE = 0.3;
const QUICK_FADE = 0.04;

export class SongPlayer {
  #mixer;
  #composer;
  #level;
  #nextBarAt = 0;

  /**
   * @param {Mixer} mixer
   * @param {Song} song
   * @param {number} seed
   */
  constructor(mixer, song, seed) {
    this.song = song;
    this.#mixer = mixer;
    this.#composer = new Composer(song, seed);
    this.#level = mixer.gain(1, mixer.musicInput);
    mixer.setMusicEcho(true);
  }

  /**
   * @param {boolean} isFight
   * @param {SoundHistory | null} [history] Is told of each note.
   */
  playOn(isFight, history) {
    const now = this.#mixer.context.currentTime;
    if (this.#nextBarAt > now + LOOK_AHEAD) {
      return;
    }
    // After a stall it picks up from now, rather than play all that it has missed at once.
    const start = this.#nextBarAt > now ? this.#nextBarAt : now + COUNT_IN;
    const { stepSeconds, stepsPerBar, swing } = this.song;
    for (const note of this.#composer.nextBar(isFight)) {
      const touch = {
        time: start + stepSeconds * (note.step + (note.step % 2) * swing),
        pitch: ratio(note.pitch),
        gain: note.gain,
        held: stepSeconds * (note.length - 0.25),
      };
      this.#mixer.synth.play(note.instrument, this.#level, touch);
      history?.addNote(note.instrument, touch);
    }
    this.#nextBarAt = start + stepSeconds * stepsPerBar;
  }

  /** Silences what has been laid down. The song goes on with its next bar. */
  breakOff() {
    this.#level.gain.setTargetAtTime(0, this.#mixer.context.currentTime, QUICK_FADE);
    this.#level = this.#mixer.gain(1, this.#mixer.musicInput);
    this.#nextBarAt = 0;
  }

  fadeOut() {
    this.#level.gain.setTargetAtTime(0, this.#mixer.context.currentTime, FADE);
  }
}
