// Internal: the name of an ending, and the figures of the run that reached it.
import { part } from '../../hud/dom.js';
import { clockTime } from '../../clock-time.js';
import { find, icon, offer, setTexts, setTiles } from '../dom.js';

/** @import { Context } from '../screens.js' */
/** @import { Run, Status } from '../status.js' */

/**
 * @param {HTMLElement} screen
 * @param {Status} status
 * @param {boolean} hasRolledCredits Until then, they are the only way on.
 * @param {Context} context
 */
export function fillResults(screen, { ending, endingsSeen, run }, hasRolledCredits, { strings, readGame }) {
  const { t, text } = strings;
  const game = readGame();
  const endings = game.endings ?? [];
  const reached = endings.find(({ id }) => id.toLowerCase() === ending?.toLowerCase());
  const seen = endings.filter((each) => each === reached || endingsSeen.includes(each.id));
  screen.dataset.ending = String(ending);
  screen.style.setProperty('--ending', reached?.colour ?? null);
  screen.classList.toggle('settled', hasRolledCredits);
  setTexts(screen, {
    'ending-name': text(reached?.title ?? '') || t('results.the_end'),
    'ending-text': text(reached?.text ?? ''),
    'ending-after': text(reached?.after ?? ''),
    'endings-seen': t('results.endings_seen', { count: seen.length, all: endings.length }),
  });
  find(screen, '.endings').hidden = endings.length < 2;
  part(screen, 'ending-lamps').replaceChildren(
    ...endings.map((each) => {
      const lamp = icon('art-lantern', seen.includes(each) ? 'icon lit' : 'icon');
      lamp.style.setProperty('--ending', each.colour ?? 'var(--gold)');
      return lamp;
    }),
  );
  setTiles(part(screen, 'ending-tally'), tilesOf(run), strings);
  const isOver = hasRolledCredits || !game.credits?.length;
  offer(screen, { credits: !isOver, resume: isOver, 'new-game': isOver });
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
