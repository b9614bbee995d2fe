// The site's two pages: the game, and the playground.
import { bundle } from './bundle.js';
import { isLanguageScript } from './languages.js';
import { BROWSERS, readMinified } from './minify.js';
import { namesIn, readText } from './project.js';
import { addManifest, addWorker } from './web-app.js';

/** @import { Site } from './site.js' */

/**
 * The assets that the site has by now are the game's, and are kept for offline play.
 *
 * @param {Site} site
 * @param {Record<string, string>} links What the page's links to the game's files become.
 */
export async function addGamePage(site, links) {
  const ownLinks = {
    'icon.svg': addIcon(site),
    'index.css': site.addAsset('index.css', readMinified('static/index.css')),
    'offline/register.js': site.addAsset('register.js', await bundle('static/offline/register.js', {})),
  };
  const build = await addWorker(site, [links['orbfall.js'], ...site.assets()], isLanguageScript);
  const page = relink(readText('static/index.html'), { ...links, ...ownLinks, 'app-icon.png': addManifest(site) });
  site.addEntryPoint('index.html', page.replace('orbfall-build', build));
}

/**
 * Its script has a copy of the element, so that the two are always of one build.
 *
 * @param {Site} site
 * @param {Record<string, unknown>} constants The element's, for a script in assets/.
 */
export async function addPlayground(site, constants) {
  const folder = 'static/playground/examples';
  const examples = Object.fromEntries(namesIn(folder).map((name) => [name, readText(`${folder}/${name}`)]));
  const script = await bundle('static/playground/main.js', {
    constants: { ...constants, ...choicesInSchema(), examples },
    target: BROWSERS,
  });
  const page = relink(readText('static/playground/index.html'), {
    '../icon.svg': `../${addIcon(site)}`,
    'playground.css': `../${site.addAsset('playground.css', readMinified('static/playground/playground.css'))}`,
    'main.js': `../${site.addAsset('playground.js', script)}`,
  });
  site.addEntryPoint('playground/index.html', page);
}

/** What the playground's pickers offer. */
function choicesInSchema() {
  const { ItemMode, HazardType } = JSON.parse(readText('static/level.schema.json')).definitions;
  /** @type {[{enum: string[]}, {enum: number[]}]} */
  const [names, numbers] = ItemMode.anyOf;
  return {
    itemModes: names.enum.map((name, index) => ({ name, number: numbers.enum[index] })),
    hazardTypes: HazardType.enum,
  };
}

/** @param {Site} site */
function addIcon(site) {
  return site.addAsset('icon.svg', readText('static/icon.svg'));
}

/**
 * @param {string} html
 * @param {Record<string, string>} links New addresses by the old.
 */
export function relink(html, links) {
  return html.replace(/\b(href|src)="([^"]*)"/g, (_, attribute, link) => `${attribute}="${links[link] ?? link}"`);
}
