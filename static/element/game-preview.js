// Internal: shows a custom game's own poster before the game is fetched.
import { parse } from 'jsonc-parser';
import { bestMatch } from '../language/match.js';
import { Cover } from '../ui/custom/cover.js';
import { ByteBudget } from './game-errors.js';
import { GameFiles } from './game-files.js';
import { MANIFEST, sourceAt } from './game-source.js';

/** @import { Manifest } from '../ui/manifest.js' */
/** @import { Frame } from './frame.js' */

/** All that is fetched for a visitor who may never press Play. */
const MOST_BYTES = 2 * 1024 * 1024;

/**
 * A zip, a game that is larger than the limit or one that cannot be read keeps the plain poster. Its errors are
 * reported when it is played.
 *
 * @param {URL} address
 * @param {{panel: HTMLElement, signal: AbortSignal}} poster Its signal aborts when it is given to another game.
 * @param {Frame} frame
 */
export async function previewGame(address, { panel, signal }, frame) {
  if (/\.zip$/i.test(address.pathname)) {
    return;
  }
  const refuseZip = () => Promise.reject(new Error('a zip has no preview'));
  const source = await sourceAt(address, refuseZip, signal, new ByteBudget(MOST_BYTES));
  const files = new GameFiles(source.read, () => {});
  const game = parse(await files.text(MANIFEST), [], { allowTrailingComma: true });
  if (typeof game.id === 'string') {
    const cover = new Cover({ ...game, ...(await translateCover(game, files, frame.languagePreference.tags())) });
    await cover.load(files, signal);
    signal.throwIfAborted();
    frame.name(cover.title);
    frame.addStyles(BUILD.coverStyles, signal);
    cover.showOnPoster(panel, signal);
  }
}

/**
 * The title and the tagline in the player's language. A language file that cannot be read leaves them as they are.
 *
 * @param {Manifest} game
 * @param {GameFiles} files
 * @param {string[]} tags The most wanted first.
 */
async function translateCover({ title = '', tagline = '', language, languages }, files, tags) {
  const path = languages?.[bestMatch(tags, [...Object.keys(languages), language ?? 'en']) ?? ''];
  const file = path ? await files.text(path).catch(() => '') : '';
  const texts = new Map(Object.entries(parse(file, [], { allowTrailingComma: true })?.text ?? {}));
  const translate = (/** @type {string} */ source) =>
    (typeof texts.get(source) === 'string' && texts.get(source)) || source;
  return { title: translate(title), tagline: translate(tagline) };
}
