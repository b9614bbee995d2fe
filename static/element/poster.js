// Internal: what the element shows before the game, and in its place after an error.

/** @import { Frame } from './frame.js' */

export class Poster {
  #panel = Object.assign(document.createElement('div'), { className: 'poster', innerHTML: BUILD.posterMarkup });
  #button = /** @type {HTMLButtonElement} */ (this.#panel.querySelector('.play'));
  #progress = /** @type {HTMLProgressElement} */ (this.#panel.querySelector('.progress'));
  #error = /** @type {HTMLElement} */ (this.#panel.querySelector('.error'));
  #frame;
  #onPlay;
  #label = 'poster.play';
  #reloads = false;

  /** @type {string | null} As `giveTo` was last told. */
  #game = null;
  #tenure = new AbortController();

  /**
   * @param {Frame} frame
   * @param {() => void} onPlay Also called to retry.
   */
  constructor(frame, onPlay) {
    this.#frame = frame;
    this.#onPlay = onPlay;
    frame.addStyles(BUILD.posterStyles);

    frame.languagePreference.addEventListener('change', () => this.isShown && this.#translate());
    this.#panel.addEventListener('click', ({ target }) => {
      // A stray tap must not reload the host's page.
      if (target === this.#button || !(this.#button.hidden || this.#reloads)) {
        this.press();
      }
    });
    frame.viewport.append(this.#panel);
    this.showInvitation();
  }

  get isShown() {
    return !this.#panel.hidden;
  }

  /**
   * The adventure's poster has its logo and its islands. Another game's is plain, until its own cover is put on it.
   * Returns where that goes, and a signal to take it off, or null if the poster is that game's already.
   *
   * @param {string} game The address or the text of a custom game, or empty for the adventure.
   */
  giveTo(game) {
    if (game === this.#game) {
      return null;
    }
    this.#game = game;
    this.#tenure.abort();
    this.#tenure = new AbortController();
    this.#panel.classList.toggle('plain', game !== '');
    this.#frame.name(game ? 'Game' : 'Orbfall');
    return { panel: this.#panel, signal: this.#tenure.signal };
  }

  /** Does what the button says. */
  press() {
    if (this.#reloads) {
      location.reload();
    } else {
      this.#onPlay();
    }
  }

  showInvitation() {
    this.#showOnly(this.#button);
    this.#offer('poster.play');
  }

  /** @param {number} progress From 0 to 1. */
  showProgress(progress) {
    this.#progress.value = progress;
    this.#showOnly(this.#progress);
  }

  /**
   * @param {string} message
   * @param {'poster.retry' | 'poster.reload' | null} remedy
   */
  showError(message, remedy) {
    this.#error.textContent = message;
    this.#showOnly(this.#error);
    if (remedy) {
      this.#offer(remedy);
    }
  }

  hide() {
    this.#panel.hidden = true;
  }

  /** @param {'poster.play' | 'poster.retry' | 'poster.reload'} label */
  #offer(label) {
    this.#reloads = label === 'poster.reload';
    this.#label = label;
    this.#button.hidden = false;
    this.#translate();
  }

  #translate() {
    const language = this.#frame.languagePreference.builtIn();
    const strings = BUILD.posterStrings[language];
    this.#frame.language = language;
    this.#progress.ariaLabel = strings['poster.loading'];
    this.#button.textContent = strings[this.#label];
  }

  /** @param {HTMLElement} shown */
  #showOnly(shown) {
    this.#reloads = false;
    this.#panel.hidden = false;
    for (const part of [this.#button, this.#progress, this.#error]) {
      part.hidden = part !== shown;
    }
  }
}
