// Internal: names the key or button of each control, on the device that the player used last.
import { keyGroupName, keyName, padSourceName } from './source-names.js';
import { t } from './strings.js';

/** @import { Listeners } from '../element/host.js' */
/** @import { Pad } from './source-names.js' */

/** @typedef {'keyboard' | 'gamepad' | 'touch'} Device */

const DIRECTIONS = ['up', 'left', 'down', 'right'];

/** As in Control.java. */
export const CONTROLS = [...DIRECTIONS, 'jump', 'strike', 'use', 'icicle', 'shield', 'boomerang', 'map', 'pause'];

/** Stands for the four directions together. */
const MOVE = 'move';

/** Splits a text into plain runs and words in braces, by turns. */
const BRACED_WORD = /\{([a-z]+)\}/;

/** It keeps every `<kbd data-control>` in the overlay up to date. ControlNames.java describes `bind` and `use`. */
export class ControlNames {
  #overlay;

  /** @type {Device} */
  #device = 'keyboard';

  /** @type {Pad} */
  #pad = { id: '', isStandard: true };

  /** @type {Map<string, {key: string, padSource: string}>} Each control's first key and first source on the pad. */
  #bindings = new Map();

  /** @type {Map<string, string>} What is printed on the player's own keys, by position. */
  #keyCaps = new Map();

  /**
   * @param {HTMLElement} element
   * @param {HTMLElement} overlay
   * @param {Listeners} listeners
   */
  constructor(element, overlay, listeners) {
    this.#overlay = overlay;
    listeners.add(element, 'keydown', (event) => this.#learnFromPress(/** @type {KeyboardEvent} */ (event)));
    readLayout().then((layout) => layout.forEach((printed, code) => this.#learn(code, printed)));
  }

  /**
   * Takes effect at the next `use`.
   *
   * @param {string} control
   * @param {string} key
   * @param {string} padSource
   */
  bind(control, key, padSource) {
    this.#bindings.set(control, { key, padSource });
  }

  /**
   * @param {Device} device
   * @param {string} padId
   * @param {boolean} isStandardPad
   */
  use(device, padId, isStandardPad) {
    this.#device = device;
    this.#pad = { id: padId, isStandard: isStandardPad };
    this.#overlay.dataset.device = device;
    this.refresh();
  }

  /** Call after adding markup that has key caps. */
  refresh() {
    for (const cap of this.#overlay.querySelectorAll('kbd[data-control]')) {
      const name = this.of(String(cap.getAttribute('data-control')));
      if (cap.textContent !== name) {
        cap.textContent = name;
      }
    }
  }

  /** @param {string} code */
  key(code) {
    return keyName(code, this.#keyCaps);
  }

  /** @param {string} source */
  pad(source) {
    return padSourceName(source, this.#pad);
  }

  /** @param {string} control Or "move". */
  of(control) {
    const binding = this.#bindings.get(control);
    if (!binding) {
      return control === MOVE ? this.#ofMove() : '';
    } else if (this.#device === 'touch') {
      return t(`control.${control}`);
    }
    return this.#device === 'gamepad' ? this.pad(binding.padSource) : this.key(binding.key);
  }

  /** @param {string} control */
  keyCap(control) {
    const cap = document.createElement('kbd');
    cap.dataset.control = control;
    cap.textContent = this.of(control);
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

  #ofMove() {
    if (this.#device !== 'keyboard') {
      return t(this.#device === 'touch' ? 'key.drag' : 'key.whole-stick');
    }
    const keys = DIRECTIONS.map((direction) => this.#bindings.get(direction)?.key ?? '');
    return keyGroupName(keys, this.#keyCaps);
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
