import assert from 'node:assert/strict';
import { Buffer } from 'node:buffer';
import { test } from 'node:test';
import { zipSync } from 'fflate';
import { sourceOfZip } from './game-zip.js';

function zipOf(files, level = 6) {
  const entries = Object.entries(files).map(([path, content]) => [path, Buffer.from(content)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level }));
}

/** Rewrites the size that a zip declares for its last file, in the directory and in the file's own header. */
function declaring(size, zip) {
  zip.writeUInt32LE(size, zip.lastIndexOf('PK\x01\x02') + 24);
  zip.writeUInt32LE(size, zip.lastIndexOf('PK\x03\x04') + 22);
  return zip;
}

test('a zip is read as each tool writes it', async () => {
  const zips = [
    { 'game.json': '{}', 'art/café.png': 'picture' },
    { './game.json': '{}', 'art\\café.png': 'picture' },
    { 'Moth/': '', 'Moth/game.json': '{}', 'Moth/art/cafe\u0301.png': 'picture', '__MACOSX/game.json': 'shadow' },
    { 'index.html': '', '../outside': '', 'game/game.json': '{}', 'game/art/café.png': 'picture' },
  ];
  for (const files of zips) {
    const source = await sourceOfZip(zipOf(files));
    assert.deepEqual(source.paths, ['game.json', 'art/café.png']);
    assert.equal(Buffer.from(await source.read('art/café.png')).toString(), 'picture');
    await assert.rejects(source.read('index.html'), /no such file/);
  }
});

test('a zip that is not one game is refused with the cause', async () => {
  await assert.rejects(sourceOfZip(zipOf({ 'level.json': '' })), /has no game.json/);
  await assert.rejects(sourceOfZip(zipOf({ 'a/game.json': '', 'b/game.json': '' })), /"a\/game.json" and "b\/game/);
  await assert.rejects(sourceOfZip(zipOf({ 'game.json': '', './game.json': '' })), /two files called "game.json"/);
  await assert.rejects(sourceOfZip(zipOf({ 'game.json': '{}' }).subarray(0, 60)), /damaged or cut short/);
});

test('a damaged file is found, and the others are still read', async () => {
  const zip = zipOf({ 'game.json': '{}', 'a.png': 'picture' }, 0);
  zip.write('mixture', zip.indexOf('picture'));
  const source = await sourceOfZip(zip);
  await assert.rejects(source.read('a.png'), /damaged in the zip/);
  assert.equal((await source.read('game.json')).length, 2);
});

test('nothing is inflated past the limit, or past the size that is declared', async () => {
  const bomb = () => zipOf({ 'game.json': '{}', 'a.ogg': Buffer.alloc(1024 * 1024) });
  await assert.rejects(sourceOfZip(declaring(64 * 1024 * 1024, bomb())), /limit of 64 MB. Its largest file is "a.ogg"/);
  await assert.rejects((await sourceOfZip(declaring(100, bomb()))).read('a.ogg'), /damaged in the zip/);
});
