// Internal: movements of a whole figure, for the animations that its file has no clip for.

/**
 * Angles are in radians, and a positive pitch leans forward. The lift is in heights of the figure.
 *
 * @typedef {{pitch: number, roll: number, lift: number}} Stance
 */

/**
 * Sets a stance from how far the animation has come, from 0 to 1. A blow lands half way.
 *
 * @typedef {(stance: Stance, share: number) => void} Gesture
 */

/** The share of a fall by which the figure is down. */
const DOWN_BY = 0.4;

/** @type {Gesture} */
export function waddle(stance, share) {
  const swing = Math.sin(2 * Math.PI * share);
  stance.roll = 0.08 * swing;
  stance.lift = 0.06 * Math.abs(swing);
}

/** @type {Gesture} */
export function lunge(stance, share) {
  const windUp = -0.35 * ease(share / 0.4);
  const blow = 0.85 * ease((share - 0.4) / 0.1);
  stance.pitch = (windUp + blow) * (1 - ease((share - 0.6) / 0.4));
}

/** @type {Gesture} */
export function recoil(stance, share) {
  stance.pitch = -0.35 * Math.sin(Math.PI * share);
}

/** @type {Gesture} */
export function topple(stance, share) {
  stance.pitch = (-Math.PI / 2) * ease(share / DOWN_BY);
}

/** @type {Gesture} */
export function standUp(stance, share) {
  stance.pitch = (-Math.PI / 2) * (1 - ease(share));
}

/** @param {number} share Is held between 0 and 1. */
function ease(share) {
  const held = Math.min(1, Math.max(0, share));
  return held * held * (3 - 2 * held);
}
