// Internal: fills in the simpler screens as they come up.
import { part } from '../hud/dom.js';
import { t } from '../strings.js';
import { find, offer, setTexts, setTiles, stamp } from './dom.js';

/** @import { Tile } from './dom.js' */
/** @import { Page } from './screens.js' */
/** @import { Run, Status } from './status.js' */

const FULL_LIVES = 3;

/** @type {Record<string, Page>} By the name of the screen. */
export const PAGES = {
  start: fillTitle,
  pause: fillPause,
  earlier_runs: fillEarlierRuns,
  last_dialogue: fillLastDialogue,
  game_over: fillGameOver,
};

/** @type {Page} */
function fillTitle(screen, { isBrawl, run }, context) {
  const [firstRoom] = context.readJson('levels/index.json');
  const isUnderWay = run.room !== firstRoom || run.orbs.length > 0 || run.coins > 0 || run.lives !== FULL_LIVES;
  setTexts(screen, {
    tagline: t(isBrawl ? 'start.brawl_tagline' : 'start.tagline'),
    play: t(isBrawl ? 'start.brawl' : isUnderWay ? 'start.continue' : 'start.play'),
    'other-mode': t(isBrawl ? 'start.adventure' : 'start.brawl'),
  });
  find(screen, '[data-command=other-mode] use').setAttribute('href', isBrawl ? '#icon-lighthouse' : '#icon-brawl');
}

/** @type {Page} */
function fillPause(screen, status, { hud, names }) {
  setTexts(screen, {
    'pause-room': status.roomName,
    'to-map': t(status.isBrawl ? 'pause.arena' : 'pause.map'),
    'last-remark': hud.lastRemark && t('pause.remark', { remark: names.expand(hud.lastRemark) }),
  });
  setTiles(part(screen, 'pause-tiles'), status.isBrawl ? brawlTiles(status) : runTiles(status.run));
  offer(screen, {
    hub: status.canReturnToHub,
    'show-me': status.hasWalkthrough && !status.isHub,
    'last-dialogue': hud.lastDialogue.length > 0,
    'earlier-runs': status.earlierRuns.length > 0,
    'full-screen': document.fullscreenEnabled,
    title: status.hasTitle,
  });
}

/** @type {Page} */
function fillEarlierRuns(screen, { earlierRuns }) {
  const list = part(screen, 'earlier-list');
  list.replaceChildren();
  for (const { run, roomName } of earlierRuns) {
    const row = stamp('earlier-run', list);
    find(row, 'b').textContent = roomName ?? '';
    setTiles(find(row, '.tiles'), runTiles(run));
  }
}

/** @type {Page} */
function fillLastDialogue(screen, _, { hud, names }) {
  const list = part(screen, 'dialogue-log');
  list.replaceChildren();
  for (const { speaker, text } of hud.lastDialogue) {
    const line = stamp('logged-line', list);
    find(line, 'b').textContent = speaker;
    names.fill(find(line, 'p'), text);
  }
}

/** @type {Page} */
function fillGameOver(screen, status) {
  const { isBrawl, run } = status;
  const isBest = isBrawl && status.score > 0 && status.score === status.scoreToBeat;
  setTexts(screen, {
    'game-over-title': t(isBest ? 'game_over.best_title' : 'game_over.title'),
    'game-over-text': isBrawl ? brawlVerdict(status, isBest) : t('game_over.text'),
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
  setTiles(part(screen, 'game-over-tiles'), isBrawl ? brawlTiles(status) : kept);
  offer(screen, { title: isBrawl && status.hasTitle });
}

/**
 * @param {Status} status
 * @param {boolean} isBest
 */
function brawlVerdict({ isScoreAssisted, scoreToBeat }, isBest) {
  if (isBest) {
    return t(isScoreAssisted ? 'game_over.new_assisted_best' : 'game_over.new_best');
  }
  return t(isScoreAssisted ? 'game_over.assisted_best' : 'game_over.best', { score: scoreToBeat });
}

/**
 * @param {Run} run
 * @returns {Tile[]}
 */
function runTiles({ orbs, coins, lives }) {
  return [
    { art: 'ringed-orb', name: 'tile.orbs', count: orbs.length },
    { art: 'coin', name: 'tile.coins', count: coins },
    { art: 'hood', name: 'tile.lives', count: lives },
  ];
}

/**
 * @param {Status} status
 * @returns {Tile[]}
 */
function brawlTiles({ score, waves }) {
  return [
    { art: 'art-cup', name: 'tile.points', count: score },
    { art: 'art-wave', name: 'tile.waves', count: waves },
  ];
}
