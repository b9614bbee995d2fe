// Internal: an effect that comes from a file.

/** @import { Recording } from '../patch.js' */

/** Brings a file that peaks at full scale down to the level of the louder synthesised effects. */
const FILE_LEVEL = 0.5;

/** @type {WeakMap<AudioBuffer, AudioBuffer>} */
const reversedBuffers = new WeakMap();

/** @implements {Recording} */
export class Sample {
  #buffer;
  #gain;
  #offset;

  /**
   * @param {AudioBuffer} buffer
   * @param {number} gain
   * @param {number} [offset] Seconds into the buffer at which it begins.
   */
  constructor(buffer, gain, offset = 0) {
    this.#buffer = buffer;
    this.#gain = gain;
    this.#offset = offset;
  }

  get seconds() {
    return this.#buffer.duration - this.#offset;
  }

  /**
   * @param {AudioNode} out
   * @param {number} pitch As with a tape, it changes the speed too.
   */
  play(out, pitch) {
    const source = new AudioBufferSourceNode(out.context, { buffer: this.#buffer, playbackRate: pitch });
    source.connect(new GainNode(out.context, { gain: FILE_LEVEL * this.#gain })).connect(out);
    source.start(0, this.#offset);
    return this.seconds / pitch;
  }

  /** @param {number} from Seconds into it at which to turn back. */
  reversed(from) {
    const buffer = reversedBuffers.get(this.#buffer) ?? reverse(this.#buffer);
    reversedBuffers.set(this.#buffer, buffer);
    return new Sample(buffer, this.#gain, Math.max(0, buffer.duration - from));
  }
}

/** @param {AudioBuffer} buffer */
function reverse(buffer) {
  const { length, numberOfChannels, sampleRate } = buffer;
  const reversed = new AudioBuffer({ length, numberOfChannels, sampleRate });
  for (let channel = 0; channel < numberOfChannels; channel++) {
    reversed.copyToChannel(buffer.getChannelData(channel).slice().reverse(), channel);
  }
  return reversed;
}
