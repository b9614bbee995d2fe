import assert from 'node:assert/strict';
import { test } from 'node:test';
import { endOf, streakOf } from './daily-scores.js';

const on = (...dates) => dates.map((date) => ({ date }));

test('a streak counts days across a month, and waits for today', () => {
  const scores = on('2028-03-01', '2028-02-29', '2028-02-29', '2028-02-28', '2028-02-26');

  assert.equal(streakOf(scores, '2028-03-01'), 3);
  assert.equal(streakOf(scores, '2028-03-02'), 3);
  assert.equal(streakOf(scores, '2028-03-03'), 0);
});

test('a date ends at midnight in UTC', () => {
  assert.equal(endOf('2027-12-31').toISOString(), '2028-01-01T00:00:00.000Z');
});
