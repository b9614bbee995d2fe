import assert from 'node:assert/strict';
import { Buffer } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';
import { MOST_BYTES, decodeLink, encodeLink } from './link-format.js';
import { dataInFile, dataOf } from './link-marker.js';

const ROOM = readFileSync(new URL('../template/rooms/gatehouse.json', import.meta.url), 'utf8');
const TEXT = `// Été, 夏, 🌞\r\n${ROOM}`;
const DATA = await encodeLink(TEXT);

const byZlib = (text, options) => deflateRawSync(text, options).toString('base64url');

test('another program reads our links', () => {
  assert.match(DATA, /^[\w-]+$/);
  assert.equal(inflateRawSync(Buffer.from(DATA, 'base64url')).toString(), TEXT);
});

test("we read another program's links, however it compresses", async () => {
  const large = Array.from({ length: 150_000 }, (_, index) => (index * index) % 9973).join();
  for (const options of [{ level: 0 }, { level: 1 }, { level: 9 }, { strategy: constants.Z_FIXED }]) {
    assert.equal(await decodeLink(byZlib(TEXT, options)), TEXT);
    assert.ok((await decodeLink(byZlib(large, options))) === large);
  }
  assert.equal(await decodeLink(byZlib(`\uFEFF${TEXT}`)), TEXT);
});

test('only an address with #play= has data', () => {
  assert.equal(dataOf('#play=abc'), 'abc');
  assert.equal(dataOf('https://example.org/a/index.html?b=c#play=abc'), 'abc');
  assert.equal(dataOf('#play='), '');
  for (const other of ['', '#', '#replay=abc', 'https://example.org/?play=abc']) {
    assert.equal(dataOf(other), null);
  }
});

test('what chat programs do to a link does not matter', async () => {
  const address = `https://example.org/index.html#play=${DATA}`;
  const folded = (fold) => `#play=${DATA.match(/.{1,60}/g).join(fold)}`;
  const wrapped = [
    ...['.', ').', '>', '_', '-', '!!', '==', '%3D%3D', '…', ' Have fun', '&utm_source=chat'].map(
      (end) => address + end,
    ),
    ...['\r\n', '\n> ', ' ', '%0A', '%20', '\u200B', '%E2%80%8B', '%C2%AD'].map(folded),
    encodeURIComponent(address),
    encodeURIComponent(encodeURIComponent(`${address}=`)),
    address.replaceAll('-', '%2D').replaceAll('_', '%5f'),
    `#play=${Buffer.from(DATA, 'base64url').toString('base64')}`,
  ];
  for (const each of wrapped) {
    assert.equal(await decodeLink(dataOf(each)), TEXT, each);
  }
});

test('a link that is cut anywhere is said to be cut', async () => {
  for (let length = 0; length < DATA.length; length++) {
    await assert.rejects(decodeLink(DATA.slice(0, length)), { key: 'link.cut' }, `at ${length}`);
  }
});

test('an altered link gives a text or a plain message', async () => {
  const outcomes = new Set();
  for (let at = 0; at < DATA.length; at++) {
    const altered = DATA.slice(0, at) + (DATA[at] === 'x' ? 'Q' : 'x') + DATA.slice(at + 1);
    outcomes.add(
      await decodeLink(altered).then(
        () => 'text',
        (error) => error.key,
      ),
    );
  }
  assert.deepEqual([...outcomes].sort(), ['link.cut', 'link.damaged', 'text']);
});

test('a link may hold 16 MB, and one past that is refused while inflating', async () => {
  assert.equal((await decodeLink(byZlib(Buffer.alloc(MOST_BYTES, ' ')))).length, MOST_BYTES);
  await assert.rejects(decodeLink(byZlib(Buffer.alloc(MOST_BYTES + 1, ' '))), { key: 'link.too_large' });
  await assert.rejects(encodeLink(' '.repeat(MOST_BYTES + 1)), { key: 'link.too_large' });

  // It holds 8 GB and has no end, which a reader that went on would find.
  const block = deflateRawSync(Buffer.alloc(MOST_BYTES, ' '), { finishFlush: constants.Z_FULL_FLUSH });
  const endless = Buffer.concat(Array(512).fill(block)).toString('base64url');
  await assert.rejects(decodeLink(endless), { key: 'link.too_large' });
});

test('a file holds a link however that is encoded, unless it is JSON that only mentions one', () => {
  assert.equal(dataInFile('Try this: https://example.com/#play=abc\n'), 'abc\n');
  assert.equal(dataInFile('https://example.com/%23play%3Dabc'), 'abc');
  assert.equal(dataInFile('{"name": "https://example.com/#play=abc"}'), null);
});
