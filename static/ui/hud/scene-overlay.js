// Internal: what a level's scripts direct: the letterbox of a scene, and a banner.
import { part, setOn, showText } from './dom.js';

/** @import { ControlNames } from '../control-names.js' */
/** @import { Strings } from '../strings.js' */

export class SceneOverlay {
  #root;
  #strings;

  /**
   * @param {HTMLElement} root
   * @param {ControlNames} names
   * @param {Strings} strings
   */
  constructor(root, names, strings) {
    this.#strings = strings;
    this.#root = root;
    names.write(part(root, 'fast-forward'), () => strings.t('hud.fast-forward'));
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
    const { text } = this.#strings;
    const banner = part(this.#root, 'banner');
    this.#strings.keep(banner, () => {
      part(banner, 'banner-title').textContent = text(title);
      showText(part(banner, 'banner-subtitle'), text(subtitle));
    });
    setOn(banner, true);
  }

  /** Its words stay, as it fades. */
  hideBanner() {
    setOn(part(this.#root, 'banner'), false);
  }
}
