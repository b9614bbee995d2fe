// Internal: puts the engine's strings, and a game's own text, into the player's language.
import builtIn from './strings/en.json' with { type: 'json' };
import { pluralForm } from './plural-form.js';

/** @typedef {string | Partial<Record<Intl.LDMLPluralRule, string>>} Entry A text, or one for each plural form. */
/** @typedef {Record<string, string | number>} Values */

/**
 * @typedef {object} Translation
 * @property {string} language The tag by which numbers, dates and lists are written.
 * @property {(key: string, values: Values) => string | undefined} string Undefined leaves it in English.
 * @property {(source: string, values: Values) => string | undefined} text Undefined leaves it as it is written.
 * @property {(overlay: HTMLElement, addStyles: (css: string) => void) => void} [adapt] Fits the page to it.
 */

/** @type {Record<string, Entry>} The first frame's script is built with a part of it, and the later one with the rest. */
export const english = builtIn;

/**
 * English, which needs no download.
 *
 * @param {Record<string, Entry>} [words] The game's own wording of some of the engine's strings.
 * @returns {Translation}
 */
export function asWritten(words) {
  return {
    language: 'en',
    string: (key, { count }) => pluralForm(words?.[key] ?? undefined, 'en', count),
    text: () => undefined,
  };
}

/** @param {string} text */
export function isKey(text) {
  return Object.hasOwn(english, text);
}

/** Each game has its own, since two on a page may differ in language. `t` and `text` work apart from the object. */
export class Strings {
  /** @type {() => Values} Gives the run's variables, for a line that shows one as `{$name}`. */
  readVariables = () => ({});

  #translation;
  #numbers = new Intl.NumberFormat('en');

  /** @type {WeakMap<Element, () => void>} */
  #drawings = new WeakMap();

  /** @param {Record<string, Entry>} [words] The game's own wording of some of the engine's strings. */
  constructor(words) {
    this.#translation = asWritten(words);
  }

  get language() {
    return this.#translation.language;
  }

  /**
   * One of the engine's strings, with each `{name}` that has a value filled in. Other braces may name a control.
   *
   * @param {string} key
   * @param {Values} [values] `count` also chooses among plural forms.
   */
  t = (key, values = {}) => {
    const text = this.#translation.string(key, values) ?? pluralForm(english[key], 'en', values.count);
    if (text === undefined) {
      throw new Error(`There is no string for the key "${key}"`);
    }
    return this.#fill(text, values);
  };

  /**
   * A game's own words, which the rules know only as they are written.
   *
   * @param {string} source
   * @param {Values} [values] As for `t`. By default, the variables that it shows.
   */
  text = (source, values = this.#variablesIn(source)) =>
    this.#fill(this.#translation.text(source, values) ?? source, values);

  /**
   * A line that has been said: it follows the language, but keeps the values that its variables have now.
   *
   * @param {string} source
   */
  line(source) {
    const values = this.#variablesIn(source);
    return () => this.text(source, values);
  }

  /** @param {number} number */
  number(number) {
    return this.#numbers.format(number);
  }

  /** @param {string[]} items */
  list(items) {
    return new Intl.ListFormat(this.language).format(items);
  }

  /**
   * Draws an element's words now, and again at each change of language, until it is given another way to be drawn.
   *
   * @param {Element} element
   * @param {() => void} draw
   */
  keep(element, draw) {
    this.#drawings.set(element, draw);
    draw();
  }

  /**
   * Keeps an element's text in the player's language.
   *
   * @param {Element} element
   * @param {() => string} words
   */
  write(element, words) {
    this.keep(element, () => (element.textContent = words()));
  }

  /**
   * Changes the language of all that is under a root.
   *
   * @param {Translation} translation
   * @param {Element} root
   */
  use(translation, root) {
    this.#translation = translation;
    this.#numbers = new Intl.NumberFormat(this.language);
    this.redraw(root);
  }

  /** @param {Element} root Call for one that was out of the page when the language changed. */
  redraw(root) {
    this.translate(root);
    root.querySelectorAll('*').forEach((element) => this.#drawings.get(element)?.());
  }

  /**
   * Gives each element under a root, or in a template there, the text that its `data-text` names, and the accessible
   * name that its `data-label` does.
   *
   * @param {ParentNode} root
   */
  translate(root) {
    for (const element of root.querySelectorAll('[data-text]')) {
      // An icon may stand before the text.
      element.replaceChildren(...element.children, this.t(String(element.getAttribute('data-text'))));
    }
    for (const element of root.querySelectorAll('[data-label]')) {
      element.setAttribute('aria-label', this.t(String(element.getAttribute('data-label'))));
    }
    root.querySelectorAll('template').forEach((template) => this.translate(template.content));
  }

  /**
   * The value of each `{$name}` in a text. One that is unset counts as 0, as it does in the rules.
   *
   * @param {string} source
   * @returns {Values}
   */
  #variablesIn(source) {
    const names = source.match(/(?<=\{)\$[^{}]+(?=\})/g) ?? [];
    const variables = new Map(Object.entries(names.length > 0 ? this.readVariables() : {}));
    return Object.fromEntries(names.map((name) => [name, variables.get(name.slice(1)) ?? 0]));
  }

  /**
   * @param {string} text
   * @param {Values} values
   */
  #fill(text, values) {
    return text.replace(/\{([^{}]+)\}/g, (placeholder, name) => {
      const value = Object.hasOwn(values, name) ? values[name] : placeholder;
      return typeof value === 'number' ? this.number(value) : String(value);
    });
  }
}
