// Internal: what is printed on a key or on a pad's button. Control.java says how these sources are spelt.

/** @import { Strings } from './strings.js' */

/** @type {Record<string, string>} */
const ARROWS = { up: '↑', down: '↓', left: '←', right: '→' };

/** @type {Record<string, string>} */
const LEFT_STICK = { 'a1-': 'up', 'a1+': 'down', 'a0-': 'left', 'a0+': 'right' };

/** @type {Record<string, string>} */
const D_PAD = { b12: 'up', b13: 'down', b14: 'left', b15: 'right' };

/** @type {Record<string, string>} */
const NUMBER_PAD_SIGNS = { Add: '+', Subtract: '−', Multiply: '×', Divide: '/', Decimal: '.', Comma: ',', Equal: '=' };

/** @type {Record<string, string>} The keys that have a word on them which differs by language. */
const WORDED_KEYS = {
  Space: 'key.space',
  Enter: 'key.enter',
  Escape: 'key.escape',
  Shift: 'key.shift',
  Backspace: 'key.backspace',
  Delete: 'key.delete',
};

/** A standard pad's buttons in order, up to the d-pad. */
const PAD_LABELS = {
  xbox: ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'View', '≡ Start', 'LS', 'RS'],
  playStation: ['✕', '○', '□', '△', 'L1', 'R1', 'L2', 'R2', 'Share', 'Options', 'L3', 'R3'],
  nintendo: ['B', 'A', 'Y', 'X', 'L', 'R', 'ZL', 'ZR', '−', '+', 'LS', 'RS'],
};

/** @typedef {{id: string, isStandard: boolean}} Pad */

/**
 * @param {string} code A key's position, as in `KeyboardEvent.code`.
 * @param {ReadonlyMap<string, string>} keyCaps What is printed on the player's own keys, where that is known.
 * @param {Strings} strings
 */
export function keyName(code, keyCaps, { t }) {
  if (code.startsWith('Arrow')) {
    return ARROWS[code.slice('Arrow'.length).toLowerCase()];
  } else if (code.startsWith('Numpad')) {
    return t('key.number-pad', { keys: numberPadSign(code) });
  }
  const [, key = code, side] = /^(Shift|Bracket)(Left|Right)$/.exec(code) ?? [];
  const name = Object.hasOwn(WORDED_KEYS, key) ? t(WORDED_KEYS[key]) : key.replace(/^(Key|Digit)/, '');
  return keyCaps.get(code) ?? (side ? t(side === 'Left' ? 'key.left' : 'key.right', { key: name }) : name);
}

/**
 * Several keys as one name, such as "WASD" or "Num 8 4 2 6".
 *
 * @param {string[]} codes
 * @param {ReadonlyMap<string, string>} keyCaps
 * @param {Strings} strings
 */
export function keyGroupName(codes, keyCaps, strings) {
  if (codes.every((code) => code.startsWith('Numpad'))) {
    return strings.t('key.number-pad', { keys: codes.map(numberPadSign).join(' ') });
  }
  const names = codes.map((code) => keyName(code, keyCaps, strings));
  return names.every((name) => name.length === 1) ? names.join('') : names.join(', ');
}

/**
 * @param {string} source
 * @param {Pad} pad
 * @param {Strings} strings
 */
export function padSourceName(source, pad, { t }) {
  const dPadWay = source.startsWith('hat-') ? source.slice('hat-'.length) : pad.isStandard && D_PAD[source];
  const number = source.slice(1);
  if (dPadWay) {
    return t('key.d-pad', { arrow: ARROWS[dPadWay] });
  } else if (source in LEFT_STICK) {
    return t('key.stick', { arrow: ARROWS[LEFT_STICK[source]] });
  } else if (source.startsWith('a')) {
    return t('key.axis', { number });
  }
  return (pad.isStandard && padLabels(pad.id)[Number(number)]) || t('key.button', { number });
}

/** @param {string} code */
function numberPadSign(code) {
  const key = code.slice('Numpad'.length);
  return NUMBER_PAD_SIGNS[key] ?? key;
}

/**
 * Chromium and Firefox put the maker's USB number in a pad's id. Safari gives only the product's name, and a
 * DualShock 4 may call itself just "Wireless Controller", words that also end the names of other makers' pads.
 *
 * @param {string} id
 */
function padLabels(id) {
  if (/vendor: 054c|^0?54c-|^wireless controller|dualshock|dualsense|playstation/i.test(id)) {
    return PAD_LABELS.playStation;
  }
  return /vendor: 057e|^0?57e-|^pro controller|joy-con|nintendo/i.test(id) ? PAD_LABELS.nintendo : PAD_LABELS.xbox;
}
