// Internal: fetches the language that is wanted, and puts a running game into it.
import { asWritten } from '../ui/strings.js';

/** @import { Translation } from '../ui/strings.js' */
/** @import { Host } from './host.js' */
/** @import { Frame } from './frame.js' */
/** @import { LanguagePreference } from './language-preference.js' */
/** @import { Packs } from './packs.js' */

/**
 * Resolves to the error, if there is one, since the game goes on without its translation.
 *
 * @param {LanguagePreference} preference
 * @param {Packs} packs
 * @param {string} [chosen] Empty to follow the page and the browser.
 * @returns {Promise<Translation | Error>}
 */
export async function fetchTranslation(preference, packs, chosen) {
  const { customGame } = packs;
  const manifest = packs.readGame();
  const tags = preference.tags(chosen);
  const builtIn = preference.builtIn([...tags, manifest.language ?? 'en']);
  if (builtIn === 'en' && !(customGame && (manifest.language || manifest.languages))) {
    return asWritten(manifest.words);
  }
  return packs
    .importLanguage(builtIn)
    .then(({ loadTranslation, files }) => loadTranslation({ tags, builtIn, files, manifest, customGame }))
    .catch((error) => error);
}

export class LanguageSwitch {
  #frame;
  #packs;
  #signal;
  #getHost;
  #onError;

  /** Counts the changes that were asked for, so that a slow one cannot undo a later one. */
  #requests = 0;

  /**
   * @param {Frame} frame
   * @param {Packs} packs
   * @param {() => Host} getHost
   * @param {(message: string) => void} onError
   * @param {AbortSignal} signal
   */
  constructor(frame, packs, getHost, onError, signal) {
    this.preference = frame.languagePreference;
    this.#frame = frame;
    this.#packs = packs;
    this.#signal = signal;
    this.#getHost = getHost;
    this.#onError = onError;
    this.preference.addEventListener('change', () => this.change(), { signal });
  }

  /**
   * Resolves to whether the game is now in that language.
   *
   * @param {string} [chosen] As for `fetchTranslation`.
   */
  async change(chosen) {
    const request = ++this.#requests;
    const translation = await fetchTranslation(this.preference, this.#packs, chosen);
    return request === this.#requests && !this.#signal.aborted && this.show(translation);
  }

  /** @param {Translation | Error} translation After an error the game stays as it is, and says so. */
  show(translation) {
    const { hud, overlay, strings, controlNames, screens } = this.#getHost();
    if (translation instanceof Error) {
      hud.notices.show('language.failed', false);
      this.#onError(translation.message);
      return false;
    }
    hud.notices.remove('language.failed');
    this.#frame.language = overlay.lang = translation.language;
    translation.adapt?.(overlay, (css) => this.#frame.addStyles(css, this.#signal));
    strings.use(translation, overlay);
    controlNames.announce();
    screens.redraw();
    return true;
  }
}
