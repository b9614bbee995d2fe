import assert from 'node:assert/strict';
import { test } from 'node:test';
import { mergeCues } from './cues.js';

const LIBRARY = {
  '*': { events: { hit: 'hit', 'hit.heavy': 'hit_heavy', jumped: 'jump' }, animations: { run: 'patter' } },
  bat: { pitch: 2, events: { jumped: 'squeak' }, animations: { run: 'flap' } },
};

test("a look's cues are laid over the library's", () => {
  const { bat } = mergeCues(LIBRARY, { bat: { animations: { attack: 'zap' } } }, {});
  assert.deepEqual(bat, { pitch: 2, events: { jumped: 'squeak' }, animations: { run: 'flap', attack: 'zap' } });
});

test("the game's cue for every look replaces a built-in look's own, and the details of its moment", () => {
  const cues = mergeCues(LIBRARY, { '*': { events: { jumped: '', hit: 'bonk' } } }, {});
  assert.equal(cues.bat.events.jumped, '');
  assert.deepEqual(cues['*'].events, { jumped: '', hit: 'bonk' });
});

test("a look's cue for a moment covers the details that every look has", () => {
  const { moth } = mergeCues(LIBRARY, { moth: { events: { hit: 'puff' } } }, {});
  assert.deepEqual(moth.events, { hit: 'puff', 'hit.heavy': 'puff' });
});

test('a new look sounds like the built-in model that its model extends', () => {
  const models = { bat: { extends: 'bat' }, flier: { extends: 'bat' }, moth: { extends: 'flier', look: 'dusty' } };
  assert.equal(mergeCues(LIBRARY, {}, models).dusty.animations.run, 'flap');
});
