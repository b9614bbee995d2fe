import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readPatch } from './patch.js';
import { SoundHistory } from './sound-history.js';

const chirp = (name) =>
  readPatch(name, { voices: [{ wave: 'sine', gain: 1, hz: [200, 800], fade: 0.2, notes: [0, 7], step: 0.1 }] });

function listen() {
  const played = [];
  const mixer = {
    context: { currentTime: 50 },
    play: (patch) => played.push(patch),
    synth: { play: (patch) => played.push(patch) },
  };
  return { played, mixer, history: new SoundHistory(mixer) };
}

test('a rewind plays each effect once, the last first, and ends it as its cause is undone', () => {
  const { played, history } = listen();
  for (const [time, name] of [
    [1, 'jump'],
    [2, 'land'],
  ]) {
    history.setTime(time);
    history.addEffect(chirp(name), { pan: 0 });
  }
  history.setTime(3);

  const ends = [];
  for (let tick = 179; tick >= 0; tick--) {
    history.rewindTo(tick / 60, 1);
    if (played.length > ends.length) {
      const [first] = played.at(-1).voices;
      ends.push(tick / 60 - first.delay - first.attack);
    }
  }

  assert.deepEqual(
    played.map((patch) => patch.name),
    ['land', 'jump'],
  );
  assert.deepEqual(
    ends.map((time) => time.toFixed(1)),
    ['2.0', '1.0'],
  );
  const [low, high] = played[0].voices;
  assert.ok(high.delay < low.delay && low.attack > low.fade);
  assert.deepEqual(low.hz, [800, 200]);
});

test('the music goes back from where it is, and a second rewind goes on from where the first ended', () => {
  const { played, mixer, history } = listen();
  for (const time of [47, 49, 51]) {
    history.addNote(chirp(`note at ${time}`), { time, pitch: 1, gain: 1, held: 0 });
  }
  history.setTime(10);
  const rewindThrough = (from, to) => {
    for (let tick = from * 60; tick >= to * 60; tick--) {
      history.rewindTo(tick / 60, 2);
    }
    mixer.context.currentTime += 5;
    history.endRewind();
    return played.splice(0).map((patch) => patch.name);
  };

  assert.deepEqual(rewindThrough(10, 8), ['note at 49']);
  assert.deepEqual(rewindThrough(8, 6), ['note at 47']);
});
