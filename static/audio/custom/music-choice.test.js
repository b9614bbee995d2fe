import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chooseMusic } from './music-choice.js';

const MUSIC = {
  default: 'd',
  title: 't',
  boss: 'b',
  ending: 'e',
  rooms: { attic: 'a', cellar: '' },
  endings: { moon: 'm' },
};
const choose = (music, scene, themesOwn) =>
  chooseMusic(music, { isAtTitle: false, ending: '', hasBoss: false, room: 'porch', ...scene }, themesOwn);

test('the first that fits plays', () => {
  assert.equal(choose(MUSIC, { isAtTitle: true, room: 'attic' }), 't');
  assert.equal(choose(MUSIC, { ending: 'moon', hasBoss: true }), 'm');
  assert.equal(choose(MUSIC, { ending: 'lamp' }), 'e');
  assert.equal(choose(MUSIC, { hasBoss: true, room: 'attic' }), 'b');
  assert.equal(choose(MUSIC, { room: 'attic' }, 'own'), 'a');
  assert.equal(choose(MUSIC, { room: 'cellar' }), '');
  assert.equal(choose(MUSIC, {}, 'own'), 'own');
  assert.equal(choose(MUSIC, { room: 'constructor' }), 'd');
});

test("a moment with no music of its own has the room's", () => {
  assert.equal(choose({ rooms: { porch: 'p' } }, { isAtTitle: true, hasBoss: true, ending: 'moon' }), 'p');
  assert.equal(choose({}, { hasBoss: true }), undefined);
});
