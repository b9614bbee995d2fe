// Internal: a sound as it would be heard from a tape that runs backward.
import { FILTERS } from './patch.js';

/** @import { Patch, Voice } from './patch.js' */

/** Seconds over which a reversed sound is cut off, at the least: any fewer would click. */
const SHORTEST_CUT = 0.03;

/**
 * How long a patch sounds, in seconds.
 *
 * @param {Patch} patch
 * @param {number} held Seconds for which a voice that holds does so.
 */
export function lengthOf(patch, held) {
  return patch.seconds + (patch.voices.some((voice) => voice.holds) ? held : 0);
}

/**
 * The start of a patch, backward: each note swells out of its tail, slides the other way and is cut off.
 *
 * @param {Patch} patch
 * @param {object} how
 * @param {number} how.held As for `lengthOf`.
 * @param {number} how.from Seconds into the patch at which to begin.
 * @param {number} how.speed 1 for as fast as it went forward. The pitch stays.
 * @returns {Patch}
 */
export function reverse(patch, { held, from, speed }) {
  /** @type {Voice[]} */
  const voices = [];
  for (const voice of patch.voices) {
    voice.notes.forEach((note, index) => {
      const start = voice.delay + index * voice.step;
      const end = Math.min(from, start + Math.max(voice.attack, voice.holds ? held : 0) + voice.fade);
      if (end > start + voice.attack) {
        voices.push({
          ...withSlidesReversed(voice),
          notes: [note],
          delay: (from - end) / speed,
          swells: true,
          attack: (end - start - voice.attack) / speed,
          holds: false,
          fade: Math.max(SHORTEST_CUT, voice.attack / speed),
        });
      }
    });
  }
  const recording = patch.recording?.reversed(from);
  return { name: patch.name, voices, recording, isTune: false, seconds: from / speed + SHORTEST_CUT };
}

/** @param {Voice} voice */
function withSlidesReversed(voice) {
  const reversed = { ...voice };
  for (const key of /** @type {const} */ (['hz', ...FILTERS])) {
    const hz = voice[key];
    if (Array.isArray(hz)) {
      reversed[key] = [hz[1], hz[0]];
    }
  }
  return reversed;
}
