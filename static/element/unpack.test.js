import assert from 'node:assert/strict';
import { Buffer } from 'node:buffer';
import { test } from 'node:test';
import { compress } from '../../build-tools/src/main/js/compress.js';
import { unpack } from './unpack.js';

const numbers = (count) => Buffer.from(Array.from({ length: count }, (_, n) => (n * n * 7919) % 100003).join());

test('a file of any size comes back, with a dictionary of any size', () => {
  for (const dictionary of [numbers(0), numbers(50), numbers(60_000)]) {
    for (const file of [numbers(5), numbers(1000), numbers(30_000)]) {
      assert.deepEqual(Buffer.from(unpack(compress(file, dictionary), [dictionary])), file);
    }
  }
});

test('what the dictionary has costs next to nothing', () => {
  assert.ok(compress(numbers(30_000), numbers(60_000)).length < 100);
});

test('a file that is cut short is refused', () => {
  assert.throws(() => unpack(compress(numbers(1000), numbers(50)).subarray(0, 900), [numbers(50)]));
});
