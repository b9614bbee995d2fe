// Internal: the name of an ending, and the figures of the run that reached it.
import { part } from '../../hud/dom.js';
import { icon, offer, setTexts, setTiles } from '../dom.js';

/** @import { Run, Status } from '../status.js' */
/** @import { Strings } from '../../strings.js' */

/** From the faintest light to the brightest. */
const ENDINGS = ['counterfeit', 'dim', 'restored', 'radiant'];

const TICKS_PER_SECOND = 60;

/**
 * @param {HTMLElement} screen
 * @param {Status} status
 * @param {boolean} hasRolledCredits Until then, they are the only way on.
 * @param {Strings} strings
 */
export function fillResults(screen, { ending, endingsSeen, run }, hasRolledCredits, strings) {
  const { t } = strings;
  const seen = ENDINGS.filter((name) => name === ending || endingsSeen.includes(name));
  screen.dataset.ending = String(ending);
  screen.classList.toggle('settled', hasRolledCredits);
  setTexts(screen, {
    'ending-name': t(`ending.${ending}`),
    'ending-text': t(`ending.${ending}.text`),
    'ending-after': t(`ending.${ending}.after`),
    'endings-seen': t('results.endings_seen', { count: seen.length, all: ENDINGS.length }),
  });
  part(screen, 'ending-lamps').replaceChildren(
    ...ENDINGS.map((name) => icon('art-lantern', seen.includes(name) ? `icon lit ${name}` : 'icon')),
  );
  setTiles(part(screen, 'ending-tally'), tilesOf(run), strings);
  offer(screen, { credits: !hasRolledCredits, resume: hasRolledCredits, 'new-game': hasRolledCredits });
}

/** @param {Run} run */
function tilesOf({ ticks = 0, falls = 0, orbs, falseOrbs, coins }) {
  return [
    { art: 'art-time', name: 'tile.time', count: ticks, text: clockTime(ticks) },
    { art: 'art-fall', name: 'tile.falls', count: falls },
    { art: 'ringed-orb', name: 'tile.true_orbs', count: orbs.length - falseOrbs.length },
    { art: 'false-orb', name: 'tile.false_orbs', count: falseOrbs.length },
    { art: 'coin', name: 'tile.coins', count: coins },
  ];
}

/**
 * As 7:05, or 1:07:05.
 *
 * @param {number} ticks
 */
function clockTime(ticks) {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ number) => String(number).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
