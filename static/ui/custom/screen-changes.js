// Internal: what a custom game changes on each screen, once that has been filled in as the adventure's would be.
import { part } from '../hud/dom.js';
import { find, offer } from '../screens/dom.js';
import { isFigure, setFigures } from './figures.js';

/** @import { Context } from '../screens/screens.js' */
/** @import { Status } from '../screens/status.js' */
/** @import { Counter } from './counters.js' */
/** @import { Presentation } from './presentation.js' */

/** @typedef {(screen: HTMLElement, status: Status, presentation: Presentation, context: Context) => void} Change */

/** @type {Record<string, Change>} By the name of the screen. */
export const SCREEN_CHANGES = {
  start: changeTitle,
  pause: changePause,
  settings: changeSettings,
  earlier_runs: changeEarlierRuns,
  game_over: changeGameOver,
  ending: changeResults,
  credits: changeCredits,
  map: changeMap,
};

/** @type {Change} */
function changeTitle(screen, _, { cover }, { strings }) {
  const title = strings.text(cover.title);
  if (screen.classList.replace('start', 'title')) {
    find(screen, '.signpost').classList.replace('signpost', 'title-menu');
    find(screen, '.planks').classList.remove('planks');
    find(screen, '.lantern').remove();
    screen.prepend(cover.drawPoster() ?? '');
  }
  offer(screen, { 'other-mode': false, daily: false });
  screen.ariaLabel = title;
  cover.fillWordmark(find(screen, 'h2'), title);
}

/** @type {Change} */
function changePause(screen, { run, isBrawl }, presentation, { strings }) {
  offer(screen, { map: isBrawl || !presentation.lacksMap });
  if (!isBrawl) {
    setFigures(part(screen, 'pause-tiles'), presentation.counters.filter(isFigure), run, presentation, strings);
  }
}

/** @type {Change} */
function changeSettings(screen, { run }, { controls, game }) {
  const unused = controls.unused(run.tools);
  const mark = (/** @type {Element | null | undefined} */ element, /** @type {boolean} */ isUnused) =>
    element?.classList.toggle('unused', isUnused);
  for (const row of screen.querySelectorAll('[data-binds]')) {
    const control = String(row.getAttribute('data-binds'));
    mark(row, unused.includes(control));
    if (controls.renamed.includes(control)) {
      find(row, 'use').setAttribute('href', '#icon-button');
    }
  }
  mark(screen.querySelector('[name=toggle_shield]')?.closest('.row'), unused.includes('shield'));
  mark(find(screen, '[data-command=credits]'), !game.credits?.length);
  find(screen, '[data-command=bind-all]').dataset.subject = unused.join(' ');
}

/** @type {Change} */
function changeEarlierRuns(screen, { earlierRuns }, presentation, { strings }) {
  const counters = presentation.counters.filter(isFigure);
  for (const [index, list] of [...screen.querySelectorAll('.tiles')].entries()) {
    setFigures(/** @type {HTMLElement} */ (list), counters, earlierRuns[index].run, presentation, strings);
  }
}

/** @type {Change} */
function changeGameOver(screen, { run, isBrawl, coinsAfterGameOver }, presentation, { strings }) {
  if (isBrawl) {
    return;
  }
  const counters = presentation.counters.filter(isFinalFigure);
  const tiles = setFigures(part(screen, 'game-over-tiles'), counters, run, presentation, strings);
  for (const tile of tiles.filter((_, index) => counters[index].show === 'coins')) {
    find(tile, 'b').textContent = strings.t('tile.share', { some: coinsAfterGameOver, all: run.coins });
  }
}

/** @type {Change} */
function changeResults(screen, { run }, presentation, { strings }) {
  screen.style.setProperty('--ending', presentation.cover.style.onBackdrop(screen.style.getPropertyValue('--ending')));
  setFigures(part(screen, 'ending-tally'), presentation.counters.filter(isFinalFigure), run, presentation, strings);
}

/** @type {Change} */
function changeCredits(screen, _, { cover }, { strings }) {
  cover.fillWordmark(find(screen, '.roll h2'), strings.text(cover.title));
}

/** @type {Change} */
function changeMap(screen, _, { game, images }) {
  if (!screen.querySelector('.cover')) {
    part(screen, 'isles').prepend(images.draw(game.map?.image, 'cover') ?? '');
  }
}

/** @param {Counter} counter */
function isFinalFigure(counter) {
  return isFigure(counter) && counter.show !== 'lives';
}
