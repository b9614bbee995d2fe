// Internal: what the map says of a place.
import { giftText } from '../../gifts.js';
import { canPay, isDone, orbOffsets, orbState } from './atlas.js';

/** @import { Manifest } from '../../manifest.js' */
/** @import { Strings } from '../../strings.js' */
/** @import { Run } from '../status.js' */
/** @import { Place } from './atlas.js' */

/**
 * Sentences on what it is, its gate, its guardian and its gift.
 *
 * @param {Place} place
 * @param {Run} run
 * @param {Manifest} game
 * @param {Strings} strings
 */
export function factsOf(place, run, game, strings) {
  const { t, text } = strings;
  const sentences = [text(place.about)];
  if (!canPay(place, run)) {
    const { orbs, tools } = place.gate;
    const needs = [...(orbs > 0 ? [t('map.orbs', { count: orbs })] : []), ...tools.map((tool) => t(`tool.${tool}`))];
    sentences.push(t('map.needs', { needs: strings.list(needs) }));
  }
  if (place.guardian) {
    sentences.push(t(isDone(place, run) ? 'map.guardian_beaten' : 'map.guardian', { guardian: text(place.guardian) }));
  }
  return [...sentences, giftOf(place, run, game, strings)].filter(Boolean);
}

/**
 * The true orb of any world brings the gift, and a blank one never does.
 *
 * @param {Place} place
 * @param {Run} run
 * @param {Manifest} game
 * @param {Strings} strings
 */
function giftOf(place, run, game, { t, text }) {
  const states = [...orbOffsets(game).values()].map((offset) => orbState(place, offset, run));
  const gift = text(giftText(game, place.baseId));
  if (!gift) {
    return '';
  } else if (states.includes('found')) {
    return t('map.your_gift', { gift });
  } else if (orbState(place, 0, run) === 'missing') {
    return t('map.its_gift', { gift });
  }
  return t(states.includes('missing') ? 'map.gift_elsewhere' : 'map.gift_lost');
}
