// Makes one script for each of the engine's languages, with its strings, its styles and the adventure's text.
import { bundle } from './bundle.js';
import { BROWSERS, readMinified } from './minify.js';
import { namesIn, readText } from './project.js';

/** @import { Site } from './site.js' */

const FOLDER = 'static/ui/strings';

/** English first. */
export const LANGUAGES = [...new Set(['en', ...namesIn(FOLDER).map((name) => name.replace('.json', ''))])];

/** @param {string} address An asset's. */
export function isLanguageScript(address) {
  return address.startsWith('assets/language_');
}

/**
 * Returns the scripts' addresses, as `frScript` and so on. The English one has no files: it reads those of a maker's game.
 *
 * @param {Site} site
 */
export async function addLanguages(site) {
  /** @type {Record<string, string>} */
  const addresses = {};
  for (const tag of LANGUAGES) {
    const constants = { languageFiles: filesOf(tag) };
    const script = await bundle('static/language/script.js', { constants, target: BROWSERS });
    addresses[`${tag}Script`] = site.addAsset(`language_${tag}.js`, script);
  }
  return addresses;
}

/** The poster's strings by language. It shows before anything is fetched, and when that fails. */
export function posterStrings() {
  const entriesOf = (/** @type {string} */ tag) => {
    const file = JSON.parse(readText(`${FOLDER}/${tag}.json`));
    return Object.entries(file.strings ?? file).filter(([key]) => key.startsWith('poster.'));
  };
  return Object.fromEntries(LANGUAGES.map((tag) => [tag, Object.fromEntries(entriesOf(tag))]));
}

/** @param {string} tag */
function filesOf(tag) {
  const path = JSON.parse(readMinified('static/content/game.json')).languages?.[tag];
  return {
    engine: tag === 'en' ? {} : entriesIn(`${FOLDER}/${tag}.json`),
    adventure: path ? { [path]: entriesIn(`static/content/${path}`) } : {},
    styles: namesIn('static/language').includes(`${tag}.css`) ? readMinified(`static/language/${tag}.css`) : '',
  };
}

/** @param {string} path Of a language file. */
function entriesIn(path) {
  const { strings, text } = JSON.parse(readText(path));
  return { strings, text };
}
