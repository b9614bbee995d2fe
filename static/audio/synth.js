// Internal: builds the Web Audio nodes that sound a patch. They stop by themselves, and are then collected.
import { FILTERS, ratio } from './patch.js';

/** @import { Patch, Sweep, Voice } from './patch.js' */

/**
 * @typedef {object} Touch How a patch is played.
 * @property {number} time On the context's clock.
 * @property {number} pitch Multiplies its frequencies.
 * @property {number} gain
 * @property {number} held Seconds for which a voice that holds does so.
 */

/** @typedef {{start: number, end: number, pitch: number}} Span One voice's sound. */

const NOISE_SECONDS = 2;

/** An exponential fade cannot reach zero, so it ends at this share of full strength. */
const SILENT = 0.002;

/** A swell begins at this share of full strength. */
const SWELL_FROM = 0.01;

export class Synth {
  #context;
  #noise;
  #seed = 0;

  /** @param {BaseAudioContext} context */
  constructor(context) {
    this.#context = context;
    this.#noise = this.noise(1, NOISE_SECONDS, 0);
  }

  /**
   * @param {Patch} patch
   * @param {AudioNode} out
   * @param {Touch} touch
   */
  play(patch, out, touch) {
    for (const voice of patch.voices) {
      voice.notes.forEach((semitones, index) => {
        const time = touch.time + voice.delay + index * voice.step;
        this.#sound(voice, out, { ...touch, time, pitch: touch.pitch * ratio(semitones) });
      });
    }
  }

  /**
   * White noise. Decaying, it is the reverb's impulse response.
   *
   * @param {number} channels
   * @param {number} seconds
   * @param {number} decay It fades by a factor of e to this power.
   */
  noise(channels, seconds, decay) {
    const { sampleRate } = this.#context;
    const buffer = this.#context.createBuffer(channels, Math.floor(seconds * sampleRate), sampleRate);
    for (let channel = 0; channel < channels; channel++) {
      const samples = buffer.getChannelData(channel);
      let strength = 1;
      for (let i = 0; i < samples.length; i++) {
        samples[i] = (2 * this.#random() - 1) * strength;
        strength -= (strength * decay) / samples.length;
      }
    }
    return buffer;
  }

  /** From 0 to 1. A 32-bit congruential generator, since `Random` would take several frames to fill the buffers. */
  #random() {
    this.#seed = (Math.imul(this.#seed, 1664525) + 1013904223) | 0;
    return (this.#seed >>> 0) / 2 ** 32;
  }

  /**
   * @param {Voice} voice
   * @param {AudioNode} out
   * @param {Touch} touch
   */
  #sound(voice, out, { time: start, pitch, gain, held }) {
    const release = start + Math.max(voice.attack, voice.holds ? held : 0);
    const span = { start, end: release + voice.fade, pitch };
    const peak = voice.gain * gain;
    const envelope = this.#context.createGain();
    envelope.gain.value = 0;
    if (voice.swells) {
      envelope.gain.setValueAtTime(peak * SWELL_FROM, start);
      envelope.gain.exponentialRampToValueAtTime(peak, start + voice.attack);
    } else {
      envelope.gain.setValueAtTime(0, start);
      envelope.gain.linearRampToValueAtTime(peak, start + voice.attack);
    }
    envelope.gain.setValueAtTime(peak, release);
    envelope.gain.exponentialRampToValueAtTime(peak * SILENT, span.end);
    envelope.connect(out);

    const source = voice.wave === 'noise' ? this.#hiss(span) : this.#tone(voice.wave, voice, span);
    this.#filter(source, voice, span).connect(envelope);
  }

  /** @param {Span} span */
  #hiss({ start, end }) {
    const source = this.#context.createBufferSource();
    source.buffer = this.#noise;
    source.loop = true;
    source.start(start, this.#random() * NOISE_SECONDS);
    source.stop(end);
    return source;
  }

  /**
   * @param {OscillatorType} wave
   * @param {Voice} voice
   * @param {Span} span
   */
  #tone(wave, voice, span) {
    const source = this.#oscillator(span);
    source.type = wave;
    this.#sweep(source.frequency, voice.hz, span);
    const [rate, cents] = voice.wobble;
    if (rate > 0) {
      const wobble = this.#oscillator(span);
      wobble.frequency.value = rate;
      const depth = this.#context.createGain();
      depth.gain.value = cents;
      wobble.connect(depth).connect(source.detune);
    }
    return source;
  }

  /** @param {Span} span */
  #oscillator({ start, end }) {
    const oscillator = this.#context.createOscillator();
    oscillator.start(start);
    oscillator.stop(end);
    return oscillator;
  }

  /**
   * Returns the source's filter, or the source itself if the voice has none.
   *
   * @param {AudioNode} source
   * @param {Voice} voice
   * @param {Span} span
   */
  #filter(source, voice, span) {
    for (const type of FILTERS) {
      const hz = voice[type];
      if (hz !== undefined) {
        const filter = this.#context.createBiquadFilter();
        filter.type = type;
        filter.Q.value = voice.q;
        this.#sweep(filter.frequency, hz, span);
        return source.connect(filter);
      }
    }
    return source;
  }

  /**
   * Slides a frequency over the part of a sound that is loud enough to be heard.
   *
   * @param {AudioParam} frequency
   * @param {Sweep} hz
   * @param {Span} span
   */
  #sweep(frequency, hz, { start, end, pitch }) {
    const [from, to] = Array.isArray(hz) ? hz : [hz, hz];
    const highest = this.#context.sampleRate * 0.45;
    frequency.value = Math.min(highest, from * pitch);
    if (to !== from) {
      frequency.setValueAtTime(Math.min(highest, from * pitch), start);
      frequency.exponentialRampToValueAtTime(Math.min(highest, to * pitch), start + (end - start) * 0.7);
    }
  }
}
