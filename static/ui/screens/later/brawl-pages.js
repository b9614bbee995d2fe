// Internal: fills in the daily Brawl's page, and what a Brawl adds to its results and to the pause menu.
import { part } from '../../hud/dom.js';
import { isBoon } from '../../hud/later/boons-hud.js';
import { find, icon, setTexts, setTiles, stamp } from '../dom.js';
import { endOf, inOrder, streakOf } from './daily-scores.js';

/** @import { Page } from '../screens.js' */
/** @import { DailyScore, Status } from '../status.js' */
/** @import { Strings } from '../../strings.js' */

// A Brawl's date is the same everywhere, so it is shown as it is in UTC. The time of the next is the player's own.
/** @type {Record<'long' | 'short', Intl.DateTimeFormatOptions>} */
const DATE_STYLES = {
  long: { dateStyle: 'full', timeZone: 'UTC' },
  short: { weekday: 'short', day: 'numeric', month: 'short', timeZone: 'UTC' },
};

/** @type {Page} */
export function fillDaily(screen, { brawl: { today, dailyScores } }, { strings }) {
  const { t, language } = strings;
  const scores = inOrder(dailyScores);
  const todays = scores.filter(({ date }) => date === today);
  const best = todays.find(({ assisted }) => !assisted) ?? todays[0];
  setTexts(screen, {
    'daily-date': formatDate(today, 'long', language),
    'daily-rule': t('brawl.daily.rule', {
      time: new Intl.DateTimeFormat(language, { timeStyle: 'short' }).format(endOf(today)),
    }),
    'daily-empty': scores.length === 0 ? t('brawl.daily.empty') : '',
  });
  setTiles(
    part(screen, 'daily-tiles'),
    [
      {
        art: 'art-cup',
        name: best?.assisted ? 'brawl.tile.assisted_best' : 'brawl.tile.best',
        count: best?.score ?? 0,
      },
      { art: 'art-streak', name: 'brawl.tile.streak', count: streakOf(scores, today) },
    ],
    strings,
  );
  const list = part(screen, 'daily-scores');
  const highest = Math.max(1, ...scores.map(({ score }) => score));
  list.replaceChildren();
  for (const score of scores) {
    const row = stamp('daily-score', list);
    row.style.setProperty('--share', String(score.score / highest));
    row.classList.toggle('today', score.date === today);
    find(row, 'time').textContent =
      score.date === today ? t('brawl.daily.today') : formatDate(score.date, 'short', language);
    find(row, '.marks').textContent = [t('brawl.waves', { count: score.waves }), ...marksOf(score, strings)].join(
      ' · ',
    );
    find(row, 'b').textContent = strings.number(score.score);
  }
}

/**
 * Says which Brawl it is, and lists its boons. Out of a Brawl it leaves both empty.
 *
 * @param {HTMLElement} screen
 * @param {Status} status
 * @param {Strings} strings
 */
export function fillBrawlSummary(screen, { isBrawl, isScoreAssisted, brawl }, strings) {
  const { t, language } = strings;
  const { date, players, isPractice, boons } = brawl;
  const kind = [
    date && t('brawl.daily.named', { date: formatDate(date, 'short', language) }),
    ...marksOf({ players, assisted: isScoreAssisted }, strings),
    isPractice && t('brawl.practice'),
  ];
  setTexts(screen, { 'brawl-kind': isBrawl ? kind.filter(Boolean).join(' · ') : '' });

  const list = part(screen, 'held-boons');
  list.replaceChildren();
  for (const id of isBrawl ? boons.filter(isBoon) : []) {
    const item = stamp('held-boon', list);
    // Keys and pads scroll the pause menu by moving its focus.
    item.tabIndex = screen.dataset.hud === 'pause' ? 0 : -1;
    item.prepend(icon(`boon-${id}`));
    find(item, 'b').textContent = t(`boon.${id}`);
    find(item, 'span span').textContent = t(`boon.${id}.text`);
  }
}

/**
 * @param {string} date
 * @param {'long' | 'short'} style
 * @param {string} language
 */
function formatDate(date, style, language) {
  return new Date(date).toLocaleDateString(language, DATE_STYLES[style]);
}

/**
 * What sets a score apart from that of one player with no assist.
 *
 * @param {Pick<DailyScore, 'players' | 'assisted'>} score
 * @param {Strings} strings
 */
function marksOf({ players, assisted }, { t }) {
  const marks = [players > 1 ? t('brawl.players', { count: players }) : '', assisted ? t('brawl.assisted') : ''];
  return marks.filter(Boolean);
}
