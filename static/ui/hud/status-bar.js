// Internal: the player's hearts, lives, coins, orbs and weapon.
import { SHAKE, SWELL, fillRow, part, react, setOn, showText } from './dom.js';
import { HeartRow } from './heart-row.js';

/** @import { Strings } from '../strings.js' */

const COIN_TAKEN = { transform: ['rotateY(0)', 'rotateY(1turn)'], ...SWELL };

export class StatusBar {
  #root;
  #strings;
  #hearts;
  #sockets;

  /** @type {Map<string, number>} Each count as it was last shown in this run, to tell a gain from a loss. */
  #counts = new Map();

  /**
   * @param {HTMLElement} root
   * @param {Strings} strings
   * @param {number} sockets How many orbs the game has.
   */
  constructor(root, strings, sockets) {
    this.#sockets = sockets;
    this.#strings = strings;
    this.#root = root;
    this.#hearts = new HeartRow(root, part(root, 'hearts'), strings);
  }

  /** What a new run begins with is neither gained nor lost. */
  beginRun() {
    this.#counts.clear();
    this.#hearts.forget();
  }

  /**
   * @param {number} health
   * @param {number} fullHealth
   */
  showHearts(health, fullHealth) {
    this.#hearts.show(health, fullHealth);
  }

  /** @param {number} lives */
  showLives(lives) {
    this.#showCount('lives', lives, SWELL);
  }

  /** @param {number} coins */
  showCoins(coins) {
    this.#showCount('coins', coins, COIN_TAKEN);
  }

  /** Answers an attempt to buy what the player cannot pay for. */
  refusePurchase() {
    react(part(this.#root, 'purse'), SHAKE, 350);
    this.#root.querySelectorAll(".prompt[data-asks=''] [data-hud=use-verb]").forEach((text) => react(text, SHAKE, 350));
  }

  /**
   * @param {number} count All of them, as a gate counts.
   * @param {number} falseCount
   */
  showOrbs(count, falseCount) {
    const { t } = this.#strings;
    const row = part(this.#root, 'orbs');
    const filled = Math.min(this.#sockets, count);
    fillRow(this.#root, row, 'orb-socket', this.#sockets).forEach((socket, index) => {
      socket.dataset.state = index >= filled ? 'missing' : index < filled - falseCount ? 'true' : 'false';
    });
    this.#strings.keep(row, () => {
      const label = falseCount > 0 ? t('hud.orbs.some-false', { count, falseCount }) : t('hud.orbs', { count });
      row.ariaLabel = label;
      part(this.#root, 'orb-tally').ariaLabel = label;
    });
    this.#showCount('orb-count', count - falseCount, SWELL);
    this.#showCount('false-orb-count', falseCount, SWELL);
    setOn(part(this.#root, 'false-orbs'), falseCount > 0);
    this.#strings.write(part(this.#root, 'orb-total'), () => this.#strings.number(count));
  }

  /** @param {boolean} isLone Whether the level is none of the game's rooms. */
  setLoneLevel(isLone) {
    this.#root.classList.toggle('lone', isLone);
  }

  /**
   * @param {string} model Empty for none.
   * @param {number} blows How many more it will last.
   */
  showWeapon(model, blows) {
    const { t, text } = this.#strings;
    const weapon = part(this.#root, 'weapon');
    const name = model.replaceAll('_', ' ');
    this.#strings.keep(weapon, () => showText(weapon, name && t('hud.weapon', { name: text(name), count: blows })));
  }

  /**
   * @param {string} name Of the number, whose icon stands before it.
   * @param {number} count
   * @param {PropertyIndexedKeyframes} onGain
   */
  #showCount(name, count, onGain) {
    const number = part(this.#root, name);
    const change = this.#changeOf(name, count);
    this.#strings.write(number, () => this.#strings.number(count));
    if (change !== 0) {
      react(number, change > 0 ? SWELL : SHAKE, 350);
      react(/** @type {Element} */ (number.previousElementSibling), change > 0 ? onGain : SHAKE, 450);
    }
  }

  /**
   * @param {string} name
   * @param {number} count
   */
  #changeOf(name, count) {
    const change = count - (this.#counts.get(name) ?? count);
    this.#counts.set(name, count);
    return change;
  }
}
