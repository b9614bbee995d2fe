// Internal: a Brawl's boons over the picture: the row of those that are held, and the cards of an offer.
import { icon } from '../../screens/dom.js';
import { isKey } from '../../strings.js';
import { SWELL, react } from '../dom.js';

/** @import { DialogueBox } from '../dialogue-box.js' */
/** @import { Strings } from '../../strings.js' */

/**
 * A level's script can set a flag that only looks like a boon's.
 *
 * @param {string} id
 */
export function isBoon(id) {
  return isKey(`boon.${id}.text`);
}

/** HudView.java describes the same object. Both methods take ids with a space after each. */
export class BoonsHud {
  #row = Object.assign(document.createElement('div'), { className: 'boon-row', role: 'img' });
  #dialogue;
  #strings;

  /**
   * @param {HTMLElement} root
   * @param {DialogueBox} dialogue
   * @param {Strings} strings
   */
  constructor(root, dialogue, strings) {
    this.#strings = strings;
    this.#dialogue = dialogue;
    this.#row.dataset.hud = 'boons';
    root.querySelector('.vitals')?.append(this.#row);
  }

  /** @param {string} ids */
  showHeld(ids) {
    const { t } = this.#strings;
    const held = ids.split(' ').filter(isBoon);
    const isNew = held.length === this.#row.childElementCount + 1;
    this.#row.replaceChildren(...held.map((id) => icon(`boon-${id}`)));
    this.#strings.keep(this.#row, () => {
      this.#row.ariaLabel = t('brawl.held', { boons: this.#strings.list(held.map((id) => t(`boon.${id}`))) });
    });
    if (isNew) {
      react(/** @type {Element} */ (this.#row.lastElementChild), SWELL, 500);
    }
  }

  /**
   * It is a question in the dialogue box, so it is answered as any other is.
   *
   * @param {string} ids
   */
  showOffer(ids) {
    const { t } = this.#strings;
    this.#dialogue.showWords('', () => t('brawl.choose'));
    for (const id of ids.split(' ').filter(isBoon)) {
      const card = this.#dialogue.addAnswerWords(() => t(`boon.${id}.text`));
      const name = document.createElement('b');
      this.#strings.write(name, () => `${t(`boon.${id}`)} `);
      card.classList.add('boon-card');
      card.firstElementChild?.replaceWith(icon(`boon-${id}`), name);
    }
    this.#dialogue.readOn();
  }
}
