import assert from 'node:assert/strict';
import { test } from 'node:test';
import { nearest } from './nearest.js';

const box = (left, top, width = 100) => ({ left, top, right: left + width, bottom: top + 40 });

// One wide button, over two rows of two.
const menu = [box(0, 0, 210), box(0, 50), box(110, 50), box(0, 100), box(110, 100)];

test('each arrow keeps to its row or column', () => {
  assert.equal(nearest(menu[1], menu, 'right'), 2);
  assert.equal(nearest(menu[4], menu, 'left'), 3);
  assert.equal(nearest(menu[2], menu, 'down'), 4);
  assert.equal(nearest(menu[3], menu, 'up'), 1);
});

test('a wide button leads to the first under it, and both lead back', () => {
  assert.equal(nearest(menu[0], menu, 'down'), 1);
  assert.equal(nearest(menu[2], menu, 'up'), 0);
});

test('there is nothing past an edge', () => {
  assert.equal(nearest(menu[0], menu, 'up'), -1);
  assert.equal(nearest(menu[0], menu, 'right'), -1);
  assert.equal(nearest(menu[3], menu, 'left'), -1);
  assert.equal(nearest(box(120, 300), menu, 'left'), -1);
});

test('among scattered boxes, one straight ahead beats a nearer one to the side', () => {
  assert.equal(nearest(box(0, 0), [box(120, 90), box(220, 10)], 'right'), 1);
});
