// Internal: the prompt that tells a spare device how to join, and shows a button being held to join or to leave.
import { part, setOn } from '../../hud/dom.js';
import { fillWithKey, hat } from './seat-art.js';

/** @import { ControlNames } from '../../control-names.js' */
/** @import { Controller, Seating } from '../../seating.js' */
/** @import { Strings } from '../../strings.js' */

/**
 * @typedef {object} Prompt
 * @property {number} seat
 * @property {string} text A key of the string table. It may speak of `{key}`.
 * @property {Controller} [controller] The one that it asks to join.
 */

/** @type {Record<Controller['device'], string>} */
const INVITATIONS = { gamepad: 'players.prompt.pad', keyboard: 'players.prompt.keys', touch: 'players.prompt.touch' };

export class JoinPrompt {
  #root;
  #strings;
  #names;

  /** What it says now. A live region that is written again is read out again. */
  #shown = '';

  /**
   * @param {HTMLElement} root
   * @param {ControlNames} names
   * @param {Strings} strings
   */
  constructor(root, names, strings) {
    this.#strings = strings;
    this.#root = root;
    this.#names = names;
    names.onChange(() => this.#update());
    this.#update();
  }

  #update() {
    const { seating } = this.#names;
    const prompt = promptFor(seating);
    setOn(this.#root, prompt !== null);
    this.#root.classList.toggle('holding', seating.isHolding);
    this.#root.dataset.says = prompt?.text ?? '';
    if (prompt) {
      this.#show(prompt);
    }
  }

  /** @param {Prompt} prompt */
  #show({ seat, text, controller }) {
    const { t, language } = this.#strings;
    const isPad = controller?.device === 'gamepad';
    const key = isPad ? this.#names.on(controller, 'pause') : t('key.enter');
    const shown = [seat, text, key, language].join();
    if (shown !== this.#shown) {
      this.#shown = shown;
      part(this.#root, 'join-hat').replaceChildren(hat(seat));
      part(this.#root, 'join-who').textContent = t('controls.player', { number: seat + 1 });
      fillWithKey(part(this.#root, 'join-how'), t(text), key, isPad ? 'gamepad' : 'keyboard');
      part(this.#root, 'join-by-touch').hidden = controller?.device !== 'touch';
    }
  }
}

/**
 * @param {Seating} seating
 * @returns {Prompt | null}
 */
function promptFor({ isOpen, seats, nextSeat, leavingSeat, invited, hasPlayed }) {
  if (leavingSeat !== null) {
    return { seat: leavingSeat, text: 'players.prompt.leaving' };
  } else if (!isOpen || nextSeat === null) {
    return null;
  } else if (invited) {
    return { seat: nextSeat, text: INVITATIONS[invited.device], controller: invited };
  } else if (seats[nextSeat].isCutOff) {
    return { seat: nextSeat, text: 'players.unplugged' };
  }
  const seated = seats.flatMap((seat) => seat.controller?.device ?? []);
  if (!seats[nextSeat].isPlaying || !hasPlayed || seated.length === 0) {
    return null;
  }
  const hasFreeSide = seated.filter((device) => device === 'keyboard').length === 1;
  return { seat: nextSeat, text: hasFreeSide ? 'players.prompt.pad_or_enter' : 'players.prompt.any' };
}
