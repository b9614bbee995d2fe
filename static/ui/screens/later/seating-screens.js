// Internal: adds all that tells players how to join and what they play with.
import { part } from '../../hud/dom.js';
import { addMarkup } from '../dom.js';
import { JoinPrompt } from './join-prompt.js';
import { KeysCard } from './keys-card.js';
import { PlayersPage } from './players-page.js';

/** @import { Context, Page } from '../screens.js' */

/**
 * Returns what fills in the Players page.
 *
 * @param {HTMLElement} root
 * @param {Context} context
 * @param {(...names: string[]) => string} read Joins files of this folder.
 * @returns {Page}
 */
export function addSeatingScreens(root, { names, listeners, addStyles, strings }, read) {
  addStyles(read('players.css', 'join-prompt.css'));
  addMarkup(root, read('players.html'), strings);
  const place = part(root, 'join-place');
  // The screens are hidden in play, and these are not.
  root.after(place);
  new JoinPrompt(part(place, 'join-prompt'), names, strings);
  new KeysCard(part(place, 'keys-card'), names, listeners, strings);

  /** @type {PlayersPage | undefined} */
  let page;
  return (screen) => (page ??= new PlayersPage(screen, names, strings));
}
