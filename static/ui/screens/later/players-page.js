// Internal: the Players page: who is in each seat and with what, and how each device joins.
import { part } from '../../hud/dom.js';
import { seatColour } from '../../seats.js';
import { find, icon, stamp } from '../dom.js';
import { firstItem, focusItem } from '../navigation.js';
import { fillWithKey, hat, legend } from './seat-art.js';

/** @import { ControlNames } from '../../control-names.js' */
/** @import { Device, Seat } from '../../seating.js' */
/** @import { Strings } from '../../strings.js' */

/** @type {Record<Device, {symbol: string, name: string}>} */
const DEVICES = {
  keyboard: { symbol: 'icon-keyboard', name: 'players.keyboard' },
  gamepad: { symbol: 'icon-pad', name: 'players.pad' },
  touch: { symbol: 'icon-finger', name: 'players.touch' },
};

export class PlayersPage {
  #screen;
  #strings;
  #names;

  /** @type {HTMLElement[]} By seat. */
  #cards;

  /**
   * @param {HTMLElement} screen
   * @param {ControlNames} names
   * @param {Strings} strings
   */
  constructor(screen, names, strings) {
    this.#strings = strings;
    this.#screen = screen;
    this.#names = names;
    this.#cards = names.seating.seats.map((_, seat) => this.#addCard(seat));
    names.onChange(() => this.#update());
    this.#update();
  }

  /** @param {number} seat */
  #addCard(seat) {
    const { t } = this.#strings;
    const card = stamp('seat', part(this.#screen, 'seats'));
    const number = seat + 1;
    const leave = find(card, 'button');
    card.style.setProperty('--seat', seatColour(seat));
    card.prepend(hat(seat));
    leave.dataset.index = String(seat);
    this.#strings.keep(card, () => {
      find(card, 'h3').textContent = t('controls.player', { number });
      leave.ariaLabel = t('players.leave.label', { number });
    });
    return card;
  }

  #update() {
    const focused = /** @type {HTMLElement | null} */ (this.#screen.querySelector(':focus'));
    this.#names.seating.seats.forEach((seat, index) => this.#fillCard(this.#cards[index], seat));
    this.#fillWaysToJoin();
    // A button that has been hidden would take the keyboard with it.
    if (focused && !focused.offsetParent) {
      focusItem(firstItem(this.#screen));
    }
  }

  /**
   * @param {HTMLElement} card
   * @param {Seat} seat
   */
  #fillCard(card, { isPlaying, controller, isCutOff }) {
    const { t } = this.#strings;
    const { isAlone, seating } = this.#names;
    const device = controller && DEVICES[controller.device];
    const state = isCutOff ? 'players.unplugged' : (device?.name ?? (isPlaying ? 'players.waiting' : 'players.free'));
    card.classList.toggle('taken', isPlaying);
    part(card, 'seat-device').replaceChildren(...(device ? [icon(device.symbol)] : []), t(state));
    part(card, 'seat-keys').replaceChildren(
      controller?.bindings && !isCutOff ? legend(controller, this.#names, this.#strings) : '',
    );
    find(card, 'button').hidden = !isPlaying || isAlone || !seating.isOpen;
  }

  #fillWaysToJoin() {
    const { t } = this.#strings;
    const { seats, nextSeat, isOpen, sparePad } = this.#names.seating;
    const count = (/** @type {Device} */ device) => seats.filter((seat) => seat.controller?.device === device).length;
    const screen = this.#screen;
    part(screen, 'ways-to-join').hidden = nextSeat === null || !isOpen;
    part(screen, 'way-keys').hidden = count('keyboard') === 2;
    part(screen, 'way-touch').hidden = count('touch') === 1 || navigator.maxTouchPoints === 0;
    part(screen, 'way-keys-name').textContent = t(count('keyboard') === 0 ? 'players.take_keys' : 'players.share_keys');
    const start = sparePad ? this.#names.on(sparePad, 'pause') : t('players.start');
    fillWithKey(part(screen, 'way-pad-how'), t('players.join_by_pad'), start, 'gamepad');
    fillWithKey(part(screen, 'way-keys-how'), t('players.join_by_keys'), t('key.enter'), 'keyboard');
    part(screen, 'players-note').textContent = t(
      !isOpen ? 'players.closed' : this.#names.isAlone ? 'players.any_time' : 'players.leave_by_holding',
    );
  }
}
