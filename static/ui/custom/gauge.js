// Internal: one amount in a custom game's HUD, as a number, a row of icons or a bar.
import { SHAKE, react } from '../hud/dom.js';

/** @import { Strings } from '../strings.js' */
/** @import { Counter } from './counters.js' */
/** @import { Presentation } from './presentation.js' */

/** More icons than this would not fit, so they give way to a bar, or to a number where there is no most. */
const MOST_ICONS = 20;

export class Gauge {
  element = Object.assign(document.createElement('div'), { className: 'gauge', role: 'img' });

  #counter;
  #presentation;
  #strings;
  #label = Object.assign(document.createElement('span'), { className: 'gauge-label' });
  #number = document.createElement('b');
  #icons = Object.assign(document.createElement('span'), { className: 'gauge-icons' });
  #bar = Object.assign(document.createElement('span'), { className: 'gauge-bar' });
  #amount = 0;

  /**
   * @param {Counter} counter
   * @param {Presentation} presentation
   * @param {Strings} strings
   */
  constructor(counter, presentation, strings) {
    this.#counter = counter;
    this.#presentation = presentation;
    this.#strings = strings;
    this.element.dataset.shows = counter.show;
    this.element.style.setProperty('--tint', counter.colour);
  }

  /**
   * @param {number} amount
   * @param {() => string} words The amount as a player reads it.
   * @param {number} [max]
   */
  show(amount, words, max = this.#counter.max) {
    const form = this.#formFor(amount, max);
    if (this.element.dataset.as !== form) {
      this.#build(form);
    }
    if (form === 'icons') {
      this.#fillIcons(Math.ceil(amount), Math.ceil(max || amount));
    } else if (form === 'bar') {
      this.#bar.style.setProperty('--share', String(Math.max(0, Math.min(1, amount / max))));
    }
    this.#strings.keep(this.element, () => {
      const { t, text } = this.#strings;
      const { label, nameKey } = this.#counter;
      const value = max > 0 ? t('tile.share', { some: words(), all: max }) : words();
      const name = text(label) || (nameKey && t(nameKey, { count: amount }));
      this.#label.textContent = text(label);
      this.#number.textContent = words();
      this.element.ariaLabel = name ? t('hud.counter', { name, value }) : value;
    });
    if (this.#counter.show === 'health' && amount < this.#amount) {
      react(this.element, SHAKE, 350);
    }
    this.#amount = amount;
  }

  /**
   * @param {number} amount
   * @param {number} max
   */
  #formFor(amount, max) {
    const { as } = this.#counter;
    if (as === 'icons' && (max || amount) > MOST_ICONS) {
      return max > 0 ? 'bar' : 'number';
    }
    return as;
  }

  /** @param {string} form */
  #build(form) {
    const { icon, label } = this.#counter;
    const hasIcon = form !== 'icons' && (icon !== '' || label === '');
    this.element.dataset.as = form;
    this.element.replaceChildren(
      hasIcon ? this.#presentation.iconOf(this.#counter) : '',
      label && this.#label,
      { icons: this.#icons, bar: this.#bar }[form] ?? this.#number,
    );
  }

  /**
   * @param {number} full
   * @param {number} total
   */
  #fillIcons(full, total) {
    const icons = Array.from(
      { length: Math.max(0, total) },
      (_, index) => this.#icons.children[index] ?? this.#presentation.iconOf(this.#counter),
    );
    icons.forEach((icon, index) => icon.classList.toggle('empty', index >= full));
    if (icons.length !== this.#icons.childElementCount) {
      this.#icons.replaceChildren(...icons);
    }
  }
}
