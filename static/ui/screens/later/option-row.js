// Internal: one setting, as a slider or a switch.
import { find, icon, stamp } from '../dom.js';
import { SliderGesture } from './slider-gesture.js';

/** @import { Context } from '../screens.js' */
/** @import { Option } from '../status.js' */

const QUALITIES = ['settings.quality.auto', 'settings.quality.low', 'settings.quality.high'];

export class OptionRow {
  #name;
  #row;
  #input;
  #context;
  #value = NaN;

  /**
   * @param {HTMLElement} list
   * @param {Option} option
   * @param {string} symbol The id of its icon.
   * @param {Context} context
   */
  constructor(list, { name, least, most, step }, symbol, context) {
    this.#name = name;
    this.#context = context;
    this.#row = stamp('option', list);
    this.#row.prepend(icon(symbol));
    context.strings.write(find(this.#row, 'b'), () => context.strings.t(`option.${name}`));
    context.strings.write(find(this.#row, 'small'), () => context.strings.t(`option.${name}.help`));
    const input = /** @type {HTMLInputElement} */ (find(this.#row, 'input'));
    this.#input = input;
    if (most === 1) {
      Object.assign(input, { name, type: 'checkbox', role: 'switch' });
      context.listeners.add(input, 'input', () => this.#choose(Number(input.checked)));
    } else {
      Object.assign(input, { name, type: 'range', min: least, max: most, step });
      input.style.setProperty('--steps', String((most - least) / step));
      new SliderGesture(input, context.listeners, (isHeld) => this.#slide(isHeld));
    }
  }

  /** @param {number} value */
  update(value) {
    this.#value = value;
    this.#draw(value);
  }

  /** @param {boolean} isHeld */
  #slide(isHeld) {
    // A new text size would move the slider from under the pointer.
    if (isHeld && this.#name === 'text_size') {
      this.#draw(this.#input.valueAsNumber);
    } else {
      this.#choose(this.#input.valueAsNumber);
    }
  }

  /** @param {number} value */
  #choose(value) {
    const before = this.#value;
    if (value === before) {
      this.#draw(value);
    } else {
      this.#context.act('set', this.#name, value);
      this.#context.playSound(value > before ? 'raise' : 'lower');
    }
  }

  /** @param {number} value */
  #draw(value) {
    const input = this.#input;
    const text = this.#describe(value);
    find(this.#row, '.value').textContent = text;
    if (input.type === 'checkbox') {
      input.checked = value === 1;
    } else {
      input.valueAsNumber = value;
      input.setAttribute('aria-valuetext', text);
      input.style.setProperty('--share', String((value - Number(input.min)) / (Number(input.max) - Number(input.min))));
    }
  }

  /** @param {number} value */
  #describe(value) {
    const { t } = this.#context.strings;
    if (this.#input.type === 'checkbox') {
      return t(value === 1 ? 'settings.on' : 'settings.off');
    }
    return this.#name === 'quality' ? t(QUALITIES[value]) : t('settings.percent', { value });
  }
}
