// Internal: adds the markup and the styles of links to a game's screens.
import { addMarkup } from '../ui/screens/dom.js';

/** @import { Screens } from '../ui/screens/screens.js' */

/**
 * Does so once. Returns the screens' parts.
 *
 * @param {Screens} screens
 */
export function withLinkMarkup({ parts }) {
  const { root, context } = parts;
  if (!root.querySelector('[data-hud=share]')) {
    context.addStyles(BUILD.linkStyles);
    addMarkup(root, BUILD.linkMarkup, context.strings);
  }
  return parts;
}
