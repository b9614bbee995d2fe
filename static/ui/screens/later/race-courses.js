// Internal: the rooms that can be raced, and which of them a save has opened.
import { ROOMS_BEFORE_GUARDIAN, isDone, orbState } from './atlas.js';
import { targetsOf } from './race-times.js';

/** @import { RaceRecord, Run, World } from '../status.js' */
/** @import { Place } from './atlas.js' */
/** @import { Target } from './race-times.js' */

/**
 * A room in one world. The West and the East have a course of their own only where they remix the room.
 *
 * @typedef {object} Course
 * @property {string} id Such as "dune-gate" or "orb-garden@west".
 * @property {string} room
 * @property {World} world
 * @property {Place} place
 * @property {Target[]} targets
 */

/**
 * @param {Record<string, number[]>} medalTimes From `races.json`.
 * @param {Place[]} places
 * @returns {Course[]}
 */
export function readCourses(medalTimes, places) {
  return Object.entries(medalTimes).flatMap(([id, times]) => {
    const [room, world] = splitId(id);
    const place = places.find(({ rooms }) => rooms.includes(room));
    return place ? [{ id, room, world, place, targets: targetsOf(times) }] : [];
  });
}

/**
 * The courses that the save lists as finished, and those that its runs must have finished to be where they are.
 *
 * @param {Course[]} courses
 * @param {RaceRecord} record
 * @param {Map<World, number>} orbOffsets
 */
export function openCourses(courses, { finished, reached, times, runs }, orbOffsets) {
  const ids = new Set(courses.map(({ id }) => id));
  const opened = new Set(Object.keys(times).map((category) => category.replace('+assists', '')));
  const open = (/** @type {string} */ room, /** @type {World} */ world) =>
    opened.add(ids.has(`${room}@${world}`) ? `${room}@${world}` : room);
  const places = [...new Set(courses.map(({ place }) => place))];

  finished.map(splitId).forEach(([room, world]) => open(room, world));
  for (const place of places) {
    for (const [room, world] of reached.map(splitId)) {
      place.rooms.slice(0, Math.max(0, place.rooms.indexOf(room))).forEach((earlier) => open(earlier, world));
    }
    for (const run of runs) {
      orbOffsets.forEach((offset, world) => roomsBehind(run, place, offset).forEach((room) => open(room, world)));
    }
  }
  return courses.filter(({ id }) => opened.has(id));
}

/**
 * A course's best times, in ticks, or undefined.
 *
 * @param {Course} course
 * @param {RaceRecord} record
 */
export function bestTimes({ id }, { times }) {
  return { clean: times[id], assisted: times[`${id}+assists`] };
}

/**
 * The rooms of a place that a run's orbs and flags show it to have finished. An orb does not show that for a
 * guardian's room, as a run may be older than the guardian.
 *
 * @param {Run} run
 * @param {Place} place
 * @param {number} orbOffset That of a world.
 */
function roomsBehind(run, place, orbOffset) {
  const { baseId, rooms, doneFlags } = place;
  if (baseId < 0) {
    return isDone(place, run) ? rooms : [];
  }
  const leadsToHub = baseId === 0 && orbOffset === 0 && run.hub !== '';
  if (orbState(place, orbOffset, run) !== 'found' && !leadsToHub) {
    return [];
  }
  const hasMetGuardian = doneFlags.some((flag) => run.flags.includes(flag));
  return hasMetGuardian ? rooms : rooms.slice(0, ROOMS_BEFORE_GUARDIAN);
}

/**
 * @param {string} id
 * @returns {[string, World]}
 */
function splitId(id) {
  const [room, world = 'main'] = id.split('@');
  return [room, /** @type {World} */ (world)];
}
