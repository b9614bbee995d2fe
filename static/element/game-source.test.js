import assert from 'node:assert/strict';
import { Buffer } from 'node:buffer';
import { once } from 'node:events';
import http from 'node:http';
import { after, test } from 'node:test';
import { zipSync } from 'fflate';
import { sourceAt, sourceOfText } from './game-source.js';

const MEGABYTE = Buffer.alloc(1024 * 1024);
const ZIP = zipSync({ 'game.json': Buffer.from('zipped') });

const ANSWERS = {
  '/moth/game.json': (answer) => answer.end('moth'),
  '/moth/a%20%23%3F%2541.png': (answer) => answer.end('odd name'),
  '/moth/page.glb': (answer) => answer.end('\uFEFF\n<!DOCTYPE html><p>Welcome'),
  '/moth/app.ogg': (answer) => answer.writeHead(200, { 'Content-Type': 'text/html' }).end('<!-- An app -->'),
  '/moth/logo.svg': (answer) => answer.end('<svg/>'),
  '/moth/moved.png': (answer) => answer.writeHead(302, { Location: '/secret' }).end(),
  '/moth/busy.png': (answer) => answer.writeHead(503).end(),
  '/moth/huge.ogg': (answer) => answer.writeHead(200, { 'Content-Length': 65 * MEGABYTE.length }).flushHeaders(),
  '/moth/endless.ogg': (answer) => answer.on('drain', () => answer.write(MEGABYTE)).write(MEGABYTE),
  '/latest/game.json': (answer) => answer.writeHead(302, { Location: '/moth/game.json' }).end(),
  '/download': (answer) => answer.end(ZIP),
};

const asked = [];
const server = http.createServer(({ url }, answer) => {
  asked.push(url);
  (ANSWERS[url] ?? (() => answer.writeHead(404).end()))(answer);
});
await once(server.listen(0, '127.0.0.1'), 'listening');
after(() => server.close().closeAllConnections());

function open(path) {
  const address = new URL(path, `http://127.0.0.1:${server.address().port}`);
  return sourceAt(address, () => import('./game-zip.js'), new AbortController().signal);
}

async function textOf(source, path) {
  return Buffer.from(await source.read(path)).toString();
}

test('a folder is found by any of its addresses, and its files by their exact names', async () => {
  for (const address of ['/moth', '/moth/', '/moth/game.json', '/latest/']) {
    const source = await open(address);
    assert.equal(await textOf(source, 'game.json'), 'moth');
    assert.equal(await textOf(source, 'a #?%41.png'), 'odd name');
  }
});

test('a zip is known by its content', async () => {
  assert.equal(await textOf(await open('/download'), 'game.json'), 'zipped');
  assert.equal(await textOf(await open(URL.createObjectURL(new Blob([ZIP]))), 'game.json'), 'zipped');
});

test('a game that is not there is named, and may be asked for again', async () => {
  await assert.rejects(open('/bat'), { message: /bat\/game\.json: error: .* answered 404/, canRetry: true });
});

test('each wrong answer has its cause, and no redirect is followed', async () => {
  const source = await open('/moth/');
  await assert.rejects(source.read('page.glb'), /with a web page/);
  await assert.rejects(source.read('app.ogg'), /with a web page/);
  await assert.rejects(source.read('busy.png'), /answered 503/);
  await assert.rejects(source.read('moved.png'), /redirects it/);
  assert.equal(await textOf(source, 'logo.svg'), '<svg/>');
  assert.ok(!asked.includes('/secret'));
});

test('a download stops at the limit, whether or not its size is declared', async () => {
  const source = await open('/moth/');
  await assert.rejects(source.read('huge.ogg'), /limit of 64 MB/);
  await assert.rejects(source.read('endless.ogg'), /limit of 64 MB/);
});

test('a game that is one text has no folder', async () => {
  await assert.rejects(sourceOfText('{}').read('rooms/porch.json'), /has no other files/);
});
