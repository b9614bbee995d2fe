// Internal: the screens that come with the second pack. The first has only what the title and a pause need.
import { part } from '../../hud/dom.js';
import { addMarkup, setTexts } from '../dom.js';
import { readPlaces } from './atlas.js';
import { fillDaily } from './brawl-pages.js';
import { fillCredits } from './credits-page.js';
import { fillGameOver } from './game-over-page.js';
import { fillEarlierRuns, fillLastDialogue } from './list-pages.js';
import { MapPage } from './map-page.js';
import { RacePages } from './race-pages.js';
import { fillResults } from './results-page.js';
import { addSeatingScreens } from './seating-screens.js';

/** @import { Context, Page } from '../screens.js' */
/** @import { Status } from '../status.js' */
/** @import { Place } from './atlas.js' */

const FOLDER = 'ui/screens/later';

/**
 * Adds their styles and markup, and returns what fills each in.
 *
 * @param {HTMLElement} root
 * @param {Context} context
 * @returns {Record<string, Page>}
 */
export function addLaterScreens(root, context) {
  const { strings } = context;
  const { t } = strings;
  const read = (/** @type {string[]} */ ...names) =>
    names.map((name) => context.packs.file(`${FOLDER}/${name}`)).join('');
  context.addStyles(read('lists.css', 'settings.css', 'game-over.css', 'map.css', 'results.css', 'credits.css'));
  addMarkup(root, read('art.html', 'screens.html'), strings);
  context.addStyles(read('races.css'));
  addMarkup(root, read('races.html'), strings);
  context.addStyles(read('brawl.css'));
  addMarkup(root, read('boon-icons.html', 'brawl.html'), strings);
  context.listeners.add(part(root, 'roll'), 'animationend', () =>
    setTexts(root, { 'leave-credits': t('start.continue') }),
  );

  /** @type {Place[] | undefined} */
  let knownPlaces;
  const places = () => (knownPlaces ??= placesOf(context));

  /** @type {RacePages | undefined} */
  let racePages;
  const races = () => (racePages ??= new RacePages(context, places()));

  /** @type {MapPage | undefined} */
  let map;

  /** @type {Status | undefined} Stands for the ending whose credits have rolled. */
  let credited;

  return {
    earlier_runs: fillEarlierRuns,
    last_dialogue: fillLastDialogue,
    game_over: fillGameOver,
    daily: fillDaily,
    players: addSeatingScreens(root, context, read),
    map: (screen, status) => (map ??= new MapPage(screen, context, places(), races())).update(status),
    races: (screen, status) => races().fillList(screen, status),
    race_pause: (screen, status) => races().fillPause(screen, status),
    race_result: (screen, status) => races().fillResult(screen, status),
    ending: (screen, status) => fillResults(screen, status, status === credited, context),
    credits: (screen, status) => {
      credited = status;
      fillCredits(screen, context);
    },
  };
}

/** @param {Context} context */
function placesOf({ readGame, readJson, presentation }) {
  const game = readGame();
  const readRoom = (/** @type {string} */ id) => presentation?.rooms.get(id) ?? readJson(String(game.rooms[id]));
  return readPlaces(game, (id) => readRoom(id).exits ?? []);
}
