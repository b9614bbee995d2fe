import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openCourses, readCourses } from './race-courses.js';
import { earned, formatGap, formatTime, nextTarget, targetsOf } from './race-times.js';

const TIMES = [600, 900, 1200];
const PLACES = [
  { baseId: 0, rooms: ['landing', 'hill', 'garden'], doneFlags: [] },
  { baseId: 1, rooms: ['gate', 'hall', 'crown', 'court'], doneFlags: ['sphinx-beaten'] },
];
const OFFSETS = new Map(Object.entries({ main: 0, west: 128, east: 256 }));
const IDS = ['landing', 'hill', 'garden', 'gate', 'hall', 'crown', 'crown@west', 'court'];
const COURSES = readCourses(Object.fromEntries(IDS.map((id) => [id, TIMES])), PLACES);

function opened(record, run = {}) {
  const runs = [{ hub: '', orbs: [], falseOrbs: [], flags: [], ...run }];
  return openCourses(COURSES, { finished: [], reached: [], times: {}, runs, ...record }, OFFSETS).map(({ id }) => id);
}

test('a finished room opens its remix, or itself where the world has none', () => {
  assert.deepEqual(opened({}), []);
  assert.deepEqual(opened({ finished: ['hall@west', 'crown@west'] }), ['hall', 'crown@west']);
  assert.deepEqual(opened({ times: { 'gate+assists': 700 } }), ['gate']);
});

test('a released run opens the rooms before its own, and before the hub', () => {
  assert.deepEqual(opened({ reached: ['crown@east'] }), ['gate', 'hall']);
  assert.deepEqual(opened({}, { hub: 'lighthouse' }), ['landing', 'hill', 'garden']);
});

test('a true orb opens its region, a false one nothing, and a guardian must have been met', () => {
  assert.deepEqual(opened({}, { orbs: [129] }), ['gate', 'hall', 'crown@west']);
  assert.deepEqual(opened({}, { orbs: [1], falseOrbs: [1] }), []);
  assert.deepEqual(opened({}, { orbs: [1], flags: ['sphinx-beaten'] }), ['gate', 'hall', 'crown', 'court']);
});

test('a medal is won on its very tick', () => {
  const targets = targetsOf(TIMES);
  const medals = [600, 601, 1200, 1201].map((ticks) => [
    earned(targets, ticks)?.medal,
    nextTarget(targets, ticks)?.medal,
  ]);
  assert.deepEqual(medals, [
    ['gold', undefined],
    ['silver', 'gold'],
    ['bronze', 'silver'],
    [undefined, 'bronze'],
  ]);
});

test('a gap is the difference of the times as they are shown', () => {
  assert.deepEqual([1, 2, 3599, 3600, 3725].map(formatTime), ['0.02', '0.03', '59.98', '1:00.00', '1:02.08']);
  assert.equal(formatGap(1, 2), '0.01');
});
