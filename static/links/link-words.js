// Internal: what the screens say of a link, and of the player's result beside its run's.
import { formatGap, formatTime } from '../ui/screens/later/race-times.js';

/** @import { Strings } from '../ui/strings.js' */
/** @import { LinkFacts, RunFacts } from './link-status.js' */

/** More than a heading shows. */
const LONGEST_NAME = 200;

/** @type {Record<string, string | undefined>} */
const REMIX_NAMES = { west: 'race.room.west', east: 'race.room.east' };

/** @type {Record<Exclude<RunFacts['verdict'], 'checking'>, string>} */
const NOTES = {
  bare: 'link.bare.help',
  clean: 'link.proven',
  assisted: 'link.assisted',
  helped: 'link.helped',
  unfinished: 'link.unfinished',
  altered: 'link.altered',
};

/**
 * @param {LinkFacts} link
 * @param {Strings} strings
 */
export function nameOf({ kind, name, world, isBuiltIn, seed }, { t, text, language }) {
  if (kind !== 'brawl' || !isBuiltIn) {
    return t(REMIX_NAMES[world] ?? 'race.room', { name: text(name).slice(0, LONGEST_NAME) });
  }
  const date = dateOfSeed(seed)?.toLocaleDateString(language, { dateStyle: 'medium', timeZone: 'UTC' });
  return date ? t('brawl.daily.named', { date }) : t('start.brawl');
}

/**
 * What the link's run has done, in a few words.
 *
 * @param {LinkFacts} link
 * @param {RunFacts} run
 * @param {Strings} strings
 */
export function headlineOf({ kind }, { verdict, progress = 0, ticks, score = 0 }, { t, language }) {
  if (verdict === 'checking') {
    return t('link.checking', { percent: Math.floor(100 * progress) });
  } else if (ticks === undefined) {
    return t(kind === 'brawl' ? 'link.bare.brawl' : 'link.bare');
  } else if (kind === 'brawl') {
    return t('link.scored', { count: score });
  }
  return t(verdict === 'clean' ? 'link.cleared' : 'link.finished', { time: formatTime(ticks, language) });
}

/**
 * @param {RunFacts} run
 * @param {Strings} strings
 */
export function marksOf({ waves = 0, players = 1 }, { t }) {
  const marks = [
    waves > 0 && t('brawl.waves', { count: waves }),
    players > 1 && t('brawl.players', { count: players }),
  ];
  return marks.filter(Boolean).join(' · ');
}

/**
 * Why the run counts, or does not.
 *
 * @param {RunFacts} run
 * @param {Strings} strings
 */
export function noteOf({ verdict }, { t }) {
  return verdict === 'checking' ? '' : t(NOTES[verdict]);
}

/**
 * How a time stands beside that of the link's run.
 *
 * @param {number} ticks
 * @param {number} theirs
 * @param {Strings} strings
 */
export function outcomeOf(ticks, theirs, { t, language }) {
  const key = ticks === theirs ? 'link.equal' : ticks < theirs ? 'link.faster' : 'link.slower';
  return t(key, { gap: formatGap(ticks, theirs, language) });
}

/**
 * The same beside the player's own best, where the link has no run that counts.
 *
 * @param {number} ticks
 * @param {number} best 0 for none.
 * @param {Strings} strings
 */
export function progressOf(ticks, best, { t, language }) {
  if (best === 0) {
    return t('link.first_clear');
  }
  const key = ticks === best ? 'race.equal' : ticks < best ? 'race.faster' : 'race.slower';
  return t(key, { gap: formatGap(ticks, best, language), time: formatTime(best, language) });
}

/** @param {number} seed That of a daily Brawl is its date's digits. */
function dateOfSeed(seed) {
  const date = new Date(String(seed).replace(/^(20\d\d)(\d\d)(\d\d)$|.*/, '$1-$2-$3'));
  return date.toJSON()?.replaceAll('-', '').startsWith(String(seed)) ? date : null;
}
