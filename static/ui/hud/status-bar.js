// Internal: the player's hearts, lives, coins, orbs and weapon.
import { REGIONS } from '../regions.js';
import { t } from '../strings.js';
import { SHAKE, SWELL, part, react, setOn, showText, stamp } from './dom.js';

/** A level may give the player any health; more hearts than this would not fit. */
const MOST_HEARTS = 20;

/** A lost heart flares, and drops out of its socket. */
const HEART_LOST = {
  opacity: [1, 1, 0],
  scale: [1, 1.7, 0.7],
  translate: ['0 0', '0 -15%', '15% 120%'],
  rotate: ['0deg', '-12deg', '40deg'],
  offset: [0, 0.25],
};
const HEART_GAINED = { scale: [0, 1.6, 1], offset: [0, 0.5] };
const COIN_TAKEN = { transform: ['rotateY(0)', 'rotateY(1turn)'], ...SWELL };

export class StatusBar {
  #root;

  /** @type {Map<string, number>} Each count as it was last shown in this run, to tell a gain from a loss. */
  #counts = new Map();

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
  }

  /** What a new run begins with is neither gained nor lost. */
  beginRun() {
    this.#counts.clear();
  }

  /**
   * @param {number} health
   * @param {number} fullHealth
   */
  showHearts(health, fullHealth) {
    const row = part(this.#root, 'hearts');
    const total = Math.min(MOST_HEARTS, fullHealth);
    const full = Math.max(0, Math.min(total, health));
    const change = this.#changeOf('hearts', full);
    this.#fillRow(row, 'heart', total).forEach((heart, index) => {
      const isFull = index < full;
      heart.classList.toggle('full', isFull);
      if (isFull !== index < full - change) {
        react(heart.children[1], isFull ? HEART_GAINED : HEART_LOST, 600);
      }
    });
    row.classList.toggle('low', full === 1 && total > 1);
    row.ariaLabel = t('hud.hearts', { count: total, full });
    if (change < 0) {
      react(row, SHAKE, 350);
    }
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
    react(part(this.#root, 'use-verb'), SHAKE, 350);
  }

  /**
   * @param {number} count All of them, as a gate counts.
   * @param {number} falseCount
   */
  showOrbs(count, falseCount) {
    const row = part(this.#root, 'orbs');
    const filled = Math.min(REGIONS.length, count);
    this.#fillRow(row, 'orb-socket', REGIONS.length).forEach((socket, index) => {
      socket.dataset.state = index >= filled ? 'missing' : index < filled - falseCount ? 'true' : 'false';
    });
    const label = falseCount > 0 ? t('hud.orbs.some-false', { count, falseCount }) : t('hud.orbs', { count });
    row.ariaLabel = label;
    part(this.#root, 'orb-tally').ariaLabel = label;
    this.#showCount('orb-count', count - falseCount, SWELL);
    this.#showCount('false-orb-count', falseCount, SWELL);
    setOn(part(this.#root, 'false-orbs'), falseCount > 0);
    part(this.#root, 'orb-total').textContent = t('hud.number', { count });
  }

  /**
   * @param {string} model Empty for none.
   * @param {number} blows How many more it will last.
   */
  showWeapon(model, blows) {
    showText(part(this.#root, 'weapon'), model && t('hud.weapon', { name: model.replaceAll('_', ' '), count: blows }));
  }

  /**
   * @param {string} name Of the number, whose icon stands before it.
   * @param {number} count
   * @param {PropertyIndexedKeyframes} onGain
   */
  #showCount(name, count, onGain) {
    const number = part(this.#root, name);
    const change = this.#changeOf(name, count);
    number.textContent = t('hud.number', { count });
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

  /**
   * Gives a row so many copies of a template, and returns them.
   *
   * @param {HTMLElement} row
   * @param {string} template
   * @param {number} length
   */
  #fillRow(row, template, length) {
    const items = Array.from({ length }, (_, index) => row.children[index] ?? stamp(this.#root, template));
    if (row.childElementCount !== length) {
      row.replaceChildren(...items);
    }
    return /** @type {HTMLElement[]} */ (items);
  }
}
