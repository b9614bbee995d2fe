import assert from 'node:assert/strict';
import { test } from 'node:test';
import { stack } from './stacking.js';

const box = (left, bottom) => ({ left, bottom, width: 100, height: 20 });

test('boxes that are apart stay where they are', () => {
  assert.deepEqual(stack([box(0, 100), box(100, 100), box(50, 80)]), [0, 0, 0]);
});

test('a box is raised over each that it would cover', () => {
  assert.deepEqual(stack([box(0, 70), box(0, 100), box(50, 105), box(20, 100)]), [0, 0, 55, 70]);
});
