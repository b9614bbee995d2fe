// Internal: what the element shows before the game, and in its place after an error.

export class Poster {
  #panel = create('div', 'poster');
  #button = create('button', 'play', 'Play');
  #progress = create('progress', 'progress');
  #error = create('p', 'error');

  /** @type {Promise<unknown>} Settles when the style sheet has loaded, or has failed to. */
  styled;

  /**
   * @param {HTMLElement} parent
   * @param {() => void} onPlay
   */
  constructor(parent, onPlay) {
    const link = document.createElement('link');
    link.rel = 'stylesheet';
    link.href = new URL('poster.css', import.meta.url).href;
    this.styled = new Promise((resolve) => {
      link.addEventListener('load', resolve);
      link.addEventListener('error', resolve);
    });

    // The element itself is the tab stop, and takes Enter.
    this.#button.tabIndex = -1;
    this.#progress.setAttribute('aria-label', 'Loading Orbfall');
    this.#error.setAttribute('role', 'alert');
    this.#panel.addEventListener('click', () => {
      if (!this.#button.hidden) {
        onPlay();
      }
    });
    this.#panel.append(create('div', 'orb'), create('div', 'name', 'Orbfall'));
    this.#panel.append(this.#button, this.#progress, this.#error);
    parent.append(link, this.#panel);
    this.showInvitation();
  }

  get isShown() {
    return !this.#panel.hidden;
  }

  showInvitation() {
    this.#showOnly(this.#button);
  }

  /** @param {number} progress From 0 to 1. */
  showProgress(progress) {
    this.#progress.value = progress;
    this.#showOnly(this.#progress);
  }

  /** @param {string} message */
  showError(message) {
    this.#error.textContent = message;
    this.#showOnly(this.#error);
  }

  hide() {
    this.#panel.hidden = true;
  }

  /** @param {HTMLElement} shown */
  #showOnly(shown) {
    this.#panel.hidden = false;
    for (const part of [this.#button, this.#progress, this.#error]) {
      part.hidden = part !== shown;
    }
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 */
function create(tag, className, text = '') {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}
