// Internal: loads a save that the player chooses, or says why not in a player's words. The host's `error` event has the rest.
import { MOST_CHARACTERS, chooseFile, readText } from '../../text-files.js';

/** @import { Packs } from '../../element/packs.js' */
/** @import { Notices } from '../hud/notices.js' */

/** By the end of a format's name. */
const OTHER_FORMATS = new Map([
  ['level', 'load.level'],
  ['replay', 'load.replay'],
]);

export class SaveLoader {
  #packs;
  #notices;
  #offerSave;
  #lastTrouble = '';

  /**
   * @param {Packs} packs
   * @param {Notices} notices
   * @param {(save: string) => void} offerSave Throws if the game refuses it.
   */
  constructor(packs, notices, offerSave) {
    this.#packs = packs;
    this.#notices = notices;
    this.#offerSave = offerSave;
  }

  choose() {
    chooseFile(async (file) => {
      // What was said of the last file must not seem to be about this one.
      this.#notices.remove(this.#lastTrouble);
      this.#notices.remove('load.done');
      this.#lastTrouble = await this.#load(file);
      if (this.#lastTrouble) {
        this.#notices.show(this.#lastTrouble, false);
      }
    });
  }

  /**
   * Resolves to the key of what went wrong, or to the empty one.
   *
   * @param {File} file
   */
  async #load(file) {
    let text;
    try {
      text = await readText(file);
    } catch {
      return 'load.unreadable';
    }
    try {
      await this.#packs.complete();
    } catch {
      return 'load.failed';
    }
    try {
      this.#offerSave(text);
      return '';
    } catch (refusal) {
      return troubleWith(text, /** @type {Error} */ (refusal));
    }
  }
}

/**
 * @param {string} text
 * @param {Error} refusal
 */
function troubleWith(text, refusal) {
  const format = /"format"\s*:\s*"orbfall-(\w+)"/i.exec(text)?.[1].toLowerCase() ?? '';
  if (format !== 'save') {
    return OTHER_FORMATS.get(format) ?? 'load.not_a_save';
  } else if (text.length > MOST_CHARACTERS) {
    return 'load.too_large';
  }
  return refusal.message.includes('newer Orbfall') ? 'load.newer' : 'load.damaged';
}
