// Internal: starts what a link holds, in a game that has no storage, or else the page's own game with a word on why not.
import { unwrap } from '../element/answer.js';
import { remixAddressOf } from './link-address.js';
import { partsOf } from './link-content.js';
import { LinkError } from './link-error.js';
import { decodeLink } from './link-format.js';
import { dataOf } from './link-marker.js';
import { LinkScreens } from './link-screens.js';
import { showTrouble } from './trouble-page.js';

/** @import { Call, GameSlot, Mounted } from '../element/game-slot.js' */
/** @import { Playable } from '../element/playable.js' */
/** @import { LinkFacts, RunFacts } from './link-status.js' */

/** A short run is checked before the first frame. */
const FIRST_CHECK_MS = 150;

// A longer one has so much at a time, and while the player is playing, a rest between.
const CHECK_MS = 8;
const CHECK_REST_MS = 50;

/**
 * Rejects only if a download fails, or the page's own game does.
 *
 * @param {string} hash
 * @param {HTMLElement} element
 * @param {GameSlot} slot One that has yet to start a game.
 * @param {Playable | null | false} ownGame The address of the game that the page has in place of the adventure.
 * @param {() => Promise<string[]>} startOwn
 */
export async function openLink(hash, element, slot, ownGame, startOwn) {
  try {
    const json = await decodeLink(dataOf(hash) ?? '');
    slot.isLinked = true;
    return await start(json, element, slot, ownGame);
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
 * @param {HTMLElement} element
 * @param {GameSlot} slot
 * @param {Playable | null | false} ownGame
 */
async function start(json, element, slot, ownGame) {
  const { format, gameFile } = partsOf(json);
  const carried = format === 'game' ? json : format === 'replay' && gameFile;
  if (ownGame && (format !== 'replay' || carried)) {
    throw new LinkError('link.other_game');
  }
  const sent = { json, isBareGame: format === 'game', remix: await remixAddressOf(json, element) };
  /** @type {Call} */
  const open = () => begin(sent, slot.mounted, settingsOf(slot.mounted, Boolean(ownGame)));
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
 * @param {{json: string, isBareGame: boolean, remix: string | null}} sent
 * @param {Mounted} mounted
 * @param {string} settings
 */
function begin({ json, isBareGame, remix }, { game, host, life }, settings) {
  host.runScript = (name) => `a link cannot call the page's script "${name}"`;
  /** @type {LinkFacts} */
  const link = unwrap(game.openLink(isBareGame ? '' : json, settings));
  host.seed = () => link.seed;
  const screens = new LinkScreens(host, link, json, remix);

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
  if (screens.isRace) {
    // So that the picture behind the card is already of the ghost's start line.
    unwrap(game.restart());
  }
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
