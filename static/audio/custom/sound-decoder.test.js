import assert from 'node:assert/strict';
import { Buffer } from 'node:buffer';
import { test } from 'node:test';
import { GameFiles } from '../../element/game-files.js';
import { SoundDecoder } from './sound-decoder.js';

/** A WAV file of one byte a second. */
function lasting(seconds) {
  const header = Buffer.from('RIFF....WAVEfmt \x0c\0\0\0........\x01\0\0\0data\xff\xff\xff\xff', 'latin1');
  return Buffer.concat([header, new Uint8Array(seconds)]);
}

/** Each file's name begins with its length in seconds. */
function open() {
  const errors = [];
  const decoded = [];
  globalThis.OfflineAudioContext = class {
    decodeAudioData = async (buffer) => decoded.push(buffer);
  };
  const files = new GameFiles(
    async (path) => lasting(parseInt(path)),
    (message) => errors.push(message),
  );
  return { decoder: new SoundDecoder(files), errors, decoded };
}

test('a file past a limit is refused by name, and never decoded', async () => {
  const { decoder, errors, decoded } = open();
  assert.equal(await decoder.effect('31.wav'), null);
  assert.equal(await decoder.measureMusic('600.wav'), 600);
  assert.equal(await decoder.measureMusic('601.wav'), null);
  assert.equal(await decoder.measureMusic('17000000.wav'), null);
  assert.deepEqual(decoded, []);
  assert.deepEqual(errors, [
    '31.wav: error: it lasts 31 seconds, and the limit is 30 for a sound that is not used as music',
    '601.wav: error: it lasts 601 seconds, and the limit is 600 for music',
    '17000000.wav: error: it is larger than the limit of 16 MB for a sound',
  ]);
});

test('the effects share a limit, towards which each file counts once', async () => {
  const { decoder, errors, decoded } = open();
  for (const name of 'aabcdefghijk') {
    await decoder.effect(`30${name}.wav`);
  }
  assert.equal(decoded.length, 10);
  assert.deepEqual(errors, [
    '30k.wav: error: with this file the effects are longer than the limit of 300 seconds in all',
  ]);
});
