// Internal: the places on the map. What each asks of a run is read from the rooms, so that the two cannot disagree.

/** @import { Manifest } from '../../manifest.js' */
/** @import { Run, World } from '../status.js' */

/** @typedef {{to: string, orbs?: number, tools?: string[], flag?: string}} Exit */

/**
 * @typedef {object} Place
 * @property {string} id
 * @property {string} name
 * @property {string} about
 * @property {string} image
 * @property {string} theme Whose colours its island has.
 * @property {number[]} wide Where it lies on a wide chart, in percent.
 * @property {number[]} tall And on a tall one.
 * @property {number} baseId Of its orb, or -1.
 * @property {string[]} rooms One that belongs to it only in some world is written as `room@world`.
 * @property {string[]} from The ids of the places that lead to it.
 * @property {{orbs: number, tools: string[], flag: string}} gate What the way there asks for.
 * @property {string} guardian
 * @property {string} guardianImage
 * @property {string[]} doneFlags Those that are set once it is done, or its guardian is beaten.
 */

/** @typedef {'found' | 'blank' | 'missing'} OrbState */

/** The rooms of a region before its guardian's. */
export const ROOMS_BEFORE_GUARDIAN = 3;

/**
 * Its gate is the first exit into one of its rooms from the places that lead to it or, if none does, from its own.
 *
 * @param {Manifest} game
 * @param {(room: string) => Exit[]} exitsOf
 * @returns {Place[]}
 */
export function readPlaces({ map }, exitsOf) {
  const specs = new Map(Object.entries(map?.places ?? {}));
  const exits = new Map([...specs].map(([id, { rooms }]) => [id, (rooms ?? []).filter(isInAnyWorld).flatMap(exitsOf)]));
  return [...specs].map(([id, spec]) => {
    const rooms = spec.rooms ?? [];
    const from = spec.from ?? [];
    const ways = (from.length > 0 ? from : [id]).flatMap((other) => exits.get(other) ?? []);
    const gate = ways.find(({ to }) => rooms.includes(to));
    return {
      id,
      name: spec.name,
      about: spec.about ?? '',
      image: spec.image ?? '',
      theme: spec.theme ?? '',
      wide: spec.at,
      tall: spec.uprightAt ?? spec.at,
      baseId: spec.orbId ?? -1,
      rooms,
      from,
      gate: {
        orbs: gate?.orbs ?? 0,
        tools: (gate?.tools ?? []).map((tool) => tool.toLowerCase()),
        flag: gate?.flag ?? '',
      },
      guardian: spec.guardian ?? '',
      guardianImage: spec.guardianImage ?? '',
      doneFlags: spec.done ?? [],
    };
  });
}

/** @param {string} room */
function isInAnyWorld(room) {
  return !room.includes('@');
}

/**
 * @param {Place[]} places
 * @param {Run} run
 */
export function placeOf(places, { room, world }) {
  return (
    places.find(({ rooms }) => rooms.includes(`${room}@${world}`)) ?? places.find(({ rooms }) => rooms.includes(room))
  );
}

/**
 * Whether it has the orbs and the tools that the gate asks for.
 *
 * @param {Place} place
 * @param {Run} run
 */
export function canPay({ gate }, { orbs, tools }) {
  return orbs.length >= gate.orbs && gate.tools.every((tool) => tools.includes(tool));
}

/**
 * Those that nothing leads to, and those whose gates are open from one of them, and so on.
 *
 * @param {Place[]} places
 * @param {Run} run
 */
export function openPlaces(places, run) {
  const open = new Set(places.filter(({ from }) => from.length === 0));
  const passable = places.filter((place) => canPay(place, run) && ['', ...run.flags].includes(place.gate.flag));
  // A set's iterator goes on to what is added on the way.
  for (const { id } of open) {
    passable.filter(({ from }) => from.includes(id)).forEach((place) => open.add(place));
  }
  return open;
}

/**
 * @param {Place} place
 * @param {Run} run
 */
export function isDone({ doneFlags }, { flags }) {
  return doneFlags.length > 0 && doneFlags.every((flag) => flags.includes(flag));
}

/**
 * What an orb's id gains in each of a game's worlds.
 *
 * @param {Manifest} game
 * @returns {Map<World, number>}
 */
export function orbOffsets({ worlds }) {
  const others = Object.entries(worlds ?? {}).map(([name, world]) => [name.toLowerCase(), world.orbOffset ?? 0]);
  return new Map(/** @type {[World, number][]} */ ([['main', 0], ...others]));
}

/**
 * @param {Place} region
 * @param {number} orbOffset That of a world.
 * @param {Run} run
 * @returns {OrbState}
 */
export function orbState({ baseId }, orbOffset, { orbs, falseOrbs }) {
  const id = baseId + orbOffset;
  return falseOrbs.includes(id) ? 'blank' : orbs.includes(id) ? 'found' : 'missing';
}
