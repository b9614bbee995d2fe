// Internal: a boss's name and health.
import { SHAKE, part, react, setOn } from './dom.js';

/** @import { Strings } from '../strings.js' */

export class BossBar {
  #root;
  #strings;
  #panel;
  #bar;
  #notches;
  #health = 0;

  /**
   * @param {HTMLElement} root
   * @param {Strings} strings
   */
  constructor(root, strings) {
    this.#strings = strings;
    this.#root = root;
    this.#panel = part(root, 'boss');
    this.#bar = part(root, 'boss-health');
    this.#notches = part(root, 'boss-notches');
  }

  /**
   * Takes the notches away too.
   *
   * @param {string} name Empty for no boss.
   */
  show(name) {
    setOn(this.#panel, name !== '');
    this.#strings.write(part(this.#root, 'boss-name'), () => this.#strings.text(name));
    this.#notches.replaceChildren();
    if (name === '') {
      this.#health = 0;
      this.#panel.classList.remove('wounded');
    }
  }

  /** @param {number} share Of its full health, at which a phase begins. */
  addNotch(share) {
    const notch = document.createElement('i');
    notch.style.setProperty('--at', String(share));
    this.#notches.append(notch);
  }

  /**
   * @param {number} health
   * @param {number} fullHealth
   */
  showHealth(health, fullHealth) {
    this.#bar.style.setProperty('--health', String(health / fullHealth));
    const { t } = this.#strings;
    this.#strings.keep(this.#bar, () => (this.#bar.ariaLabel = t('hud.boss-health', { health, fullHealth })));
    if (health < this.#health) {
      this.#panel.classList.add('wounded');
      react(this.#bar, SHAKE, 300);
    }
    this.#health = health;
  }
}
