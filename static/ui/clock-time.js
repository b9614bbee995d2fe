// Internal: a length of play, as a clock shows it.

const TICKS_PER_SECOND = 60;

/**
 * As 7:05, or 1:07:05.
 *
 * @param {number} ticks
 */
export function clockTime(ticks) {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ number) => String(number).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
