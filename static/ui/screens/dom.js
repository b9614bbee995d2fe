// Internal: small pieces of markup that several screens use.
import { part } from '../hud/dom.js';

/** @import { Strings } from '../strings.js' */

const SVG = 'http://www.w3.org/2000/svg';

/**
 * Adds markup to a parent, and gives it its words, its icons and its islands' scenery.
 *
 * @param {HTMLElement} parent
 * @param {string} html One of the game's own files.
 * @param {Strings} strings
 */
export function addMarkup(parent, html, strings) {
  const holder = document.createElement('template');
  holder.innerHTML = html;
  strings.translate(holder.content);
  addIcons(holder.content);
  const islands = holder.content.querySelectorAll('.island');
  parent.append(holder.content);
  islands.forEach((island) => stamp('scenery', island));
}

/**
 * Adds a copy of a `<template data-template>` to a parent.
 *
 * @param {string} name
 * @param {Element} parent
 */
export function stamp(name, parent) {
  const template = /** @type {HTMLTemplateElement} */ (
    parent.closest('.screens')?.querySelector(`[data-template=${name}]`)
  );
  const copy = /** @type {DocumentFragment} */ (template.content.cloneNode(true));
  addIcons(copy);
  return parent.appendChild(/** @type {HTMLElement} */ (copy.firstElementChild));
}

/**
 * @param {string} symbol Its id.
 * @param {string} [className]
 */
export function icon(symbol, className = 'icon') {
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('class', className);
  svg.setAttribute('aria-hidden', 'true');
  svg.appendChild(document.createElementNS(SVG, 'use')).setAttribute('href', `#${symbol}`);
  return svg;
}

/**
 * @param {ParentNode} root
 * @param {string} selector It must match.
 */
export function find(root, selector) {
  return /** @type {HTMLElement} */ (root.querySelector(selector));
}

/**
 * @param {HTMLElement} root
 * @param {Record<string, string>} texts By the `data-hud` of the elements that get them.
 */
export function setTexts(root, texts) {
  for (const [name, text] of Object.entries(texts)) {
    part(root, name).textContent = text;
  }
}

/**
 * Shows or hides a screen's buttons.
 *
 * @param {HTMLElement} screen
 * @param {Record<string, boolean>} commands
 */
export function offer(screen, commands) {
  for (const [command, isOffered] of Object.entries(commands)) {
    find(screen, `[data-command=${command}]`).hidden = !isOffered;
  }
}

/**
 * Gives the islands in an element the ground and the rock of a theme.
 *
 * @param {HTMLElement} element
 * @param {{ground: string, rock: string[]}} theme From `looks/themes.json`.
 */
export function paint(element, { ground, rock }) {
  element.style.setProperty('--ground', ground);
  element.style.setProperty('--rock', rock[0]);
  element.style.setProperty('--deep', rock[1]);
}

/**
 * A figure, with its picture and its name.
 *
 * @typedef {object} Tile
 * @property {string} art The id of its symbol.
 * @property {string} name A key of the string table.
 * @property {number} count
 * @property {string} [text] What is shown, if not the count.
 */

/**
 * @param {HTMLElement} list
 * @param {Tile[]} tiles
 * @param {Strings} strings
 */
export function setTiles(list, tiles, strings) {
  list.replaceChildren();
  for (const [order, { art, name, count, text }] of tiles.entries()) {
    const tile = stamp('tile', list);
    tile.prepend(icon(art));
    tile.style.setProperty('--order', String(order));
    find(tile, 'b').textContent = text ?? strings.number(count);
    find(tile, 'span').textContent = ` ${strings.t(name, { count })} `;
  }
}

/** @param {ParentNode} root */
function addIcons(root) {
  for (const element of root.querySelectorAll('[data-icon]')) {
    element.prepend(icon(String(element.getAttribute('data-icon'))));
  }
}
