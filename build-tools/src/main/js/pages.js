// The game's own page.
import { bundle } from './bundle.js';
import { isLanguageScript } from './languages.js';
import { readMinified } from './minify.js';
import { readText } from './project.js';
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

/** @param {Site} site */
export function addIcon(site) {
  return site.addAsset('icon.svg', readText('static/icon.svg'));
}

/**
 * @param {string} html
 * @param {Record<string, string>} links New addresses by the old.
 */
export function relink(html, links) {
  return html.replace(/\b(href|src)="([^"]*)"/g, (_, attribute, link) => `${attribute}="${links[link] ?? link}"`);
}
