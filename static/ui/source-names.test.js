import assert from 'node:assert/strict';
import { test } from 'node:test';
import { keyGroupName, keyName, padSourceName } from './source-names.js';
import { Strings } from './strings.js';

const UNKNOWN_LAYOUT = new Map();
const strings = new Strings();

test("a pad's maker is told from the id that any browser gives", () => {
  const southButtons = {
    'Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)': '✕',
    '054c-09cc-Wireless Controller': '✕',
    'DUALSHOCK 4 Wireless Controller Extended Gamepad': '✕',
    'DualSense Wireless Controller Extended Gamepad': '✕',
    'Wireless Controller Extended Gamepad': '✕',
    '57e-2009-Pro Controller': 'B',
    'Pro Controller Extended Gamepad': 'B',
    'Joy-Con (L/R) Extended Gamepad': 'B',
    'Xbox Wireless Controller Extended Gamepad': 'A',
    'Arcade Stick (STANDARD GAMEPAD Vendor: 1234 Product: 054c)': 'A',
    xinput: 'A',
  };
  for (const [id, label] of Object.entries(southButtons)) {
    assert.equal(padSourceName('b0', { id, isStandard: true }, strings), label, id);
  }
});

test('the buttons of an unknown pad go by number', () => {
  const names = (isStandard) =>
    ['b2', 'b13', 'b16', 'hat-left', 'a1-', 'a2+'].map((source) =>
      padSourceName(source, { id: '', isStandard }, strings),
    );

  assert.deepEqual(names(true), ['X', 'Pad ↓', 'Button 16', 'Pad ←', 'Stick ↑', 'Axis 2+']);
  assert.deepEqual(names(false), ['Button 2', 'Button 13', 'Button 16', 'Pad ←', 'Stick ↑', 'Axis 2+']);
});

test('a key is named as it is printed', () => {
  const codes = ['KeyJ', 'Digit4', 'ArrowLeft', 'ShiftRight', 'Escape', 'Space', 'Numpad0', 'NumpadAdd', 'Semicolon'];

  assert.deepEqual(
    codes.map((code) => keyName(code, new Map([['Semicolon', 'M']]), strings)),
    ['J', '4', '←', 'Shift R', 'Esc', 'Space', 'Num 0', 'Num +', 'M'],
  );
});

test('the four directions read as one short name, on the number pad too', () => {
  assert.equal(keyGroupName(['KeyW', 'KeyA', 'KeyS', 'KeyD'], UNKNOWN_LAYOUT, strings), 'WASD');
  assert.equal(keyGroupName(['Numpad8', 'Numpad4', 'Numpad2', 'Numpad6'], UNKNOWN_LAYOUT, strings), 'Num 8 4 2 6');
  assert.equal(keyGroupName(['Numpad8', 'KeyA', 'Space', 'KeyD'], UNKNOWN_LAYOUT, strings), 'Num 8, A, Space, D');
});
