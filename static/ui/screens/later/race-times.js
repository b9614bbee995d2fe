// Internal: a race's times as the player reads them, and the medals that they earn.

/** @typedef {'gold' | 'silver' | 'bronze'} Medal */
/** @typedef {{medal: Medal, ticks: number}} Target */

/** @type {Medal[]} In the order of a course's times in `races.json`. */
const MEDALS = ['gold', 'silver', 'bronze'];

const TICKS_PER_SECOND = 60;

/**
 * @param {number[]} times A course's, in ticks. A level in a link has none.
 * @returns {Target[]} The hardest first.
 */
export function targetsOf(times) {
  return times.map((ticks, index) => ({ medal: MEDALS[index], ticks }));
}

/**
 * The best medal that a time earns.
 *
 * @param {Target[]} targets
 * @param {number} ticks
 */
export function earned(targets, ticks) {
  return targets.find((target) => ticks <= target.ticks);
}

/**
 * The easiest medal that a time does not earn.
 *
 * @param {Target[]} targets
 * @param {number} ticks
 */
export function nextTarget(targets, ticks) {
  return targets.filter((target) => ticks > target.ticks).at(-1);
}

/**
 * Such as "9.50" or "1:02.35".
 *
 * @param {number} ticks
 * @param {string} language
 */
export function formatTime(ticks, language) {
  return formatHundredths(hundredthsOf(ticks), language);
}

/**
 * How far apart two times are, as they are shown.
 *
 * @param {number} ticks
 * @param {number} otherTicks
 * @param {string} language
 */
export function formatGap(ticks, otherTicks, language) {
  return formatHundredths(Math.abs(hundredthsOf(ticks) - hundredthsOf(otherTicks)), language);
}

/** @param {number} ticks */
function hundredthsOf(ticks) {
  return Math.round((ticks * 100) / TICKS_PER_SECOND);
}

/**
 * @param {number} hundredths
 * @param {string} language
 */
function formatHundredths(hundredths, language) {
  const minutes = Math.floor(hundredths / 6000);
  const digits = { minimumIntegerDigits: minutes === 0 ? 1 : 2, minimumFractionDigits: 2 };
  const seconds = ((hundredths % 6000) / 100).toLocaleString(language, digits);
  return minutes === 0 ? seconds : `${minutes.toLocaleString(language)}:${seconds}`;
}
