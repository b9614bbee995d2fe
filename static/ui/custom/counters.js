// Internal: the counters that a custom game's `hud` asks for, with their defaults filled in.
import { hex, parseColour } from './palette.js';

/** @import { CounterSpec, Manifest } from '../manifest.js' */

/**
 * @typedef {object} Counter
 * @property {string} show "health", "lives", "coins", "orbs", "weapon", "wave", "tools", "time" or "var".
 * @property {string} variable Empty unless it shows one.
 * @property {string} as "number", "icons" or "bar".
 * @property {string} label Empty for none.
 * @property {string} icon The path of an image, or empty.
 * @property {string} symbol The id of the one that stands in for an image.
 * @property {string} nameKey Of the string that names it where it has no label, or empty.
 * @property {number} max 0 if it has none.
 * @property {string} colour For CSS.
 * @property {boolean} isOnRight
 */

/** @type {Record<string, {symbol: string, nameKey: string}>} Those that show an amount. */
const GAUGES = {
  health: { symbol: 'heart', nameKey: 'hud.health' },
  lives: { symbol: 'hood', nameKey: 'tile.lives' },
  coins: { symbol: 'coin', nameKey: 'tile.coins' },
  orbs: { symbol: 'ringed-orb', nameKey: 'tile.orbs' },
  time: { symbol: 'art-time', nameKey: 'tile.time' },
  var: { symbol: 'art-mark', nameKey: '' },
};

/**
 * @param {Manifest} game
 * @returns {Counter[]}
 */
export function countersOf({ hud }) {
  return (hud?.counters ?? ['health']).map((spec) => counterOf(typeof spec === 'string' ? { show: spec } : spec));
}

/** @param {Counter} counter */
export function isGauge({ show }) {
  return Object.hasOwn(GAUGES, show);
}

/**
 * @param {CounterSpec} spec
 * @returns {Counter}
 */
function counterOf(spec) {
  const show = (spec.show ?? 'var').toLowerCase();
  const colour = parseColour(spec.colour);
  const usualColour = show === 'health' ? 'var(--heart)' : 'var(--accent-on-dark)';
  return {
    show,
    variable: spec.var ?? '',
    as: (spec.as ?? (show === 'health' ? 'icons' : 'number')).toLowerCase(),
    label: spec.label ?? '',
    icon: spec.icon ?? '',
    ...(GAUGES[show] ?? { symbol: '', nameKey: '' }),
    max: spec.max ?? 0,
    colour: colour ? hex(colour) : usualColour,
    isOnRight: spec.side?.toLowerCase() === 'right',
  };
}
