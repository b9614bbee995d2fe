// Internal: draws medals and the times that go with them.
import { find, icon, stamp } from '../dom.js';
import { formatTime } from './race-times.js';

/** @import { Medal, Target } from './race-times.js' */
/** @import { Strings } from '../../strings.js' */

export const MEDAL_NAMES = { gold: 'race.gold', silver: 'race.silver', bronze: 'race.bronze', none: 'race.no_medal' };

/**
 * A medal, or the empty place for one.
 *
 * @param {Medal | undefined} medal
 * @param {Strings} strings
 */
export function medalIcon(medal, strings) {
  const name = medal ?? 'none';
  const svg = icon(`medal-${name}`, 'icon medal');
  svg.removeAttribute('aria-hidden');
  svg.setAttribute('role', 'img');
  strings.keep(svg, () => svg.setAttribute('aria-label', strings.t(MEDAL_NAMES[name])));
  return svg;
}

/**
 * Lists a course's three medal times, and marks those that a time has won.
 *
 * @param {HTMLElement} list
 * @param {Target[]} targets
 * @param {number} ticks
 * @param {Strings} strings
 */
export function showTargets(list, targets, ticks, strings) {
  list.replaceChildren();
  for (const target of [...targets].reverse()) {
    const item = stamp('race-target', list);
    item.prepend(medalIcon(target.medal, strings));
    item.classList.toggle('won', ticks <= target.ticks);
    find(item, 'b').textContent = formatTime(target.ticks, strings.language);
  }
}
