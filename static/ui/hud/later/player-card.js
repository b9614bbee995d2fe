// Internal: one of several players in the HUD: their shape, hearts and weapon, and whether they are down or afloat.
import { seatBadge, seatColour } from '../../seats.js';
import { SHAKE, part, react, setOn, stamp } from '../dom.js';
import { HeartRow } from '../heart-row.js';

/** @import { Strings } from '../../strings.js' */

/** A longer row than this would leave no room for the other players', so it is shown as a number. */
const MOST_HEARTS_IN_A_ROW = 8;

export class PlayerCard {
  #hearts;
  #strings;
  #health = 0;

  /**
   * @param {HTMLElement} root
   * @param {number} seat
   * @param {Strings} strings
   */
  constructor(root, seat, strings) {
    this.#strings = strings;
    this.element = stamp(root, 'player-card');
    this.element.style.setProperty('--seat', seatColour(seat));
    strings.keep(this.element, () => (this.element.ariaLabel = strings.t('coop.name', { number: seat + 1 })));
    part(this.element, 'badge').append(seatBadge(seat));
    this.#hearts = new HeartRow(root, part(this.element, 'card-hearts'), strings);
  }

  /** @param {boolean} isPlaying */
  showSeated(isPlaying) {
    setOn(this.element, isPlaying);
    if (!isPlaying) {
      this.#hearts.forget();
    }
  }

  /**
   * @param {number} health
   * @param {number} fullHealth
   */
  showHearts(health, fullHealth) {
    this.#hearts.show(health, fullHealth);
    this.element.classList.toggle('many-hearts', fullHealth > MOST_HEARTS_IN_A_ROW);
    const number = part(this.element, 'health');
    number.textContent = this.#strings.number(Math.max(0, health));
    if (health < this.#health) {
      react(number, SHAKE, 350);
    }
    this.#health = health;
  }

  /**
   * @param {boolean} isDown
   * @param {boolean} isFloating
   * @param {number} revival How far a friend has come with reviving them, from 0 to 1.
   */
  showState(isDown, isFloating, revival) {
    this.element.classList.toggle('down', isDown);
    this.element.classList.toggle('floating', isFloating);
    this.element.style.setProperty('--revival', String(revival));
    const state = part(this.element, 'state');
    this.#strings.keep(state, () => {
      const words = isDown ? this.#strings.t(revival > 0 ? 'coop.reviving' : 'coop.down') : '';
      if (state.textContent !== words) {
        state.textContent = words;
      }
    });
  }

  /** @param {number} blows How many more the weapon in hand will last; 0 for none. */
  showWeapon(blows) {
    setOn(part(this.element, 'card-weapon'), blows > 0);
    part(this.element, 'blows').textContent = this.#strings.number(blows);
  }
}
