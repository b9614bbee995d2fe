// Internal: fills in Game over, with what the adventure keeps or what a Brawl has scored.
import { part } from '../../hud/dom.js';
import { offer, setTexts, setTiles } from '../dom.js';
import { brawlTiles } from '../pages.js';
import { fillBrawlSummary } from './brawl-pages.js';

/** @import { Page } from '../screens.js' */
/** @import { Status } from '../status.js' */
/** @import { Strings } from '../../strings.js' */

/** @type {Page} */
export function fillGameOver(screen, status, { strings, presentation }) {
  const { t } = strings;
  const { isBrawl, run } = status;
  const isBest = isBrawl && !status.brawl.isPractice && status.score > 0 && status.score === status.scoreToBeat;
  setTexts(screen, {
    'game-over-title': t(isBest ? 'game_over.best_title' : 'game_over.title'),
    'game-over-text': isBrawl ? brawlVerdict(status, isBest, strings) : t('game_over.text'),
    'go-again': t(isBrawl ? 'game_over.brawl_again' : 'game_over.again'),
  });
  const kept = [
    { art: 'ringed-orb', name: 'tile.orbs_kept', count: run.orbs.length },
    {
      art: 'coin',
      name: 'tile.coins_kept',
      count: run.coins,
      text: t('tile.share', { some: status.coinsAfterGameOver, all: run.coins }),
    },
  ];
  setTiles(part(screen, 'game-over-tiles'), isBrawl ? brawlTiles(status) : kept, strings);
  screen.classList.toggle('brawl-results', isBrawl);
  fillBrawlSummary(screen, status, strings);
  offer(screen, {
    title: isBrawl && status.hasTitle,
    daily: status.brawl.date !== '',
    watch: isBrawl && status.canWatch,
    share: isBrawl && !status.brawl.isPractice && !presentation,
    'export-replay': isBrawl,
    rewind: status.canRewind,
  });
}

/**
 * @param {Status} status
 * @param {boolean} isBest
 * @param {Strings} strings
 */
function brawlVerdict({ isScoreAssisted, scoreToBeat, brawl }, isBest, { t }) {
  if (brawl.date) {
    return t(isBest ? 'game_over.daily.new_best' : 'game_over.daily.best', { score: scoreToBeat });
  } else if (isBest) {
    return t(isScoreAssisted ? 'game_over.new_assisted_best' : 'game_over.new_best');
  }
  return t(isScoreAssisted ? 'game_over.assisted_best' : 'game_over.best', { score: scoreToBeat });
}
