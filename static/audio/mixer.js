// Internal: the two volumes, an echo, and a limiter that keeps any pile of sounds from clipping.
import { Synth } from './synth.js';

/** @import { Patch } from './patch.js' */

/**
 * @typedef {object} PlayOptions
 * @property {number} [pitch]
 * @property {number} [gain]
 * @property {number} pan From -1, left, to 1.
 * @property {number} [channel] A sound cuts off the one before it on its channel, if it has one.
 */

/** More effects at once than this cannot be told apart, and cost processor time. */
const MOST_EFFECTS = 24;

/** A jingle is heard however many effects there are. But it has many notes, and a pile of them stalls all sound. */
const MOST_TUNES = 3;

/** Seconds over which a sound is cut off: short enough to seem instant, and long enough not to click. */
const CUT = 0.006;

const SMOOTHING = 0.05;
const MUSIC_ECHO = 0.5;
const EFFECTS_ECHO = 0.12;

/** Room under full scale for what slips past the limiter before it acts. */
const HEADROOM = 0.62;

export class Mixer {
  #music;
  #musicEcho;
  #effects;

  /** @type {Set<{level: GainNode, panner: StereoPannerNode, endsAt: number, isTune: boolean, channel?: number}>} */
  #playing = new Set();

  /** @type {Map<number, {sound: Patch, options: PlayOptions, dueAt: number}>} By channel: its last sound, if that found no room. */
  #waiting = new Map();

  /** @param {AudioContext} context */
  constructor(context) {
    this.context = context;
    this.synth = new Synth(context);

    const limiter = context.createDynamicsCompressor();
    limiter.threshold.value = -9;
    limiter.knee.value = 4;
    limiter.ratio.value = 20;
    limiter.attack.value = 0.001;
    limiter.connect(this.gain(HEADROOM, context.destination));

    const echo = context.createConvolver();
    echo.buffer = this.synth.noise(2, 1.6, 6);
    const warmth = context.createBiquadFilter();
    warmth.frequency.value = 3500;
    echo.connect(warmth).connect(limiter);

    this.#music = this.gain(0, limiter);
    this.#musicEcho = this.gain(MUSIC_ECHO, echo);
    this.#music.connect(this.#musicEcho);
    this.#effects = this.gain(0, limiter);
    this.#effects.connect(this.gain(EFFECTS_ECHO, echo));

    /** The input for music. It is ducked while a jingle plays. */
    this.musicInput = this.gain(1, this.#music);
  }

  /**
   * Each from 0 to 1. Squared, so that equal steps of a slider sound equal.
   *
   * @param {{music: number, effects: number}} volumes
   */
  setVolumes({ music, effects }) {
    this.#music.gain.setTargetAtTime(music ** 2, this.context.currentTime, CUT);
    this.#effects.gain.setTargetAtTime(effects ** 2, this.context.currentTime, CUT);
  }

  /** @param {boolean} isOn */
  setMusicEcho(isOn) {
    this.#musicEcho.gain.setTargetAtTime(isOn ? MUSIC_ECHO : 0, this.context.currentTime, SMOOTHING);
  }

  /**
   * @param {Patch} sound
   * @param {PlayOptions} options
   */
  play(sound, options) {
    const hasBegun = this.#begin(sound, options);
    if (options.channel === undefined) {
      return;
    }
    if (hasBegun) {
      this.#waiting.delete(options.channel);
    } else {
      this.#waiting.set(options.channel, { sound, options, dueAt: this.context.currentTime + SMOOTHING });
    }
  }

  /** Call often. Gives each channel's last sound a second try, once those that it cut off have faded. */
  playWaiting() {
    for (const [channel, { sound, options, dueAt }] of this.#waiting) {
      if (dueAt <= this.context.currentTime) {
        this.#waiting.delete(channel);
        this.#begin(sound, options);
      }
    }
  }

  /**
   * @param {number} level
   * @param {AudioNode} out
   */
  gain(level, out) {
    const node = this.context.createGain();
    node.gain.value = level;
    node.connect(out);
    return node;
  }

  /**
   * Says whether there was room for the sound.
   *
   * @param {Patch} sound
   * @param {PlayOptions} options
   */
  #begin(sound, { pitch = 1, gain = 1, pan, channel }) {
    const now = this.context.currentTime;
    this.#makeRoom(channel, now);
    if (!this.#hasRoomFor(sound)) {
      return false;
    }
    const panner = this.context.createStereoPanner();
    panner.pan.value = pan;
    panner.connect(this.#effects);
    const level = this.gain(gain, panner);
    this.synth.play(sound, level, { time: now, pitch, gain: 1, held: 0 });
    const seconds = sound.recording?.play(level, pitch) ?? sound.seconds;
    this.#playing.add({ level, panner, endsAt: now + seconds, isTune: sound.isTune, channel });
    if (sound.isTune) {
      this.musicInput.gain.cancelScheduledValues(now);
      this.musicInput.gain.setTargetAtTime(0.1, now, SMOOTHING);
      this.musicInput.gain.setTargetAtTime(1, now + sound.seconds * 0.7, 0.8);
    }
    return true;
  }

  /** @param {Patch} sound */
  #hasRoomFor(sound) {
    if (sound.isTune) {
      return [...this.#playing].filter((other) => other.isTune).length < MOST_TUNES;
    }
    return this.#playing.size < MOST_EFFECTS;
  }

  /**
   * Lets go of what has ended, and cuts off what is on a channel.
   *
   * @param {number | undefined} channel
   * @param {number} now
   */
  #makeRoom(channel, now) {
    for (const sound of this.#playing) {
      if (sound.endsAt <= now) {
        this.#playing.delete(sound);
        sound.panner.disconnect();
      } else if (channel !== undefined && sound.channel === channel) {
        sound.level.gain.setTargetAtTime(0, now, CUT);
        sound.endsAt = now + SMOOTHING;
        sound.channel = undefined;
      }
    }
  }
}
