// Internal: the setting that chooses the language, with a button for each.
import { find, stamp } from '../dom.js';

/** @import { Context } from '../screens.js' */

export class LanguageRow {
  #context;

  /** @type {Map<string, HTMLElement>} By tag. The empty one follows the page and the browser. */
  #buttons = new Map();

  /**
   * @param {HTMLElement} list
   * @param {Context} context
   */
  constructor(list, context) {
    this.#context = context;
    const { strings, readGame, listeners } = context;
    const group = find(stamp('language', list), '[role=group]');
    const game = readGame();
    const ofGame = [game.language ?? 'en', ...Object.keys(game.languages ?? {})];
    const tags = Intl.getCanonicalLocales([...ofGame, ...BUILD.languages]);
    for (const tag of ['', ...tags]) {
      const button = stamp('language-choice', group);
      if (tag) {
        Object.assign(button, { lang: tag, textContent: ownName(tag) });
      } else {
        strings.write(button, () => strings.t('option.language.automatic'));
      }
      listeners.add(button, 'click', () => this.#choose(tag));
      this.#buttons.set(tag, button);
    }
    strings.keep(group, () => this.#markChosen());
  }

  #markChosen() {
    const { chosen } = this.#context.languages.preference;
    const marked = this.#buttons.has(chosen) ? chosen : '';
    this.#buttons.forEach((button, tag) => (button.ariaPressed = String(tag === marked)));
  }

  /** @param {string} tag */
  async #choose(tag) {
    const { languages, playSound } = this.#context;
    const button = /** @type {HTMLElement} */ (this.#buttons.get(tag));
    playSound('confirm');
    button.focus({ preventScroll: true });
    button.ariaBusy = 'true';
    if (await languages.change(tag)) {
      const { preference } = languages;
      const isStored = preference.saveKey !== 'none' && remember(preference.storageKey, tag);
      preference.unstored = isStored ? '' : tag;
      this.#markChosen();
    }
    button.ariaBusy = null;
  }
}

/**
 * A language's name in that language, so that a player finds theirs whatever the menus are in.
 *
 * @param {string} tag
 */
function ownName(tag) {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
  return name.replace(/^./u, (letter) => letter.toLocaleUpperCase(tag));
}

/**
 * False if storage is blocked or full, which the game tells of by itself.
 *
 * @param {string} key
 * @param {string} tag
 */
function remember(key, tag) {
  try {
    if (tag) {
      localStorage.setItem(key, tag);
    } else {
      localStorage.removeItem(key);
    }
    return true;
  } catch {
    return false;
  }
}
