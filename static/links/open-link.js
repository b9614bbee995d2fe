// Internal: starts what a link holds, in a game that has no storage, or else the page's own game with a word on why not.
import { unwrap } from '../element/answer.js';
import { part } from '../ui/hud/dom.js';
import { setTexts } from '../ui/screens/dom.js';
import { forgetLink } from './link-address.js';
import { partsOf } from './link-content.js';
import { LinkError } from './link-error.js';
import { dataOf, decodeLink } from './link-format.js';
import { withLinkMarkup } from './link-markup.js';
import { LinkScreens } from './link-screens.js';

/** @import { Call, GameSlot, Mounted } from '../element/game-slot.js' */
/** @import { Playable } from '../element/playable.js' */
/** @import { LinkFacts, RunFacts } from './link-status.js' */

/** A short run is checked before the first frame. */
const FIRST_CHECK_MS = 150;

// A longer one has so much at a time, and while the player is playing, a rest between.
const CHECK_MS = 8;
const CHECK_REST_MS = 50;

/** How much of a developer's message is shown. */
const LONGEST_DETAIL = 200;

const NEWER = /newer Orbfall|: edition: must be at most/;
const OTHER_GAME = /this replay is of the game/;

/**
 * Rejects only if a download fails, or the page's own game does.
 *
 * @param {string} hash
 * @param {GameSlot} slot One that has yet to start a game.
 * @param {Playable | null | false} ownGame The address of the game that the page has in place of the adventure.
 * @param {() => Promise<string[]>} startOwn
 */
export async function openLink(hash, slot, ownGame, startOwn) {
  try {
    const json = await decodeLink(dataOf(hash) ?? '');
    slot.isLinked = true;
    return await start(json, slot, ownGame);
  } catch (error) {
    if (/** @type {{canRetry?: boolean}} */ (error).canRetry) {
      throw error;
    }
    slot.isLinked = false;
    const warnings = await startOwn();
    showTrouble(/** @type {Error} */ (error), slot.mounted);
    return warnings;
  }
}

/**
 * @param {string} json
 * @param {GameSlot} slot
 * @param {Playable | null | false} ownGame
 */
async function start(json, slot, ownGame) {
  const { format, gameFile } = partsOf(json);
  const carried = format === 'game' ? json : format === 'replay' && gameFile;
  if (ownGame && (format !== 'replay' || carried)) {
    throw new LinkError('link.other_game');
  }
  /** @type {Call} */
  const open = () =>
    begin(format === 'game' ? '' : json, json, slot.mounted, settingsOf(slot.mounted, Boolean(ownGame)));
  const game = ownGame || carried;
  if (game) {
    return slot.switchTo(game, open);
  }
  /** @type {AbortController | undefined} */
  let life;
  const prepare = (/** @type {Mounted} */ mounted) => {
    ({ life } = mounted);
    return format === 'replay' && mounted.packs.addEditions();
  };
  try {
    return await slot.startBuiltIn({ isElsewhere: true, resumes: false, level: json, prepare }, open);
  } catch (error) {
    life?.abort();
    throw error;
  }
}

/**
 * Answers as a `Call` does.
 *
 * @param {string} levelOrReplay Empty for a game by itself.
 * @param {string} json All that the link holds.
 * @param {Mounted} mounted
 * @param {string} settings
 */
function begin(levelOrReplay, json, { game, host, life }, settings) {
  /** @type {LinkFacts} */
  const link = unwrap(game.openLink(levelOrReplay, settings));
  host.seed = () => link.seed;
  const screens = new LinkScreens(host, link, json);

  const check = (/** @type {number} */ milliseconds) => {
    /** @type {RunFacts} */
    const run = JSON.parse(game.checkLink(milliseconds));
    screens.showRun(run);
    if (run.verdict === 'checking') {
      const isPlaying = host.overlay.dataset.screen === 'none';
      setTimeout(() => life.signal.aborted || check(CHECK_MS), isPlaying ? CHECK_REST_MS : 0);
    }
  };
  check(FIRST_CHECK_MS);
  // A game waits at its title.
  if (!host.customGame) {
    game.pause();
  }
  screens.greet();
  return JSON.stringify({ value: [] });
}

/**
 * The player's controls, volume and assists, from the save of the page's own game.
 *
 * @param {Mounted} mounted
 * @param {boolean} isOwnGame Whether the link plays that game. The id of any other is only its own claim.
 */
function settingsOf({ host }, isOwnGame) {
  const key = host.element.getAttribute('save-key') || 'orbfall';
  try {
    const save = localStorage.getItem(isOwnGame ? `${key}~game~${host.customGame?.manifest.id}` : key);
    return JSON.stringify({ ...JSON.parse(save ?? '{}').settings });
  } catch {
    // Storage is blocked, or the save is damaged, which its own game will say.
    return '{}';
  }
}

/**
 * @param {Error} error
 * @param {Mounted} mounted
 */
function showTrouble(error, { game, host }) {
  const { root, pages, context } = withLinkMarkup(host.screens);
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
