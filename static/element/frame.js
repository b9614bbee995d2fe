// Internal: the element's box. It keeps the page's styles out of the game, and the game at a size that can be played.
import { LanguagePreference } from './language-preference.js';

/** In CSS pixels. Every screen fits this width. */
const LEAST_WIDTH = 320;

/** In window heights. Above one, since a phone's 100vh is more than its window while the address bar shows. */
const MOST_HEIGHT = 1.25;

/**
 * Applies at once, so that the page does not jump. The frame asks for a size where the page's layout goes by content,
 * as a float does, and the viewport covers whatever size the element is given.
 */
const STYLES = `
  :host {
    display: block;
    position: relative;
    aspect-ratio: 16 / 9;
    overflow: hidden;
    contain: layout !important;
    writing-mode: horizontal-tb !important;
  }
  :host([hidden]), [hidden] { display: none !important }
  .frame {
    all: initial;
    display: grid;
    grid-template-columns: minmax(min(${LEAST_WIDTH}px, 90vw), 640px);
    direction: ltr;
    visibility: inherit;
    pointer-events: inherit;
  }
  .frame.standalone { position: relative; aspect-ratio: 16 / 9 }
  /* Firefox measures it against the element until its display changes. */
  .standalone .viewport { display: flow-root }
  .viewport {
    position: absolute;
    inset: 0;
    overflow: clip;
    container-type: size;
    color: #fff;
    font-family: ui-rounded, 'Trebuchet MS', system-ui, sans-serif;
  }`;

export class Frame {
  /** Holds all that is shown. */
  viewport = Object.assign(document.createElement('div'), { className: 'viewport' });

  element;
  languagePreference;
  #root;
  #frame = Object.assign(document.createElement('div'), { className: 'frame' });
  #styles = new Set([{ css: STYLES }]);

  /** The accessible name that the element was last given here, and not by its page. */
  #ownName = '';

  /** Rules for the element that depend on the layout it is in. The page's own rules win over them. */
  #corrections = new CSSStyleSheet();

  // A change of size from within the observer would be reported to the page as an error.
  #resizes = new ResizeObserver(() => requestAnimationFrame(() => this.#correctSize()));

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.languagePreference = new LanguagePreference(element);
    this.#root = element.attachShadow({ mode: 'open' });
    this.#frame.append(this.viewport);
    this.#root.append(this.#frame);
  }

  /** @param {string} tag The language of what is shown. */
  set language(tag) {
    this.#frame.lang = tag;
  }

  /** Call when the element has been put in a page. */
  connect() {
    this.languagePreference.connect();
    // A move to another document drops the style sheets.
    if (this.#root.adoptedStyleSheets.length === 0) {
      this.#adoptStyles();
    }
    this.#resizes.observe(this.element);
    this.#resizes.observe(this.viewport);
  }

  disconnect() {
    this.languagePreference.disconnect();
    this.#resizes.disconnect();
  }

  /** @param {string} title What a screen reader calls the element, unless its page has named it. */
  name(title) {
    const { element } = this;
    if (
      !element.matches('[aria-labelledby], [title]') &&
      (element.getAttribute('aria-label') ?? this.#ownName) === this.#ownName
    ) {
      element.setAttribute('aria-label', (this.#ownName = title));
    }
  }

  /**
   * @param {string} css
   * @param {AbortSignal} [signal] Takes it away again.
   */
  addStyles(css, signal) {
    // Two games have the same rules while one takes over from the other.
    const sheet = { css };
    this.#styles.add(sheet);
    this.#adoptStyles();
    signal?.addEventListener('abort', () => {
      this.#styles.delete(sheet);
      this.#adoptStyles();
    });
  }

  #adoptStyles() {
    const view = this.element.ownerDocument.defaultView;
    if (view) {
      const styles = new view.CSSStyleSheet();
      styles.replaceSync([...this.#styles].map(({ css }) => css).join(''));
      this.#corrections = new view.CSSStyleSheet();
      this.#root.adoptedStyleSheets = [styles, this.#corrections];
      requestAnimationFrame(() => this.#correctSize());
    }
  }

  /** Handles what no fixed rule can without overriding a size that the page has set on purpose. */
  #correctSize() {
    const { element } = this;
    this.#correct('');

    // After a CSS reset the element may have no box, or no shape, of its own.
    this.#frame.classList.remove('standalone');
    const hasNoBox = ['inline', 'contents'].includes(getComputedStyle(element).display);
    const isFlat = element.clientHeight === 0 && getComputedStyle(element).aspectRatio === 'auto';
    this.#frame.classList.toggle('standalone', hasNoBox || isFlat);

    // Long text beside it in a flex row squeezes it to a sliver,
    let rules = '';
    const squeezed = element.offsetWidth;
    if (squeezed < LEAST_WIDTH) {
      this.#correct('flex-shrink: 0');
      const wanted = Math.min(element.offsetWidth, LEAST_WIDTH);
      rules = wanted > squeezed ? `min-width: min(${wanted}px, 100%);` : '';
      this.#correct(rules);
    }
    // and stretches it to the length of the text.
    if (element.offsetHeight > Math.max(element.offsetWidth, MOST_HEIGHT * innerHeight)) {
      this.#correct(`${rules} height: fit-content`);
    }
  }

  /** @param {string} rules */
  #correct(rules) {
    this.#corrections.replaceSync(`:host { ${rules} }`);
  }
}
