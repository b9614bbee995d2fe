import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';
import { Composer, isInChord } from './composer.js';
import { SoundBank } from './sound-bank.js';

const bank = new SoundBank((path) => fs.readFileSync(new URL(`../content/${path}`, import.meta.url), 'utf8'));

function tenMinutes(song, isFight) {
  const composer = new Composer(song, 1);
  const length = Math.floor(600 / song.stepSeconds / song.stepsPerBar);
  return Array.from({ length }, () => composer.nextBar(isFight));
}

for (const [name, song] of bank.songs) {
  test(`in ten minutes of ${name}, no eight bars come back the same and no bar is empty`, () => {
    const bars = tenMinutes(song, false);
    const passes = [];
    for (let bar = 0; bar + 8 <= bars.length; bar += 8) {
      // Without their strengths, which always differ a little.
      const notes = bars.slice(bar, bar + 8).flat();
      passes.push(notes.map((note) => `${note.instrument.name}${note.step}:${note.pitch}`).join());
    }

    assert.ok(passes.length > 15);
    assert.equal(new Set(passes).size, passes.length);
    assert.ok(bars.every((bar) => bar.length > 0));
    assert.ok(bars.flat().every((note) => note.pitch >= -42 && note.pitch <= 24));
  });

  test(`each bar of ${name}'s tunes begins in its chord`, () => {
    for (const { chords, tune } of song.verses) {
      for (const { step, degree } of tune.tones.filter((tone) => tone.step % song.stepsPerBar === 0)) {
        assert.ok(isInChord(degree, chords.tones[step / song.stepsPerBar].degree), `step ${step}`);
      }
    }
  });
}

test('a fight brings in the drums', () => {
  const hasKick = (bar) => bar.some((note) => note.instrument.name === 'kick');

  assert.ok(tenMinutes(bank.songs.get('meadow'), true).every(hasKick));
  assert.ok(!tenMinutes(bank.songs.get('meadow'), false).some(hasKick));
});
