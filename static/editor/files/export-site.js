// Exports a game as a static site, laid out as the CLI's `pack` does it.
import { fetchAsset, fetchTexts } from '../engine/engine.js';
import { filesInUse } from '../project/bundle.js';
import { asGame } from '../project/game-edits.js';
import { newAsset, slugOf } from '../project/project.js';
import { offerZip } from './save.js';

/** @import { Project } from '../project/project.js' */

const GAME_FOLDER = 'game/';
const ENGINE_FOLDER = 'engine/';

/** Keeps a browser from asking the host for its own icon. */
const NO_IMAGE = 'data:,';

/**
 * A level becomes a game of one room. Rejects with the game's first error.
 *
 * @param {import('../app.js').App} app
 */
export async function exportSite({ editor, checks }) {
  const game = asGame(editor.project.value);
  const { problems, named } = await checks.check(game);
  const error = problems.find(({ severity }) => severity === 'error');
  if (error) {
    throw new Error(`As a game, it has an error: ${error.message}`);
  }
  const own = filesInUse(game, named);
  const usesField = (/** @type {string} */ field) =>
    [...own.keys()].some((file) => game.text(file).includes(`"${field}"`));
  const engine = await fetchTexts(new URL(BUILD.engineTexts, import.meta.url));

  /** @type {Map<string, string | import('../project/project.js').Asset>} */
  const site = new Map([['index.html', pageOf(game, engine['page.html'])]]);
  own.forEach((content, path) => site.set(GAME_FOLDER + path, content));
  const needed = Object.entries(JSON.parse(engine['index.json'])).filter(([, field]) => !field || usesField(field));
  const add = async (/** @type {string} */ path) => {
    site.set(ENGINE_FOLDER + path, engine[path] ?? newAsset(await fetchAsset(new URL(`../${path}`, import.meta.url))));
  };
  await Promise.all(needed.map(([path]) => add(path)));
  offerZip(`${slugOf(game.name, 'game')}-site.zip`, site);
}

/**
 * @param {Project} game
 * @param {string} template
 */
function pageOf({ name, manifest }, template) {
  const { tagline = '', language = 'en', icon = NO_IMAGE } = manifest;
  const iconUrl = icon.startsWith('data:') ? icon : GAME_FOLDER + icon.split(/[/\\]/).map(encodeURIComponent).join('/');
  /** @type {Record<string, string>} */
  const values = { title: name, tagline, language, icon: iconUrl };
  // In one pass, so that a title cannot bring a placeholder of its own.
  return template.replace(/\{\{(\w+)}}/g, (_, key) =>
    values[key].replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`),
  );
}
