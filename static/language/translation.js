// Internal: joins the engine's language file and the game's into one translation. The build makes a script of this
// for each of the engine's languages, with that language's files.
import { isDataUrl } from '../element/game-paths.js';
import { pluralForm } from '../ui/plural-form.js';
import { bestMatch } from './match.js';

/** @import { CustomGame } from '../element/custom-game.js' */
/** @import { Manifest } from '../ui/manifest.js' */
/** @import { Entry, Translation, Values } from '../ui/strings.js' */

/** @typedef {{strings?: Record<string, Entry>, text?: Record<string, Entry>}} LanguageFile */

/**
 * @typedef {object} BuiltInFiles
 * @property {LanguageFile} engine
 * @property {Record<string, LanguageFile>} adventure By the path that its game.json gives.
 * @property {string} styles
 */

/** The parts of the HUD that show only a game's own text. */
const GAME_TEXT = ['title', 'boss-name', 'speech', 'caption', 'speaker', 'line', 'answers', 'narration', 'banner'];

/**
 * Rejects if the game's file cannot be fetched or read.
 *
 * @param {object} sources
 * @param {string[]} sources.tags The most wanted first.
 * @param {string} sources.builtIn The language of `files`.
 * @param {BuiltInFiles} sources.files
 * @param {Manifest} sources.manifest
 * @param {CustomGame | null} sources.customGame
 * @returns {Promise<Translation>}
 */
export async function loadTranslation({ tags, builtIn, files, manifest, customGame }) {
  const written = manifest.language ?? 'en';
  const translated = manifest.languages ?? {};
  const ofGame = [...Object.keys(translated), written];
  const textLanguage = bestMatch(tags, ofGame) ?? written;
  const language = bestMatch(tags, [...ofGame, builtIn]) ?? written;

  const path = translated[textLanguage];
  const file = path && customGame ? await readFile(path, customGame) : (files.adventure[path] ?? {});
  const game = new Catalogue(file, textLanguage);
  const engine = new Catalogue(files.engine, builtIn);
  const words = new Map(Object.entries(manifest.words ?? {}));

  /** @type {Translation['text']} */
  const text = (source, values) =>
    game.text(source, values) ?? (textLanguage === language ? engine.text(source, values) : undefined);

  /** @type {Translation['string']} */
  const reworded = (key, values) => {
    const entry = words.get(key);
    const source = typeof entry === 'object' ? entry?.other : entry;
    return source && (game.text(source, values) ?? pluralForm(entry, written, values.count));
  };

  return {
    language,
    text,
    string: (key, values) =>
      (textLanguage === language ? game.string(key, values) : undefined) ??
      reworded(key, values) ??
      engine.string(key, values),
    adapt(overlay, addStyles) {
      addStyles(files.styles);
      // A screen reader must hear of it where the menus are translated and the game is not.
      for (const name of GAME_TEXT) {
        overlay.querySelector(`[data-hud=${name}]`)?.setAttribute('lang', textLanguage);
      }
    },
  };
}

/**
 * @param {string} path
 * @param {CustomGame} game
 * @returns {Promise<LanguageFile>}
 */
async function readFile(path, game) {
  const name = isDataUrl(path) ? 'languages' : path;
  await game.files.text(path).catch((cause) => {
    game.files.forget(path);
    throw new Error(`${name}: error: ${cause.message}`, { cause });
  });
  const file = await game.json(path);
  if (!file?.text && !file?.strings) {
    throw new Error(`${name}: error: a language file needs "text" or "strings"`);
  }
  return file;
}

/** One language file. A game's may come from a stranger, so whatever in it is not a text counts as untranslated. */
class Catalogue {
  #strings;
  #texts;
  #language;

  /**
   * @param {LanguageFile} file
   * @param {string} language
   */
  constructor({ strings, text }, language) {
    this.#strings = new Map(Object.entries(strings ?? {}));
    this.#texts = new Map(Object.entries(text ?? {}));
    this.#language = language;
  }

  /**
   * @param {string} key
   * @param {Values} values
   */
  string(key, values) {
    return this.#formOf(this.#strings.get(key), values.count);
  }

  /**
   * A line's plural form goes by the first of its variables that is a number.
   *
   * @param {string} source
   * @param {Values} values
   */
  text(source, values) {
    const count = values.count ?? Object.values(values).find((value) => typeof value === 'number');
    return this.#formOf(this.#texts.get(source), count);
  }

  /**
   * @param {Entry | undefined} entry
   * @param {unknown} count
   */
  #formOf(entry, count) {
    const form = pluralForm(entry ?? '', this.#language, count);
    return typeof form === 'string' && form !== '' ? form : undefined;
  }
}
