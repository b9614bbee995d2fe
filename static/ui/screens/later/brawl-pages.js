// Internal: fills in the daily Brawl's page, and what a Brawl adds to its results and to the pause menu.
import { part } from '../../hud/dom.js';
import { isBoon } from '../../hud/later/boons-hud.js';
import { LOCALE, t } from '../../strings.js';
import { find, icon, setTexts, setTiles, stamp } from '../dom.js';
import { endOf, inOrder, streakOf } from './daily-scores.js';

/** @import { Page } from '../screens.js' */
/** @import { DailyScore, Status } from '../status.js' */

// A Brawl's date is the same everywhere, so it is shown as it is in UTC. The time of the next is the player's own.
const LONG_DATE = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'full', timeZone: 'UTC' });
const SHORT_DATE = new Intl.DateTimeFormat(LOCALE, {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  timeZone: 'UTC',
});
const LOCAL_TIME = new Intl.DateTimeFormat(LOCALE, { timeStyle: 'short' });

/** @type {Page} */
export function fillDaily(screen, { brawl: { today, dailyScores } }) {
  const scores = inOrder(dailyScores);
  const todays = scores.filter(({ date }) => date === today);
  const best = todays.find(({ assisted }) => !assisted) ?? todays[0];
  setTexts(screen, {
    'daily-date': LONG_DATE.format(new Date(today)),
    'daily-rule': t('brawl.daily.rule', { time: LOCAL_TIME.format(endOf(today)) }),
    'daily-empty': scores.length === 0 ? t('brawl.daily.empty') : '',
  });
  setTiles(part(screen, 'daily-tiles'), [
    { art: 'art-cup', name: best?.assisted ? 'brawl.tile.assisted_best' : 'brawl.tile.best', count: best?.score ?? 0 },
    { art: 'art-streak', name: 'brawl.tile.streak', count: streakOf(scores, today) },
  ]);
  const list = part(screen, 'daily-scores');
  const highest = Math.max(1, ...scores.map(({ score }) => score));
  list.replaceChildren();
  for (const score of scores) {
    const row = stamp('daily-score', list);
    row.style.setProperty('--share', String(score.score / highest));
    row.classList.toggle('today', score.date === today);
    find(row, 'time').textContent = score.date === today ? t('brawl.daily.today') : shortDate(score.date);
    find(row, '.marks').textContent = [t('brawl.waves', { count: score.waves }), ...marksOf(score)].join(' · ');
    find(row, 'b').textContent = t('tile.number', { count: score.score });
  }
}

/**
 * Says which Brawl it is, and lists its boons. Out of a Brawl it leaves both empty.
 *
 * @param {HTMLElement} screen
 * @param {Status} status
 */
export function fillBrawlSummary(screen, { isBrawl, isScoreAssisted, brawl: { date, players, isPractice, boons } }) {
  const kind = [
    date && t('brawl.daily.named', { date: shortDate(date) }),
    ...marksOf({ players, assisted: isScoreAssisted }),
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

/** @param {string} date */
function shortDate(date) {
  return SHORT_DATE.format(new Date(date));
}

/**
 * What sets a score apart from that of one player with no assist.
 *
 * @param {Pick<DailyScore, 'players' | 'assisted'>} score
 */
function marksOf({ players, assisted }) {
  const marks = [players > 1 ? t('brawl.players', { count: players }) : '', assisted ? t('brawl.assisted') : ''];
  return marks.filter(Boolean);
}
