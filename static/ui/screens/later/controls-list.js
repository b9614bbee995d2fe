// Internal: what each control is bound to, and which one is waiting for a new key or button.
import { part } from '../../hud/dom.js';
import { t } from '../../strings.js';
import { find, icon, stamp } from '../dom.js';
import { focusItem } from '../navigation.js';

/** @import { Context } from '../screens.js' */
/** @import { Settings } from '../status.js' */

/** @type {Record<string, string>} The other controls' symbols have their own names. */
const SYMBOLS = { up: 'icon-up', left: 'icon-back', down: 'icon-down', right: 'icon-next' };

export class ControlsList {
  #root;
  #context;

  /**
   * @param {HTMLElement} parent
   * @param {Settings} settings
   * @param {Context} context
   */
  constructor(parent, { bindings }, context) {
    this.#root = stamp('controls', parent);
    this.#context = context;
    for (const { control } of bindings) {
      const row = stamp('binding', part(this.#root, 'bindings'));
      Object.assign(row.dataset, { command: 'bind', binds: control });
      row.prepend(icon(SYMBOLS[control] ?? control));
      find(row, 'b').textContent = t(`control.${control}`);
    }
  }

  /** @param {Settings} settings */
  update(settings) {
    const { names } = this.#context;
    part(this.#root, 'controls-help').textContent = this.#help(settings);
    for (const { control, keys, pad } of settings.bindings) {
      const row = find(this.#root, `[data-binds=${control}]`);
      part(row, 'keys').replaceChildren(...keys.map((code) => keyCap(names.key(code))));
      part(row, 'pad').replaceChildren(...pad.map((source) => keyCap(names.pad(source))));
      if (row.classList.toggle('on', control === settings.rebinding.waiting)) {
        focusItem(row);
      }
    }
  }

  /**
   * What became of the last press, where the list does not show it, and what to do now.
   *
   * @param {Settings} settings
   */
  #help({ bindings, rebinding: { waiting, outcome, control, key, cancelsByPad } }) {
    const { names } = this.#context;
    const sentences = [];
    if (outcome) {
      const values = control
        ? { control: t(`control.${control}`), key: key ? names.key(key) : names.of(control) }
        : undefined;
      sentences.push(t(outcome, values));
    }
    sentences.push(waiting ? t('controls.press', { control: t(`control.${waiting}`) }) : t('controls.choose'));
    const pause = bindings.find((binding) => binding.control === 'pause');
    if (waiting && waiting !== 'pause' && pause) {
      sentences.push(t('controls.cancels', { key: cancelsByPad ? names.pad(pause.pad[0]) : names.key(pause.keys[0]) }));
    }
    return sentences.join(' ');
  }
}

/** @param {string} name */
function keyCap(name) {
  return Object.assign(document.createElement('kbd'), { textContent: name });
}
