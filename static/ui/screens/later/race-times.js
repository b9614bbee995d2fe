// Internal: a race's times as the player reads them, and the medals that they earn.

/** @typedef {'gold' | 'silver' | 'bronze'} Medal */
/** @typedef {{medal: Medal, ticks: number}} Target */

/** @type {Medal[]} In the order of a course's times in `races.json`. */
const MEDALS = ['gold', 'silver', 'bronze'];

const TICKS_PER_SECOND = 60;

/**
 * @param {number[]} times A course's, in ticks.
 * @returns {Target[]} The hardest first.
 */
export function targetsOf(times) {
  return MEDALS.map((medal, index) => ({ medal, ticks: times[index] }));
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
 */
export function formatTime(ticks) {
  return formatHundredths(hundredthsOf(ticks));
}

/**
 * How far apart two times are, as they are shown.
 *
 * @param {number} ticks
 * @param {number} otherTicks
 */
export function formatGap(ticks, otherTicks) {
  return formatHundredths(Math.abs(hundredthsOf(ticks) - hundredthsOf(otherTicks)));
}

/** @param {number} ticks */
function hundredthsOf(ticks) {
  return Math.round((ticks * 100) / TICKS_PER_SECOND);
}

/** @param {number} hundredths */
function formatHundredths(hundredths) {
  const minutes = Math.floor(hundredths / 6000);
  const seconds = ((hundredths % 6000) / 100).toFixed(2);
  return minutes === 0 ? seconds : `${minutes}:${seconds.padStart(5, '0')}`;
}
