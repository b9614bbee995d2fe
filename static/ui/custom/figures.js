// Internal: the figures of a run that a custom game's screens show, which are those that its HUD counts.
import { clockTime } from '../clock-time.js';
import { find, stamp } from '../screens/dom.js';

/** @import { Run } from '../screens/status.js' */
/** @import { Strings } from '../strings.js' */
/** @import { Counter } from './counters.js' */
/** @import { Presentation } from './presentation.js' */

/** @typedef {number | string | boolean} Value A variable's. */

/**
 * As the rules count it: true is 1, and a text 0.
 *
 * @param {Value} value
 */
export function amountOf(value) {
  return typeof value === 'string' ? 0 : Number(value);
}

/**
 * @param {Value} value
 * @param {Strings} strings
 */
export function wordsFor(value, strings) {
  return typeof value === 'string' ? strings.text(value) : strings.number(Number(value));
}

/**
 * Whether it sums up a run. Health, or a variable's bar, is only of the moment.
 *
 * @param {Counter} counter
 */
export function isFigure({ show, as }) {
  return ['lives', 'coins', 'orbs', 'time'].includes(show) || (show === 'var' && as === 'number');
}

/**
 * Gives a list a tile for each of some counters.
 *
 * @param {HTMLElement} list
 * @param {Counter[]} counters
 * @param {Run} run
 * @param {Presentation} presentation
 * @param {Strings} strings
 */
export function setFigures(list, counters, run, presentation, strings) {
  list.replaceChildren();
  return counters.map((counter, order) => {
    const { show, label, icon, nameKey, colour } = counter;
    const value = valueOf(counter, run);
    const name = strings.text(label) || (nameKey && strings.t(nameKey, { count: amountOf(value) }));
    const tile = stamp('tile', list);
    tile.prepend(icon || !label ? presentation.iconOf(counter) : '');
    tile.style.setProperty('--order', String(order));
    tile.style.setProperty('--tint', colour);
    find(tile, 'b').textContent = show === 'time' ? clockTime(Number(value)) : wordsFor(value, strings);
    find(tile, 'span').textContent = ` ${name} `;
    return tile;
  });
}

/**
 * @param {Counter} counter
 * @param {Run} run
 * @returns {Value}
 */
function valueOf({ show, variable }, { lives, coins, orbs, ticks, vars }) {
  const amounts = new Map(
    Object.entries(show === 'var' ? (vars ?? {}) : { lives, coins, orbs: orbs.length, time: ticks }),
  );
  return amounts.get(variable || show) ?? 0;
}
