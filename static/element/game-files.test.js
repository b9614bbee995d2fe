import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GameFiles } from './game-files.js';
import { cleanPath, pathBeside } from './game-paths.js';

function filesOf(texts) {
  const [asked, errors] = [[], []];
  const source = async (path) => {
    asked.push(path);
    return path in texts ? new TextEncoder().encode(texts[path]) : Promise.reject(new Error('there is no such file'));
  };
  return { files: new GameFiles(source, (message) => errors.push(message)), asked, errors };
}

async function textOf(files, path) {
  return new TextDecoder().decode(await files.bytes(path));
}

test('a path is the same however it is typed', async () => {
  const { files, asked } = filesOf({ 'art/a b.txt': 'hello' });
  for (const path of ['art/a b.txt', './art/a b.txt', 'art\\a b.txt', 'rooms/../art//a b.txt']) {
    assert.equal(await textOf(files, path), 'hello');
  }
  assert.deepEqual(asked, ['art/a b.txt']);
});

test('no path leaves the folder', () => {
  for (const path of ['../a', 'a/../../b', '..\\a', '/a', '//b/a', 'C:\\a', 'https://b/a', '%2e%2E/a', '..%2fa']) {
    assert.throws(() => cleanPath(path), /leads out of the game's folder/, path);
  }
  for (const uri of ['../../a.bin', '%2e%2e/%2e%2e/a.bin', '/a.bin', 'https://b/a.bin']) {
    assert.throws(() => pathBeside('art/moth.gltf', uri), /leads out of the game's folder/, uri);
  }
});

test('a URI is decoded, and found from the file that names it', () => {
  assert.equal(pathBeside('art/moth.gltf', 'wing%20tip.png'), 'art/wing tip.png');
  assert.equal(pathBeside('art/moth.gltf', '../100%.png'), '100%.png');
});

test('a data: URL is its own file', async () => {
  const { files, asked } = filesOf({});
  assert.deepEqual([...(await files.bytes('data:audio/ogg;base64,AP8Q'))], [0, 255, 16]);
  assert.equal(await textOf(files, 'data:image/svg+xml,%3Csvg width="100%">'), '<svg width="100%">');
  await assert.rejects(files.bytes('data:;base64,*'), /base64 is damaged/);
  assert.deepEqual(asked, []);
});

test('a bad asset is reported once, with its cause', async () => {
  const { files, errors } = filesOf({ 'a.png': 'text' });
  const refuse = () => Promise.reject(new Error('it is not a picture'));
  assert.equal(await files.decode('a.png', (bytes) => bytes.length), 4);
  for (const path of ['a.png', 'b.png', 'a.png']) {
    assert.equal(await files.decode(path, refuse), null);
  }
  assert.deepEqual(errors, ['a.png: error: it is not a picture', 'b.png: error: there is no such file']);
});
