// Internal: what each of a player's controls is bound to, and which one is waiting for a new key or button.
import { part } from '../../hud/dom.js';
import { seatBadge } from '../../seats.js';
import { find, icon, stamp } from '../dom.js';
import { focusItem } from '../navigation.js';

/** @import { Controller } from '../../seating.js' */
/** @import { Context } from '../screens.js' */
/** @import { Rebinding } from '../status.js' */

/** @type {Record<string, string>} The other controls' symbols have their own names. */
const SYMBOLS = { up: 'icon-up', left: 'icon-back', down: 'icon-down', right: 'icon-next' };

export class ControlsList {
  #root;
  #context;

  /** @type {Map<string, HTMLElement>} By control. */
  #rows = new Map();

  /** @type {HTMLElement[]} */
  #seatButtons;

  /**
   * @param {HTMLElement} parent
   * @param {Context} context
   */
  constructor(parent, context) {
    this.#root = stamp('controls', parent);
    this.#context = context;
    this.#seatButtons = context.names.seating.seats.map((_, seat) => {
      const button = stamp('bind-seat', part(this.#root, 'bind-seats'));
      const { strings } = context;
      strings.keep(button, () =>
        button.replaceChildren(seatBadge(seat), strings.t('controls.player', { number: seat + 1 })),
      );
      return button;
    });
  }

  /** @param {Rebinding} rebinding */
  update(rebinding) {
    const { keys, pad, waiting } = rebinding;
    const controls = Object.keys((keys ?? pad)?.bindings ?? {});
    this.#showSeats(rebinding.seat);
    part(this.#root, 'controls-help').textContent = this.#help(rebinding);
    this.#rows.forEach((row, control) => (row.hidden = !controls.includes(control)));
    for (const control of controls) {
      const row = this.#rows.get(control) ?? this.#addRow(control);
      find(row, 'b').textContent = this.#context.strings.t(`control.${control}`);
      part(row, 'keys').replaceChildren(...this.#keyCaps(keys, control));
      part(row, 'pad').replaceChildren(...this.#keyCaps(pad, control));
      if (row.classList.toggle('on', control === waiting)) {
        focusItem(row);
      }
    }
  }

  /** @param {string} control */
  #addRow(control) {
    const row = stamp('binding', part(this.#root, 'bindings'));
    Object.assign(row.dataset, { command: 'bind', binds: control });
    row.prepend(icon(SYMBOLS[control] ?? control));
    this.#rows.set(control, row);
    return row;
  }

  /** @param {number} chosen */
  #showSeats(chosen) {
    const { isAlone, seating } = this.#context.names;
    part(this.#root, 'bind-seats').hidden = isAlone;
    for (const [seat, button] of this.#seatButtons.entries()) {
      button.hidden = !seating.seats[seat].controller?.bindings;
      button.ariaPressed = String(seat === chosen);
    }
  }

  /**
   * @param {Controller | null} controller
   * @param {string} control
   */
  #keyCaps(controller, control) {
    return this.#namesOf(controller, control).map((textContent) =>
      Object.assign(document.createElement('kbd'), { textContent }),
    );
  }

  /**
   * @param {Controller | null} controller
   * @param {string} control
   */
  #namesOf(controller, control) {
    return controller?.bindings?.[control].map((source) => this.#context.names.source(source, controller)) ?? [];
  }

  /**
   * What became of the last press, where the list does not show it, and what to do now.
   *
   * @param {Rebinding} rebinding
   */
  #help({ seat, keys, pad, waiting, outcome, control, key, cancelsByPad }) {
    const { names, strings } = this.#context;
    const { t } = strings;
    const sentences = [];
    if (outcome) {
      const keyName = key && keys ? names.source(key, keys) : control && names.of(control, seat);
      sentences.push(t(outcome, { control: control ? t(`control.${control}`) : '', key: keyName ?? '' }));
    }
    sentences.push(waiting ? t('controls.press', { control: t(`control.${waiting}`) }) : t('controls.choose'));
    const [pause] = this.#namesOf(cancelsByPad ? pad : keys, 'pause');
    if (waiting && waiting !== 'pause' && pause) {
      sentences.push(t('controls.cancels', { key: pause }));
    }
    return sentences.join(' ');
  }
}
