// Internal: what the HUD has only while several play: a card and a prompt for each, and the count at an exit.
import { SEAT_COUNT } from '../../seats.js';
import { part, place, react, showText } from '../dom.js';
import { PlayerCard } from './player-card.js';
import { SeatPrompt } from './seat-prompt.js';
import { stack } from './stacking.js';

/** @import { ControlNames } from '../../control-names.js' */
/** @import { Prompt } from '../prompt.js' */
/** @import { Strings } from '../../strings.js' */

const SEATS = Array.from({ length: SEAT_COUNT }, (_, seat) => seat);

/** In pixels, between two prompts. */
const GAP = 3;

const NUMBER_CALLED = { scale: [1.8, 1], opacity: [0, 1] };

/** HudView.java describes the same object, as `Players`. */
export class PlayersHud {
  #root;
  #strings;
  #names;
  #lonePrompt;
  #cards;
  #prompts;

  /** @type {number[]} Empty while only one plays. */
  #seated = [];

  #picture = { width: 1, height: 1 };

  /** The share of the picture, from its top, that the cards and a boss's bar cover. */
  coveredTop = 0;

  /**
   * @param {HTMLElement} root
   * @param {string} markup
   * @param {ControlNames} names
   * @param {Prompt} lonePrompt
   * @param {Strings} strings
   */
  constructor(root, markup, names, lonePrompt, strings) {
    this.#strings = strings;
    this.#root = root;
    this.#names = names;
    this.#lonePrompt = lonePrompt;
    root.insertAdjacentHTML('beforeend', markup);
    strings.translate(root);
    this.#cards = SEATS.map((seat) => new PlayerCard(root, seat, strings));
    this.#prompts = SEATS.map((seat) => new SeatPrompt(root, names, strings, seat, () => this.#stackPrompts()));
    part(root, 'hearts').before(part(root, 'player-cards'));
    part(root, 'player-cards').append(...this.#cards.map((card) => card.element));
    lonePrompt.element.after(...this.#prompts.map((prompt) => prompt.element));

    const observer = new ResizeObserver(() => this.#measure());
    [root, part(root, 'top-row'), ...this.#prompts.map((prompt) => prompt.element)].forEach((element) =>
      observer.observe(element),
    );
    names.onChange(() => this.#followDevices());
  }

  /** @param {number} seats A bit for each seat that is taken, or 0 while only one plays. */
  showSeats(seats) {
    this.#seated = SEATS.filter((seat) => seats & (1 << seat));
    this.#root.classList.toggle('coop', seats !== 0);
    this.#root.dataset.players = String(Math.max(1, this.#seated.length));
    this.#cards.forEach((card, seat) => card.showSeated(this.#seated.includes(seat)));
    this.#prompts.forEach((prompt, seat) => prompt.element.classList.toggle('seated', this.#seated.includes(seat)));
    this.#followDevices();
    this.#measure();
  }

  /** @param {number} seat */
  cardOf(seat) {
    return this.#cards[seat];
  }

  /** @param {number} seat */
  promptOf(seat) {
    return this.#prompts[seat];
  }

  /** @param {number} seconds Until everyone is taken through an exit; 0 if nobody is at one. */
  showExitCount(seconds) {
    const number = part(this.#root, 'exit-count');
    showText(number, seconds > 0 ? this.#strings.number(seconds) : '');
    react(number, NUMBER_CALLED, 250);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  placeExitCount(x, y) {
    place(part(this.#root, 'exit-place'), x, y);
  }

  #followDevices() {
    const prompts = this.#seated.length > 0 ? this.#seated.map((seat) => this.#prompts[seat]) : [this.#lonePrompt];
    prompts.forEach((prompt) => prompt.lightButtons());
    this.#prompts.forEach((prompt, seat) => (prompt.element.dataset.device = this.#names.deviceOf(seat) ?? ''));
    this.#listToolKeys();
  }

  /** Beside each tool go the keys and buttons that the players have for it, each once. */
  #listToolKeys() {
    const tools = part(this.#root, 'tools');
    const seats = this.#seated.filter((seat) => ['keyboard', 'gamepad'].includes(String(this.#names.deviceOf(seat))));
    tools.querySelectorAll('kbd[data-seat]').forEach((cap) => cap.remove());
    for (const shared of tools.querySelectorAll('kbd')) {
      const caps = seats.map((seat) => this.#names.keyCap(String(shared.dataset.control), seat));
      const byName = new Map(caps.map((cap) => [cap.textContent, cap]));
      shared.after(...byName.values());
    }
  }

  #measure() {
    const overlay = /** @type {HTMLElement} */ (this.#root.parentElement);
    const topRow = part(this.#root, 'top-row');
    this.#picture = { width: overlay.clientWidth, height: overlay.clientHeight };
    this.coveredTop = (this.#root.offsetTop + topRow.offsetTop + topRow.offsetHeight) / (this.#picture.height || 1);
    for (const prompt of this.#prompts) {
      prompt.size = { width: prompt.element.offsetWidth, height: prompt.element.offsetHeight };
    }
    this.#stackPrompts();
  }

  #stackPrompts() {
    const { width, height } = this.#picture;
    const shown = this.#prompts.filter(({ size }) => size.width > 0);
    const boxes = shown.map(({ point, size }) => ({
      left: Math.max(0, Math.min(point.x * width - size.width / 2, width - size.width)),
      bottom: point.y * height,
      width: size.width + GAP,
      height: size.height + GAP,
    }));
    stack(boxes).forEach((rise, index) => shown[index].element.style.setProperty('--rise', `${rise}px`));
  }
}
