// Internal: fills in the title and the pause menu as they come up.
import { part } from '../hud/dom.js';
import { find, offer, setTexts, setTiles } from './dom.js';

/** @import { Tile } from './dom.js' */
/** @import { Page } from './screens.js' */
/** @import { Run, Status } from './status.js' */

const USUAL_LIVES = 3;

/** @type {Record<string, Page>} By the name of the screen. */
export const PAGES = {
  start: fillTitle,
  pause: fillPause,
};

/** @type {Page} */
function fillTitle(screen, status, context) {
  const { t, text } = context.strings;
  const { run } = status;
  const isBrawl = status.isBrawl && !context.presentation;
  const { start, lives, tagline } = context.readGame();
  const isUnderWay = run.room !== start || run.orbs.length > 0 || run.coins > 0 || run.lives !== (lives ?? USUAL_LIVES);
  setTexts(screen, {
    tagline: isBrawl ? t('start.brawl_tagline') : text(tagline ?? ''),
    play: t(isBrawl ? 'start.brawl' : isUnderWay ? 'start.continue' : 'start.play'),
    'other-mode': t(isBrawl ? 'start.adventure' : 'start.brawl'),
  });
  find(screen, '[data-command=other-mode] use').setAttribute('href', isBrawl ? '#icon-lighthouse' : '#icon-brawl');
}

/** @type {Page} */
function fillPause(screen, status, { hud, names, packs, strings }) {
  const { t, text } = strings;
  const remark = names.expand(hud.lastRemark);
  setTexts(screen, {
    'pause-room': text(status.roomName),
    'to-map': t(status.isBrawl ? 'pause.arena' : 'pause.map'),
    'last-remark': remark && t('pause.remark', { remark }),
  });
  setTiles(part(screen, 'pause-tiles'), status.isBrawl ? brawlTiles(status) : runTiles(status.run), strings);
  packs.script?.fillBrawlSummary(screen, status, strings);
  offer(screen, {
    hub: status.canReturnToHub,
    'show-me': status.hasWalkthrough && !status.isHub,
    watch: status.canWatch,
    'last-dialogue': hud.lastDialogue.length > 0,
    'earlier-runs': status.earlierRuns.length > 0,
    'full-screen': document.fullscreenEnabled,
    title: status.hasTitle,
  });
}

/**
 * @param {Run} run
 * @returns {Tile[]}
 */
export function runTiles({ orbs, coins, lives }) {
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
export function brawlTiles({ score, waves }) {
  return [
    { art: 'art-cup', name: 'tile.points', count: score },
    { art: 'art-wave', name: 'tile.waves', count: waves },
  ];
}
