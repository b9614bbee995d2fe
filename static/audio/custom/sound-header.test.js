import assert from 'node:assert/strict';
import { Buffer } from 'node:buffer';
import { test } from 'node:test';
import { Random } from '../random.js';
import { secondsOf } from './sound-header.js';

const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part, 'latin1')));
const uint32 = (number) => new Uint8Array(new Uint32Array([number]).buffer);
const chunk = (tag, body) => join(tag, uint32(body.length), body, new Uint8Array(body.length % 2));

const WAV = join(
  'RIFF....WAVE',
  chunk('LIST', 'odd'),
  chunk('fmt ', join([1, 0, 1, 0], uint32(8000), uint32(8000), [1, 0, 8, 0])),
  chunk('data', new Uint8Array(4000)),
);

const oggPage = (samples, body) =>
  join(
    'OggS\0\0',
    new Uint8Array(new BigInt64Array([BigInt(samples)]).buffer),
    new Uint8Array(12),
    [1, body.length],
    body,
  );
const ogg = (firstPacket, samples) => join(oggPage(0, firstPacket), oggPage(samples, 'sound'), oggPage(-1, 'more'));
const VORBIS = ogg(join('\x01vorbis\0\0\0\0\x02', uint32(44100)), 88200);

const frames = (count, header, size) => join(...Array(count).fill(join(header, new Uint8Array(size - 4))));
const MP3 = frames(125, [0xff, 0xfb, 0x94, 0], 384);

test('each kind of file tells its length', () => {
  assert.equal(secondsOf(WAV), 0.5);
  assert.equal(secondsOf(VORBIS), 2);
  assert.equal(secondsOf(ogg('OpusHead\x01\x02\0\0\0\0\0\0', 144000)), 3);
  assert.equal(secondsOf(MP3).toFixed(3), '3.000');
  assert.equal(secondsOf(frames(125, [0xff, 0xf3, 0x84, 0], 192)).toFixed(3), '3.000');
});

test("what an MP3's tag holds is not taken for sound", () => {
  const tag = join('ID3\x04\0\0\0\0\x03\0', MP3.subarray(0, 384));
  assert.equal(secondsOf(join(tag, MP3)).toFixed(3), '3.000');
});

test('another kind of file, or one with no sound, is refused with the cause', () => {
  assert.throws(() => secondsOf(join('<!doctype html>')), /not an Ogg, MP3 or WAV/);
  assert.throws(() => secondsOf(new Uint8Array()), /not an Ogg, MP3 or WAV/);
  assert.throws(() => secondsOf(WAV.subarray(0, 30)), /damaged/);
  assert.throws(() => secondsOf(ogg('\x80theora and then more', 1)), /Vorbis or Opus/);
});

test('a file that is cut short or scrambled has a length or a cause', () => {
  const random = new Random(1);
  for (let round = 0; round < 3000; round++) {
    const whole = [WAV, VORBIS, MP3][round % 3];
    const bytes = Uint8Array.from(whole.subarray(0, random.below(120)));
    bytes[random.below(bytes.length)] = random.below(256);
    try {
      assert.ok(secondsOf(bytes) > 0);
    } catch (error) {
      assert.match(error.message, /^(it is|an Ogg file)/);
    }
  }
});
