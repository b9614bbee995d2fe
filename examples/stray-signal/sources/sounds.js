// Writes the files in sounds/. A recording would do as well: the game needs only the files.
import fs from 'node:fs';

const SAMPLES_PER_SECOND = 22050;
const FULL_SCALE = 32767;

/** @typedef {(phase: number) => number} Wave Takes a phase in cycles, and gives -1 to 1. */

/** @type {Wave} */
const square = (phase) => (phase % 1 < 0.5 ? 1 : -1);

/** @type {Wave} */
const sine = (phase) => Math.sin(2 * Math.PI * phase);

/** @type {Wave} A new level each cycle, so that it has a pitch, and the same one on every run. */
const noise = (phase) => Math.sin(Math.floor(phase) ** 2);

write('zap', square, { seconds: 0.09, fromHz: 1900, toHz: 500 });
write('crunch', noise, { seconds: 0.3, fromHz: 3000, toHz: 300 });
write('blast', noise, { seconds: 1.1, fromHz: 2200, toHz: 60 });
write('pulse', sine, { seconds: 0.6, fromHz: 70, toHz: 1400 });

/**
 * A sweep that dies away.
 *
 * @param {string} name
 * @param {Wave} wave
 * @param {{seconds: number, fromHz: number, toHz: number}} sweep
 */
function write(name, wave, { seconds, fromHz, toHz }) {
  const samples = new Int16Array(Math.round(seconds * SAMPLES_PER_SECOND));
  let phase = 0;
  for (let index = 0; index < samples.length; index++) {
    const progress = index / samples.length;
    phase += (fromHz * (toHz / fromHz) ** progress) / SAMPLES_PER_SECOND;
    samples[index] = FULL_SCALE * wave(phase) * (1 - progress) ** 2;
  }
  fs.writeFileSync(new URL(`../sounds/${name}.wav`, import.meta.url), toWav(samples));
}

/** @param {Int16Array<ArrayBuffer>} samples */
function toWav(samples) {
  const format = Buffer.alloc(16);
  format.writeUInt16LE(1, 0); // Uncompressed.
  format.writeUInt16LE(1, 2); // One channel.
  format.writeUInt32LE(SAMPLES_PER_SECOND, 4);
  format.writeUInt32LE(2 * SAMPLES_PER_SECOND, 8); // Bytes a second.
  format.writeUInt16LE(2, 12); // Bytes a sample.
  format.writeUInt16LE(16, 14); // Bits a sample.
  const chunks = [chunk('fmt ', format), chunk('data', Buffer.from(samples.buffer))];
  return chunk('RIFF', Buffer.concat([Buffer.from('WAVE'), ...chunks]));
}

/**
 * @param {string} name
 * @param {Buffer} body
 */
function chunk(name, body) {
  const size = Buffer.alloc(4);
  size.writeUInt32LE(body.length);
  return Buffer.concat([Buffer.from(name), size, body]);
}
