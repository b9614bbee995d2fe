// Internal: says in plain words why a link cannot be opened.
import { part } from '../ui/hud/dom.js';
import { addMarkup, setTexts } from '../ui/screens/dom.js';
import { forgetLink } from './link-address.js';
import { LinkError } from './link-error.js';

/** @import { Mounted } from '../element/game-slot.js' */

/** How much of a developer's message is shown. */
const LONGEST_DETAIL = 200;

const NEWER = /newer Orbfall|: edition: must be at most/;
const OTHER_GAME = /this replay is of the game/;

/**
 * Lays the page over a game that has just started, and tells the host.
 *
 * @param {Error} error
 * @param {Mounted} mounted
 */
export function showTrouble(error, { game, host }) {
  const { root, pages, context } = host.screens.parts;
  context.addStyles(BUILD.linkStyles);
  addMarkup(root, BUILD.troubleMarkup, context.strings);
  const key = keyOf(error);
  const detail = key === 'link.unplayable' ? error.message.split('\n')[0].slice(0, LONGEST_DETAIL) : '';
  pages.link_trouble = (screen) =>
    setTexts(screen, { 'trouble-cause': context.strings.t(key), 'trouble-detail': detail });
  context.listeners.add(part(root, 'trouble-over'), 'click', () => forgetLink(host.element));
  if ((host.overlay.dataset.screen ?? 'none') === 'none') {
    game.pause();
  }
  host.screens.openSubPage('link_trouble');
  host.publish(JSON.stringify({ type: 'error', message: error.message }));
}

/** @param {Error} error */
function keyOf(error) {
  if (error instanceof LinkError) {
    return error.key;
  } else if (OTHER_GAME.test(error.message)) {
    return 'link.other_game';
  }
  return NEWER.test(error.message) ? 'link.newer' : 'link.unplayable';
}
