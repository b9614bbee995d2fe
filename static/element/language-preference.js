// Internal: the languages that the player, the page and the browser ask for.

/** The languages that the engine has strings in. */
const BUILT_IN = Object.keys(BUILD.posterStrings);

/** It has a `change` event when the element, or the page around it, is given another `lang`. */
export class LanguagePreference extends EventTarget {
  /** A choice that could not be stored. It lasts until the page asks for another language. */
  unstored = '';

  #element;

  /** The `lang` of the element, or of the nearest around it. An empty one leaves the choice to the browser. */
  #declared = '';

  #observer = new MutationObserver(() => this.#readPage());

  /** @param {HTMLElement} element */
  constructor(element) {
    super();
    this.#element = element;
  }

  /** A choice is kept for the language that the page asked for, so a page that asks for another is still obeyed. */
  get storageKey() {
    return `${this.saveKey}-language-${this.#declared}`;
  }

  get saveKey() {
    return this.#element.getAttribute('save-key') || 'orbfall';
  }

  /** What the player has chosen in the settings, or the empty tag. */
  get chosen() {
    try {
      return this.unstored || (localStorage.getItem(this.storageKey) ?? '');
    } catch {
      return ''; // Storage is blocked.
    }
  }

  /** The most wanted first. */
  tags(chosen = this.chosen) {
    return [chosen, this.#declared, ...navigator.languages].filter(Boolean);
  }

  /** The first of some tags that the engine has strings for, without its region. */
  builtIn(tags = this.tags()) {
    return tags.map((tag) => tag.toLowerCase().split(/[-_]/)[0]).find((tag) => BUILT_IN.includes(tag)) ?? 'en';
  }

  /** Call when the element has been put in a page. */
  connect() {
    for (const root of [this.#element.getRootNode(), this.#element.ownerDocument]) {
      this.#observer.observe(root, { subtree: true, attributeFilter: ['lang'] });
    }
    this.#readPage();
  }

  disconnect() {
    this.#observer.disconnect();
  }

  #readPage() {
    const declared = languageAt(this.#element);
    if (declared !== this.#declared) {
      this.#declared = declared;
      this.unstored = '';
      this.dispatchEvent(new Event('change'));
    }
  }
}

/**
 * @param {Element | undefined} element
 * @returns {string}
 */
function languageAt(element) {
  const shadowHost = /** @type {ShadowRoot | undefined} */ (element?.getRootNode())?.host;
  return element ? (element.closest('[lang]')?.getAttribute('lang') ?? languageAt(shadowHost)) : '';
}
