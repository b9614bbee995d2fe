// Internal: the addresses that links lead to.
import { encodeLink } from './link-format.js';
import { dataOf } from './link-marker.js';

/** This script lies in the site's `assets/`. */
const SITE = new URL('../', import.meta.url);

/** Chromium goes to no longer address. */
const LONGEST_ADDRESS = 2 * 1024 * 1024;

/**
 * The address that plays some JSON: on the page that the element's `links` names, or else on the site's own.
 *
 * @param {string} json
 * @param {HTMLElement} element
 */
export async function addressOf(json, element) {
  const named = element.getAttribute('links');
  const address = named === null ? new URL('index.html', SITE) : new URL(named, document.baseURI);
  address.hash = '';
  return `${address}#play=${await encodeLink(json)}`;
}

/**
 * The address that opens some JSON in the editor, or null unless the element is on the site's own page and the
 * address can be gone to.
 *
 * @param {string} json
 * @param {HTMLElement} element
 */
export async function remixAddressOf(json, element) {
  const isOwnPage = element.matches('[links]:not([game])') && new URL('.', location.href).href === SITE.href;
  const address = isOwnPage ? `${SITE}editor/#play=${await encodeLink(json)}` : null;
  return address && address.length <= LONGEST_ADDRESS ? address : null;
}

/**
 * Takes a link out of the page's address, so that a reload does not open it again. The browser's Back does.
 *
 * @param {HTMLElement} element
 */
export function forgetLink(element) {
  if (element.hasAttribute('links') && dataOf(location.hash) !== null) {
    history.pushState(null, '', location.href.split('#')[0]);
  }
}
