// Internal: what can be worked out from the daily Brawl's scores and dates.

/** @import { DailyScore } from '../status.js' */

const DAY_MS = 86_400_000;

/**
 * On how many days running there has been a score, up to today. A day that has only begun does not break the run.
 *
 * @param {DailyScore[]} scores
 * @param {string} today
 */
export function streakOf(scores, today) {
  const played = new Set(scores.map(({ date }) => Date.parse(date)));
  const last = played.has(Date.parse(today)) ? Date.parse(today) : Date.parse(today) - DAY_MS;
  let days = 0;
  while (played.has(last - days * DAY_MS)) {
    days++;
  }
  return days;
}

/**
 * The moment at which a date's Brawl gives way to the next.
 *
 * @param {string} date
 */
export function endOf(date) {
  return new Date(Date.parse(date) + DAY_MS);
}

/**
 * The latest date first, and a date's best first.
 *
 * @param {DailyScore[]} scores
 */
export function inOrder(scores) {
  return [...scores].sort((one, other) => other.date.localeCompare(one.date) || other.score - one.score);
}
