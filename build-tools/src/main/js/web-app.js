// What makes the site's page an app that can be installed and played offline.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { Resvg, initWasm } from '@resvg/resvg-wasm';
import { bundle } from './bundle.js';
import { BROWSERS } from './minify.js';
import { readText } from './project.js';
import { hashOf } from './site.js';

/** @import { Site } from './site.js' */

await initWasm(fs.readFileSync(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')));

/**
 * Adds the service worker, and returns the name of the build that it keeps.
 *
 * @param {Site} site
 * @param {string[]} addresses Every file that the page may ask for.
 * @param {(address: string) => boolean} isOptional Such a file is kept only for a player who has used it.
 */
export async function addWorker(site, addresses, isOptional) {
  const files = Object.fromEntries(addresses.map((address) => [address, integrityOf(site.content(address))]));
  const name = `orbfall-build-${hashOf(JSON.stringify(files))}`;
  const constants = { name, files, optional: addresses.filter(isOptional) };
  const worker = await bundle('static/offline/worker.js', { constants, target: BROWSERS });
  site.addEntryPoint('orbfall-worker.js', worker);
  return name;
}

/**
 * Adds the manifest and the icons, and returns the address of the icon that Safari takes from the page.
 *
 * @param {Site} site
 */
export function addManifest(site) {
  const square = readText('static/offline/app-icon.svg');
  const rounded = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="32 32 448 448">
    <clipPath id="corners"><rect x="32" y="32" width="448" height="448" rx="96"/></clipPath>
    <g clip-path="url(#corners)"><svg width="512" height="512">${square}</svg></g>
  </svg>`;
  /** @type {(svg: string, size: number, purpose: string) => object} */
  const icon = (svg, size, purpose) => ({
    src: addPng(site, svg, size),
    sizes: `${size}x${size}`,
    type: 'image/png',
    purpose,
  });
  const icons = [icon(rounded, 192, 'any'), icon(rounded, 512, 'any'), icon(square, 512, 'maskable')];
  const manifest = { ...JSON.parse(readText('static/offline/manifest.json')), icons };
  site.addEntryPoint('orbfall.webmanifest', JSON.stringify(manifest));
  return addPng(site, square, 180);
}

/**
 * @param {Site} site
 * @param {string} svg
 * @param {number} size In pixels.
 */
function addPng(site, svg, size) {
  const image = new Resvg(svg, { fitTo: { mode: 'width', value: size } }).render();
  return site.addAsset(`icon${size}.png`, image.asPng());
}

/** @param {Uint8Array} content */
function integrityOf(content) {
  return `sha256-${createHash('sha256').update(content).digest('base64')}`;
}
