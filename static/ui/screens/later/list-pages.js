// Internal: fills in the list of earlier runs, and the last dialogue.
import { part } from '../../hud/dom.js';
import { find, setTiles, stamp } from '../dom.js';
import { runTiles } from '../pages.js';

/** @import { Page } from '../screens.js' */

/** @type {Page} */
export function fillEarlierRuns(screen, { earlierRuns }, { strings }) {
  const list = part(screen, 'earlier-list');
  list.replaceChildren();
  for (const { run, roomName } of earlierRuns) {
    const row = stamp('earlier-run', list);
    find(row, 'b').textContent = strings.text(roomName ?? '');
    setTiles(find(row, '.tiles'), runTiles(run), strings);
  }
}

/** @type {Page} */
export function fillLastDialogue(screen, _, { hud, names, strings }) {
  const list = part(screen, 'dialogue-log');
  list.replaceChildren();
  for (const { speaker, words } of hud.lastDialogue) {
    const line = stamp('logged-line', list);
    find(line, 'b').textContent = strings.text(speaker);
    names.fill(find(line, 'p'), words());
  }
}
