// Internal: the pictures and key caps that the Players page and the prompt to join share.
import { icon } from '../dom.js';

/**
 * A player's face under their hat.
 *
 * @param {number} seat
 */
export function hat(seat) {
  return icon(`hat-${seat}`, 'hat');
}

/**
 * A key cap that does not follow any player's bindings by itself.
 *
 * @param {string} name
 * @param {string} device
 */
export function keyCap(name, device) {
  const cap = Object.assign(document.createElement('kbd'), { textContent: name });
  cap.dataset.device = device;
  return cap;
}

/**
 * Gives an element a text, with a key cap in the place of `{key}`.
 *
 * @param {HTMLElement} element
 * @param {string} text
 * @param {string} name
 * @param {string} device
 */
export function fillWithKey(element, text, name, device) {
  const [before, after] = text.split('{key}');
  element.replaceChildren(before, ...(after === undefined ? [] : [keyCap(name, device), after]));
}
