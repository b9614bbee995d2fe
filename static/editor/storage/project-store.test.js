import 'fake-indexeddb/auto';
import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';
import { IDBFactory } from 'fake-indexeddb';
import { newAsset } from '../project/project.js';
import { newLocalStorage } from '../testing/fixtures.js';
import { Database, MOST_VERSIONS } from './database.js';
import { ProjectStore } from './project-store.js';

const MINUTE = 60_000;

beforeEach(() => Object.assign(globalThis, { indexedDB: new IDBFactory(), localStorage: newLocalStorage() }));

function newTab(database = new Database()) {
  const store = new ProjectStore(database, { onStored() {}, onForked() {} });
  const add = (text, savedAt = 0) => store.add({ id: 'a', name: 'A', savedAt, files: new Map([['level.json', text]]) });
  return { store, add };
}

async function textsIn(store) {
  const listings = await store.list();
  return Promise.all(listings.map(async ({ id }) => (await store.read(id)).draft.files.get('level.json')));
}

async function versionsIn(store) {
  return Promise.all((await store.versions('a')).map(async ({ read }) => (await read()).get('level.json')));
}

test('two tabs that change one project at once both keep their work', async () => {
  const [first, second] = [newTab(), newTab()];
  first.add('base');
  await first.store.flush();
  (await second.store.read('a')).take();

  first.add('base, first');
  second.add('base, second');
  await Promise.all([first.store.flush(), second.store.flush()]);

  assert.deepEqual((await textsIn(newTab().store)).sort(), ['base, first', 'base, second']);
});

test('text that is replaced stays as a version, however soon the tab closes, and typing leaves none', async () => {
  const { store, add } = newTab();
  ['one', 'one two', 'other', ''].forEach((text, index) => add(text, index));
  assert.equal(store.writeJournal(), true);

  const next = newTab().store;
  await next.recover();

  assert.deepEqual(await textsIn(next), ['']);
  assert.deepEqual(await versionsIn(next), ['other', 'one two']);
  assert.deepEqual(Object.keys(localStorage), []);
});

test('a journal that outlives its own write makes no copy', async () => {
  const { store, add } = newTab();
  ['one', 'other'].forEach((text, index) => add(text, index));
  store.writeJournal();
  const journal = { ...localStorage };
  await store.flush();
  Object.assign(localStorage, journal);

  const next = newTab().store;
  await next.recover();

  assert.deepEqual(await textsIn(next), ['other']);
});

test('two tabs that close with different unstored work both keep it', async () => {
  ['first', 'second'].forEach((text) => {
    const { store, add } = newTab();
    add(text);
    store.writeJournal();
  });

  const next = newTab().store;
  await next.recover();

  assert.deepEqual((await textsIn(next)).sort(), ['first', 'second']);
});

test('versions are thinned in the middle, and never the first or the latest', async () => {
  const { store, add } = newTab();
  const count = MOST_VERSIONS + 20;
  for (let index = 0; index <= count; index++) {
    add('x'.repeat(index), index * 3 * MINUTE);
    await store.flush();
  }
  const lengths = (await versionsIn(store)).map((text) => text.length);
  assert.equal(lengths.length, MOST_VERSIONS);
  assert.deepEqual([lengths[0], lengths[99], lengths.at(-1)], [count - 1, count - 100, 0]);
});

test('with storage full, work is held and listed, and stored once there is room', async () => {
  const database = new Database();
  const { store, add } = newTab(database);
  database.write = () => Promise.reject(new DOMException('', 'QuotaExceededError'));
  add('mine');
  await store.flush();
  assert.deepEqual([store.trouble.value, store.writeJournal(), await textsIn(store)], ['full', false, ['mine']]);

  delete database.write;
  await store.flush();
  assert.deepEqual([store.trouble.value, store.isStored.value, await textsIn(newTab().store)], [null, true, ['mine']]);
});

test('art is stored once, comes back whole, and goes with its project', async () => {
  const { store } = newTab();
  const art = newAsset(new Uint8Array([1, 2, 3]));
  for (const text of ['one', 'other']) {
    store.add({
      id: 'a',
      name: 'A',
      savedAt: 0,
      files: new Map([
        ['game.json', text],
        ['art/a.png', art],
      ]),
    });
    await store.flush();
  }
  assert.deepEqual((await newTab().store.read('a')).draft.files.get('art/a.png'), art);

  await store.delete('a');
  assert.deepEqual([await store.list(), await store.versions('a')], [[], []]);
  assert.equal((await new Database().filesOf('a', [['art/a.png', { asset: art.id }]])).size, 0);
});
