// The game takes the files in content/sounds/ on trust, so their fields and ranges are checked here.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';
import { FILTERS, VOICE_DEFAULTS } from './patch.js';
import { SoundBank } from './sound-bank.js';

const file = (path) => fs.readFileSync(new URL(`../content/${path}`, import.meta.url), 'utf8');
const read = (name) => JSON.parse(file(`sounds/${name}.json`));

const number = (least, most) => (value) => typeof value === 'number' && value >= least && value <= most;
const integer = (least, most) => (value) => Number.isInteger(value) && value >= least && value <= most;
const listOf = (isItem) => (value) => Array.isArray(value) && value.length > 0 && value.every(isItem);
const pairOf = (isItem) => (value) => listOf(isItem)(value) && value.length === 2;
const isFlag = (value) => typeof value === 'boolean';
const isText = (value) => typeof value === 'string';
const isSeconds = number(0, 60);
const isHertz = number(1, 24000);
const isSweep = (value) => isHertz(value) || pairOf(isHertz)(value);

const VOICE = {
  wave: (value) => ['sine', 'triangle', 'square', 'sawtooth', 'noise'].includes(value),
  hz: isSweep,
  gain: number(0.001, 4),
  delay: isSeconds,
  attack: isSeconds,
  fade: isSeconds,
  holds: isFlag,
  ...Object.fromEntries(FILTERS.map((filter) => [filter, isSweep])),
  q: Number.isFinite,
  notes: listOf(integer(-48, 48)),
  step: isSeconds,
  wobble: pairOf(Number.isFinite),
};

const SONG = {
  tempo: integer(40, 200),
  swing: number(0, 0.5),
  root: integer(-24, 12),
  scale: listOf(integer(0, 11)),
  leads: listOf(isText),
  pad: isText,
  arpeggio: pairOf(isText),
  bassline: pairOf(isText),
  drums: listOf(pairOf(isText)),
  verses: listOf(({ chords, tune }) => isText(chords) && isText(tune)),
};

function assertFields(where, written, rules, optional) {
  for (const field of new Set([...Object.keys(written), ...Object.keys(rules)])) {
    assert.ok(field in rules, `${where}: unknown field "${field}"`);
    const isValid = field in written ? rules[field](written[field]) : optional.includes(field);
    assert.ok(isValid, `${where}: "${field}" cannot be ${JSON.stringify(written[field])}`);
  }
}

for (const pack of [...Object.keys(read('index')), 'instruments']) {
  test(`every voice in ${pack}.json is well formed`, () => {
    for (const [name, patch] of Object.entries(read(pack))) {
      assertFields(name, patch, { voices: listOf(Boolean), tune: isFlag }, ['tune']);
      for (const voice of patch.voices) {
        assertFields(name, voice, VOICE, [...Object.keys(VOICE_DEFAULTS), ...FILTERS]);
        assert.ok(FILTERS.filter((filter) => filter in voice).length <= 1, `${name}: a voice has one filter at most`);
      }
    }
  });
}

test('every song is well formed, and has a bar of tune for each chord', () => {
  for (const [name, song] of Object.entries(read('songs'))) {
    assertFields(name, song, SONG, ['swing']);
  }
  for (const [name, song] of new SoundBank(file).songs) {
    for (const { chords, tune } of song.verses) {
      assert.equal(tune.steps, chords.steps * song.stepsPerBar, name);
    }
  }
});
