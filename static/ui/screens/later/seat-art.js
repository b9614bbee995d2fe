// Internal: the pictures and key caps that the Players page and the prompts share.
import { icon } from '../dom.js';

/** @import { ControlNames } from '../../control-names.js' */
/** @import { Controller } from '../../seating.js' */
/** @import { Strings } from '../../strings.js' */

/** What a newcomer needs to start with. */
const BASIC_CONTROLS = { move: 'verb.move', jump: 'control.jump', strike: 'control.strike', use: 'control.use' };

/**
 * A player's face under their hat.
 *
 * @param {number} seat
 */
export function hat(seat) {
  return icon(`hat-${seat}`, 'hat');
}

/**
 * A table of a controller's basic controls.
 *
 * @param {Controller} controller
 * @param {ControlNames} names
 * @param {Strings} strings
 */
export function legend(controller, names, { t }) {
  const table = Object.assign(document.createElement('div'), { className: 'legend' });
  for (const [control, name] of Object.entries(BASIC_CONTROLS)) {
    const label = Object.assign(document.createElement('span'), { textContent: t(name) });
    const cap = keyCap(names.on(controller, control), controller.device);
    label.dataset.names = cap.dataset.names = control;
    table.append(label, cap);
  }
  return table;
}

/**
 * A key cap that does not follow any player's bindings by itself.
 *
 * @param {string} name
 * @param {string} device
 */
function keyCap(name, device) {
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
