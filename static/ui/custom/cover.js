// Internal: what a custom game is known by, on the poster, the title screen and the credits: its style, title and images.
import { Images } from './images.js';
import { Style } from './style.js';

/** @import { GameFiles } from '../../element/game-files.js' */
/** @import { Manifest } from '../manifest.js' */

export class Cover {
  #game;
  #images = new Images();

  /** @param {Manifest} game It may not have been checked yet. */
  constructor(game) {
    this.#game = game;
    this.style = new Style(game.style ?? {});
    this.title = String(game.title || game.id);
  }

  /**
   * @param {GameFiles} files
   * @param {AbortSignal} signal Frees the images.
   */
  async load(files, signal) {
    await Promise.all([this.style.loadFonts(files), this.#images.load([this.#game.logo, this.#game.poster], files)]);
    signal.addEventListener('abort', () => this.#images.close());
  }

  /** The image behind the title, or null. */
  drawPoster() {
    return this.#images.draw(this.#game.poster, 'cover');
  }

  /**
   * Makes a heading show the logo, or else the title in type.
   *
   * @param {HTMLElement} heading
   * @param {string} title In the player's language.
   */
  fillWordmark(heading, title) {
    heading.className = 'wordmark';
    heading.ariaLabel = title;
    heading.replaceChildren(this.#images.draw(this.#game.logo, 'logo-image') ?? title);
    // A long title takes two lines.
    heading.style.setProperty('--letters', String(Math.min(widthOf(title), 10 + widthOf(title) / 3)));
    heading.style.setProperty('--longest-word', String(Math.max(1, ...title.split(' ', 50).map(widthOf))));
  }

  /**
   * @param {HTMLElement} panel
   * @param {AbortSignal} signal Takes it off again.
   */
  showOnPoster(panel, signal) {
    const { tagline } = this.#game;
    const heading = Object.assign(document.createElement('p'), { role: 'img' });
    const line = Object.assign(document.createElement('p'), { className: 'tagline' });
    const parts = [this.drawPoster() ?? [], heading, line].flat();
    this.fillWordmark(heading, this.title);
    line.textContent = typeof tagline === 'string' ? tagline : '';
    panel.prepend(...parts);
    this.style.applyTo(panel, signal);
    signal.addEventListener('abort', () => parts.forEach((part) => part.remove()));
  }
}

/**
 * In Latin letters, of which one of the East Asian scripts' takes two.
 *
 * @param {string} text
 */
function widthOf(text) {
  return text.replace(/[\u2e80-\ud7af\uff00-\uff60]/g, '__').length;
}
