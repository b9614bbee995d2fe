// Internal: names the key or button of each control, on the device of the player whom it is for.
import { keyGroupName, keyName, padSourceName } from './source-names.js';

/** @import { Listeners } from '../element/host.js' */
/** @import { Controller, Seating } from './seating.js' */
/** @import { Strings } from './strings.js' */

const DIRECTIONS = ['up', 'left', 'down', 'right'];

/** Those of Control.java that a text may name. */
export const CONTROLS = [
  ...DIRECTIONS,
  'jump',
  'strike',
  'use',
  'icicle',
  'shield',
  'boomerang',
  'map',
  'pause',
  'rewind',
];

/** Stands for the four directions together. */
const MOVE = 'move';

/** Splits a text into plain runs and words in braces, by turns. */
const BRACED_WORD = /\{([a-z]+)\}/;

/** @type {Seating} Until the module has told. */
const NOBODY = {
  shared: { device: 'keyboard' },
  seats: [],
  hasTouch: false,
  isOpen: false,
  hasPlayed: false,
  nextSeat: null,
  invited: null,
  sparePad: null,
  isHolding: false,
  leavingSeat: null,
};

/**
 * It keeps every `<kbd data-control>` in the overlay up to date. One with a `data-seat` is for that player, and any other
 * for everyone. ControlNames.java describes `update`.
 */
export class ControlNames {
  seating = NOBODY;

  #overlay;
  #strings;

  /** @type {(() => void)[]} */
  #listeners = [];

  /** @type {Map<string, string>} What is printed on the player's own keys, by position. */
  #keyCaps = new Map();

  /**
   * @param {HTMLElement} element
   * @param {HTMLElement} overlay
   * @param {Listeners} listeners
   * @param {Strings} strings
   */
  constructor(element, overlay, listeners, strings) {
    this.#strings = strings;
    this.#overlay = overlay;
    listeners.add(element, 'keydown', (event) => this.#learnFromPress(/** @type {KeyboardEvent} */ (event)));
    readLayout().then((layout) => layout.forEach((printed, code) => this.#learn(code, printed)));
  }

  /** Whether one player has every device. */
  get isAlone() {
    return this.seating.seats.filter((seat) => seat.isPlaying).length < 2;
  }

  /** @param {string} json */
  update(json) {
    this.seating = JSON.parse(json);
    this.#overlay.dataset.device = this.seating.shared.device;
    this.#overlay.classList.toggle('has-touch', this.seating.hasTouch);
    this.announce();
  }

  /** Call when the names may have changed, as they do with the language. */
  announce() {
    this.refresh();
    this.#listeners.forEach((listener) => listener());
  }

  /** @param {() => void} listener Runs when a player, a device, a binding or the language has changed. */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /** Call after adding markup that has key caps. */
  refresh() {
    for (const cap of this.#overlay.querySelectorAll('kbd[data-control]')) {
      this.#print(/** @type {HTMLElement} */ (cap));
    }
  }

  /**
   * Null for a seat that has no device.
   *
   * @param {number} seat
   */
  deviceOf(seat) {
    return this.#controllerOf(seat)?.device ?? null;
  }

  /**
   * What is printed on a key, or on a pad's button.
   *
   * @param {string} source
   * @param {Controller} controller
   */
  source(source, { device, id = '', isStandard = true }) {
    return device === 'gamepad'
      ? padSourceName(source, { id, isStandard }, this.#strings)
      : keyName(source, this.#keyCaps, this.#strings);
  }

  /**
   * @param {string} control Or "move".
   * @param {number} [seat]
   */
  of(control, seat) {
    const controller = this.#controllerOf(seat);
    return controller
      ? this.on(controller, control)
      : this.#strings.t(control === MOVE ? 'verb.move' : `control.${control}`);
  }

  /**
   * @param {Controller} controller
   * @param {string} control Or "move".
   */
  on(controller, control) {
    if (control === MOVE) {
      return this.#ofMove(controller);
    }
    const source = controller.bindings?.[control]?.[0];
    return source ? this.source(source, controller) : this.#strings.t(`control.${control}`);
  }

  /**
   * @param {string} control
   * @param {number} [seat]
   */
  keyCap(control, seat) {
    const cap = document.createElement('kbd');
    Object.assign(cap.dataset, seat === undefined ? { control } : { control, seat });
    this.#print(cap);
    return cap;
  }

  /**
   * Replaces each control's word in braces, such as `{jump}`, with its name in brackets.
   *
   * @param {string} text
   */
  expand(text) {
    return this.#replaceControls(text, (control) => `[${this.of(control)}]`).join('');
  }

  /**
   * Gives an element a text, with a key cap for each control's word in braces.
   *
   * @param {Element} element
   * @param {string} text
   */
  fill(element, text) {
    element.replaceChildren();
    this.#replaceControls(text, (control) => this.keyCap(control)).forEach((piece) => element.append(piece));
  }

  /**
   * As `fill`, and keeps it in the player's language.
   *
   * @param {Element} element
   * @param {() => string} words
   */
  write(element, words) {
    this.#strings.keep(element, () => this.fill(element, words()));
  }

  /**
   * @template T
   * @param {string} text
   * @param {(control: string) => T} replace
   */
  #replaceControls(text, replace) {
    return text
      .split(BRACED_WORD)
      .map((piece, index) => {
        if (index % 2 === 0) {
          return piece;
        }
        return piece === MOVE || CONTROLS.includes(piece) ? replace(piece) : `{${piece}}`;
      })
      .filter((piece) => piece !== '');
  }

  /** @param {number} [seat] */
  #controllerOf(seat) {
    const { shared, seats } = this.seating;
    return seat === undefined || this.isAlone ? shared : seats[seat].controller;
  }

  /** @param {HTMLElement} cap */
  #print(cap) {
    const seat = cap.dataset.seat === undefined ? undefined : Number(cap.dataset.seat);
    const name = this.of(String(cap.dataset.control), seat);
    const device = this.#controllerOf(seat)?.device ?? 'none';
    if (cap.textContent !== name || cap.dataset.device !== device) {
      cap.textContent = name;
      cap.dataset.device = device;
    }
  }

  /** @param {Controller} controller */
  #ofMove({ device, bindings }) {
    if (device !== 'keyboard') {
      return this.#strings.t(device === 'touch' ? 'key.drag' : 'key.whole-stick');
    }
    const keys = DIRECTIONS.map((direction) => bindings?.[direction][0] ?? '');
    return keyGroupName(keys, this.#keyCaps, this.#strings);
  }

  /**
   * Where the browser does not tell the layout, it is learnt key by key.
   *
   * @param {KeyboardEvent} event
   */
  #learnFromPress({ code, key, shiftKey, ctrlKey, altKey, metaKey }) {
    if (key.length === 1 && !(shiftKey || ctrlKey || altKey || metaKey)) {
      this.#learn(code, key);
    }
  }

  /**
   * A key of the number row is known by its digit, even where that needs Shift.
   *
   * @param {string} code
   * @param {string} character
   */
  #learn(code, character) {
    const printed = character.trim().toUpperCase();
    if (printed && !code.startsWith('Digit') && this.#keyCaps.get(code) !== printed) {
      this.#keyCaps.set(code, printed);
      this.refresh();
    }
  }
}

/**
 * Only some browsers tell, and not in a frame from another origin.
 *
 * @returns {Promise<ReadonlyMap<string, string>>}
 */
async function readLayout() {
  try {
    return await /** @type {any} */ (navigator).keyboard.getLayoutMap();
  } catch {
    return new Map();
  }
}
