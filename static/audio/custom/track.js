// Internal: music that comes from a file.

/** @import { Mixer } from '../mixer.js' */
/** @import { MusicPlayer } from '../song-player.js' */

/** Brings a file that peaks at full scale under the limiter's threshold, which leaves the effects room. */
const FILE_LEVEL = 0.35;

const FADE = 0.3;
const QUICK_FADE = 0.04;

/** Seconds after which a fade cannot be heard. */
const FADED = 2;

export class Track {
  /**
   * @param {() => Promise<AudioBuffer | null>} decode
   * @param {{gain?: number, loop?: boolean, loopStart?: number}} written
   */
  constructor(decode, { gain = 1, loop = true, loopStart = 0 }) {
    this.decode = decode;
    this.level = FILE_LEVEL * gain;
    this.looping = { loop, loopStart };
  }

  /** @param {Mixer} mixer */
  createPlayer(mixer) {
    return new TrackPlayer(mixer, this);
  }
}

/** @implements {MusicPlayer} */
class TrackPlayer {
  #context;
  #level;
  #isBegun = false;
  #isOver = false;
  #isBrokenOff = false;

  /** @type {AudioBufferSourceNode | undefined} */
  #source;

  /**
   * @param {Mixer} mixer
   * @param {Track} track
   */
  constructor(mixer, track) {
    this.song = track;
    this.#context = mixer.context;
    this.#level = mixer.gain(track.level, mixer.musicInput);
    // A recording has its own.
    mixer.setMusicEcho(false);
  }

  playOn() {
    if (!this.#isBegun) {
      this.#isBegun = true;
      this.song.decode().then((buffer) => buffer && !this.#isOver && this.#start(buffer));
    } else if (this.#isBrokenOff) {
      this.#isBrokenOff = false;
      this.#fadeTo(this.song.level, FADE);
    }
  }

  breakOff() {
    this.#isBrokenOff = true;
    this.#fadeTo(0, QUICK_FADE);
  }

  fadeOut() {
    this.#isOver = true;
    this.#fadeTo(0, FADE);
    this.#source?.stop(this.#context.currentTime + FADED);
  }

  /** @param {AudioBuffer} buffer */
  #start(buffer) {
    this.#source = new AudioBufferSourceNode(this.#context, { buffer, ...this.song.looping, loopEnd: buffer.duration });
    this.#source.connect(this.#level);
    this.#source.start();
  }

  /**
   * @param {number} level
   * @param {number} seconds
   */
  #fadeTo(level, seconds) {
    this.#level.gain.setTargetAtTime(level, this.#context.currentTime, seconds);
  }
}
