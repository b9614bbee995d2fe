// Internal: loads a save, a replay or a link that the player chooses, or says why not in a player's words. The host's
// `error` event has the rest.
import { dataInFile } from '../../links/link-marker.js';
import { MOST_CHARACTERS, MOST_REPLAY_CHARACTERS, chooseFile, readText } from '../../text-files.js';

/** @import { Surroundings } from './screens.js' */

/** Anywhere in the file, since a replay holds a level, whose own format may come first. */
const REPLAY_FORMAT = /"format"\s*:\s*"orbfall-replay"/i;

export class SaveLoader {
  #packs;
  #notices;
  #offerSave;
  #watchReplay;
  #relaunch;
  #lastTrouble = '';

  /** @param {Surroundings} surroundings */
  constructor({ packs, hud, offerSave, watchReplay, relaunch }) {
    this.#relaunch = relaunch;
    this.#packs = packs;
    this.#notices = hud.notices;
    this.#offerSave = offerSave;
    this.#watchReplay = watchReplay;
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
      text = await readText(file, MOST_REPLAY_CHARACTERS);
    } catch {
      return 'load.unreadable';
    }
    const data = dataInFile(text);
    if (data !== null) {
      this.#relaunch(`#play=${data}`);
      return '';
    }
    try {
      await Promise.all([this.#packs.complete(), this.#packs.addExtras()]);
    } catch {
      return 'load.failed';
    }
    const isReplay = REPLAY_FORMAT.test(text);
    try {
      await (isReplay ? this.#watchReplay(text, 'menu.replay') : this.#offerSave(text));
      return '';
    } catch (refusal) {
      return (isReplay ? troubleWithReplay : troubleWith)(text, /** @type {Error} */ (refusal));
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
    return format === 'level' ? 'load.level' : 'load.not_a_save';
  } else if (text.length > MOST_CHARACTERS) {
    return 'load.too_large';
  }
  return refusal.message.includes('newer Orbfall') ? 'load.newer' : 'load.damaged';
}

/**
 * @param {string} text
 * @param {Error} refusal
 */
function troubleWithReplay(text, refusal) {
  // Only a download's error says whether the build is outdated.
  if ('isOutdated' in refusal) {
    return 'load.failed';
  } else if (text.length > MOST_REPLAY_CHARACTERS) {
    return 'load.replay_too_large';
  } else if (/newer Orbfall|: edition: must be at most/.test(refusal.message)) {
    return 'load.replay_newer';
  }
  return refusal.message.includes('playReplay') ? 'load.replay_scripted' : 'load.replay_damaged';
}
