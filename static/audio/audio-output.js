// Internal: one game's audio context. AudioOutput.java describes the same object.
import { AmbientSession } from './ambient-session.js';
import { Mixer } from './mixer.js';
import { Random } from './random.js';
import { SoundBank } from './sound-bank.js';
import { SoundHistory } from './sound-history.js';

/** @import { GameSounds } from './custom/game-sounds.js' */
/** @import { MusicPlayer } from './song-player.js' */
/** @import { Bank, Scene } from './sound-bank.js' */

/** Seconds. A song begins with a whole bar's notes, so changes in quick succession would pile them up and stall all sound. */
const SHORTEST_SONG = 0.5;

/** Until the browser lets it start, and whenever it is stopped, it plays nothing. */
export class AudioOutput {
  /** @type {Bank} */
  #bank;

  /** @type {Scene} */
  #scene = { isAtTitle: false, room: '', hasBoss: false, ending: null };

  #session = new AmbientSession();
  #random = new Random(0);
  #volumes = { music: 0, effects: 0 };
  #themeSong = '';
  #isWanted = false;
  #songsBegun = 0;
  #songMayChangeAt = 0;

  /** @type {Mixer | null} */
  #mixer = null;

  /** @type {MusicPlayer | null} */
  #songPlayer = null;

  /** @type {SoundHistory | null} Null until the rewind assist is on. */
  #history = null;

  /**
   * @param {(path: string) => string} file Gives a file's text by its path under content/.
   * @param {GameSounds} [own] Those of a maker's game.
   */
  constructor(file, own) {
    const library = new SoundBank(file);
    this.#bank = own?.over(library) ?? library;
  }

  /** Which effects each look makes, as JSON. */
  cues() {
    return this.#bank.cues();
  }

  /** Call on every gesture: browsers start audio, and take it up again after a phone call, only then. */
  wake() {
    if (this.#isWanted) {
      this.#mixer ??= this.#createMixer();
      if (!this.isLive()) {
        this.#request('resume');
      }
    }
  }

  /** @param {boolean} isWanted Whether to make any sound at all. Stopped, it costs nothing. */
  setWanted(isWanted) {
    if (isWanted === this.#isWanted) {
      return;
    }
    this.#isWanted = isWanted;
    this.#session.setActive(isWanted);
    if (!isWanted) {
      this.#request('suspend');
    } else if (this.#mixer || navigator.userActivation?.hasBeenActive) {
      this.wake();
    }
  }

  isLive() {
    return this.#liveMixer !== null;
  }

  /**
   * @param {number} music From 0 to 1.
   * @param {number} effects
   */
  setVolumes(music, effects) {
    if (music !== this.#volumes.music || effects !== this.#volumes.effects) {
      this.#volumes = { music, effects };
      this.#mixer?.setVolumes(this.#volumes);
    }
  }

  /**
   * Plays an effect as it is written. A name that the game lacks plays nothing.
   *
   * @param {string} pack Empty for any.
   * @param {string} name
   * @param {number} [pan] From -1, left, to 1.
   * @param {number} [channel] A sound cuts off the one before it on its channel, if it has one.
   */
  playEffect(pack, name, pan = 0, channel) {
    const sound = this.#bank.effect(pack, name);
    if (sound) {
      this.#liveMixer?.play(sound, { pan, channel });
      if (pack !== 'interface') {
        this.#history?.addEffect(sound, { pan });
      }
    }
  }

  /**
   * Plays an effect that something in the room has set off.
   *
   * @param {string} name
   * @param {number} pitch Multiplies its frequencies, unless it is a tune.
   * @param {number} gain
   * @param {number} pan
   */
  playCue(name, pitch, gain, pan) {
    const sound = this.#bank.effect('', name);
    if (sound) {
      // The same sound over and over tires the ear less if it is never quite the same.
      const varied = sound.isTune ? 1 : pitch * this.#random.between(0.96, 1.04);
      this.#liveMixer?.play(sound, { pitch: varied, gain, pan });
      this.#history?.addEffect(sound, { pitch: varied, gain, pan });
    }
  }

  /**
   * Says what the music is to fit.
   *
   * @param {string} song That of the room's theme. Empty for none.
   * @param {boolean} isAtTitle
   * @param {string} room
   * @param {boolean} hasBoss
   * @param {string | null} ending
   */
  setScene(song, isAtTitle, room, hasBoss, ending) {
    this.#themeSong = song;
    this.#scene = { isAtTitle, room, hasBoss, ending };
  }

  /**
   * Begins the scene's music, or goes on with it, and plays the effects that were waiting for room. Call often.
   *
   * @param {boolean} isFight
   */
  playMusic(isFight) {
    const mixer = this.#liveMixer;
    if (!mixer || this.#history?.isRewinding) {
      return;
    }
    mixer.playWaiting();
    const song = this.#bank.music(this.#themeSong, this.#scene);
    const now = mixer.context.currentTime;
    if (this.#songPlayer?.song !== song && now >= this.#songMayChangeAt) {
      this.#songMayChangeAt = song ? now + SHORTEST_SONG : now;
      this.#songPlayer?.fadeOut();
      this.#songPlayer = song?.createPlayer(mixer, ++this.#songsBegun) ?? null;
    }
    if (this.#volumes.music > 0) {
      this.#songPlayer?.playOn(isFight, this.#history);
    }
  }

  /**
   * Call after each tick that could be rewound, so that its sounds are kept.
   *
   * @param {number} gameTime In seconds.
   */
  keepSounds(gameTime) {
    this.#history ??= this.#mixer && new SoundHistory(this.#mixer);
    this.#history?.setTime(gameTime);
  }

  /**
   * Call with each step of a rewind. The effects and the music run backward until `endRewind`.
   *
   * @param {number} gameTime
   * @param {number} speed 1 for as fast as play.
   */
  rewindTo(gameTime, speed) {
    if (this.#history && this.isLive()) {
      if (!this.#history.isRewinding) {
        this.#songPlayer?.breakOff();
      }
      this.#history.rewindTo(gameTime, speed);
    }
  }

  endRewind() {
    this.#history?.endRewind();
  }

  close() {
    this.#isWanted = false;
    this.#session.setActive(false);
    this.#request('close');
  }

  /** Null unless sound is running: a suspended context would queue sounds, and play them all at once when it resumes. */
  get #liveMixer() {
    return this.#isWanted && this.#mixer?.context.state === 'running' ? this.#mixer : null;
  }

  /** Null if the browser has no audio to give, which leaves the game silent. */
  #createMixer() {
    let context;
    try {
      context = new AudioContext();
    } catch {
      return null;
    }
    const mixer = new Mixer(context);
    mixer.setVolumes(this.#volumes);
    return mixer;
  }

  /** @param {'resume' | 'suspend' | 'close'} change A refusal is no error: the next gesture asks again. */
  #request(change) {
    this.#mixer?.context[change]().catch(() => {});
  }
}
