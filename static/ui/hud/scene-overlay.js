// Internal: what a level's scripts direct: the letterbox of a scene, and a banner.
import { t } from '../strings.js';
import { part, setOn, showText } from './dom.js';

/** @import { ControlNames } from '../control-names.js' */

export class SceneOverlay {
  #root;

  /**
   * @param {HTMLElement} root
   * @param {ControlNames} names
   */
  constructor(root, names) {
    this.#root = root;
    names.fill(part(root, 'fast-forward'), t('hud.fast-forward'));
  }

  get isPlaying() {
    return this.#root.matches('.scene');
  }

  /** @param {boolean} isPlaying */
  showScene(isPlaying) {
    this.#root.classList.toggle('scene', isPlaying);
  }

  /** @param {boolean} isFast */
  showFastForward(isFast) {
    this.#root.classList.toggle('fast', isFast);
  }

  /**
   * @param {string} title
   * @param {string} subtitle
   */
  showBanner(title, subtitle) {
    part(this.#root, 'banner-title').textContent = title;
    showText(part(this.#root, 'banner-subtitle'), subtitle);
    setOn(part(this.#root, 'banner'), true);
  }

  /** Its words stay, as it fades. */
  hideBanner() {
    setOn(part(this.#root, 'banner'), false);
  }
}
