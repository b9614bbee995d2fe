// Internal: draws medals and the times that go with them.
import { t } from '../../strings.js';
import { find, icon, stamp } from '../dom.js';
import { formatTime } from './race-times.js';

/** @import { Medal, Target } from './race-times.js' */

export const MEDAL_NAMES = { gold: 'race.gold', silver: 'race.silver', bronze: 'race.bronze', none: 'race.no_medal' };

/**
 * A medal, or the empty place for one.
 *
 * @param {Medal | 'none'} [medal]
 */
export function medalIcon(medal = 'none') {
  const svg = icon(`medal-${medal}`, 'icon medal');
  svg.removeAttribute('aria-hidden');
  svg.setAttribute('role', 'img');
  svg.setAttribute('aria-label', t(MEDAL_NAMES[medal]));
  return svg;
}

/**
 * Lists a course's three medal times, and marks those that a time has won.
 *
 * @param {HTMLElement} list
 * @param {Target[]} targets
 * @param {number} ticks
 */
export function showTargets(list, targets, ticks) {
  list.replaceChildren();
  for (const target of [...targets].reverse()) {
    const item = stamp('race-target', list);
    item.prepend(medalIcon(target.medal));
    item.classList.toggle('won', ticks <= target.ticks);
    find(item, 'b').textContent = formatTime(target.ticks);
  }
}
