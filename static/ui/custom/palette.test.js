import assert from 'node:assert/strict';
import { test } from 'node:test';
import { contrast, hex, paletteOf, parseColour } from './palette.js';

/** Each colour of text, and what it stands on. */
const PAIRS = [
  ['text', 'panel'],
  ['lesser-text', 'raised'],
  ['accent-text', 'raised'],
  ['on-accent', 'accent'],
  ['on-backdrop', 'backdrop'],
  ['accent-on-backdrop', 'backdrop'],
  ['accent-on-dark', 'dark'],
  ['light', 'dark'],
];

test('contrast is as WCAG defines it', () => {
  assert.equal(contrast(parseColour('#000'), parseColour('#FFFFFF')).toFixed(2), '21.00');
  assert.equal(contrast(parseColour('#777777'), parseColour('#fff')).toFixed(2), '4.48');
});

test('whatever the panel, the accent and the backdrop, every text that is worked out can be read', () => {
  let seed = 18;
  const part = () => (seed = (seed * 48271) % 2147483647) % 256;
  const anyColour = () => hex([part(), part(), part()]);
  for (let round = 0; round < 300; round++) {
    const given = { panel: anyColour(), accent: anyColour(), backdrop: anyColour() };
    const palette = paletteOf(given);
    for (const [text, background] of PAIRS) {
      const ratio = contrast(parseColour(palette[text]), parseColour(palette[background]));
      assert.ok(ratio >= 4.5, `${text} on ${background} is ${ratio} for ${JSON.stringify(given)}`);
    }
  }
});

test('a colour is kept as it is given, and anything else counts as left out', () => {
  assert.equal(paletteOf({ text: '#F0a' }).text, '#ff00aa');
  for (const panel of ['red', 'url(x)', '#fff;color:red', '#ffff', '#fff\n', 7, ['#fff'], null]) {
    assert.deepEqual(paletteOf({ panel }), paletteOf({}), String(panel));
  }
});
