// Internal: the places on the map. What each asks of a run is read from the rooms, so that the two cannot disagree.
import { REGIONS } from '../../regions.js';

/** @import { Run, World } from '../status.js' */

/**
 * @typedef {object} Place
 * @property {string} name A region's, or "lighthouse", "west" or "east".
 * @property {string} theme Whose colours its island has.
 * @property {number[]} wide Where it lies on a wide chart, in percent.
 * @property {number[]} tall And on a tall one.
 * @property {number} baseId Of its orb, or -1.
 * @property {string[]} rooms
 * @property {{orbs: number, tools: string[]}} gate What the way there asks for.
 * @property {string[]} guardianFlags Those that are set once its guardian is beaten. Empty if it has none.
 */

/** @typedef {'found' | 'blank' | 'missing'} OrbState */

const HUB = 'lighthouse';

/** The rooms of a region before its guardian's. */
export const ROOMS_BEFORE_GUARDIAN = 3;

/** @type {Record<World, number>} What an orb's id gains in each world. */
const ORB_OFFSETS = { main: 0, west: 128, east: 256 };

/** Each lies on the side of the lighthouse that its gate does. */
const LAYOUT = [
  { name: 'west', theme: 'drowned', wide: [7, 24], tall: [13, 9], firstRoom: 'west-bridge' },
  { name: 'snow_chasm', theme: 'snow', wide: [37, 17], tall: [37, 14] },
  { name: 'wizards_den', theme: 'den', wide: [63, 17], tall: [63, 14] },
  { name: 'east', theme: 'burning', wide: [93, 24], tall: [87, 9], firstRoom: 'east-bridge' },
  { name: 'abyss', theme: 'night', wide: [23, 21], tall: [14, 30] },
  { name: 'works', theme: 'works', wide: [77, 21], tall: [86, 30] },
  { name: 'magical_temple', theme: 'temple', wide: [17, 55], tall: [14, 51] },
  { name: HUB, theme: 'harbour', wide: [50, 44], tall: [50, 43], firstRoom: 'lamp-room' },
  { name: 'spider_lair', theme: 'lair', wide: [83, 55], tall: [86, 51] },
  { name: 'pyramid', theme: 'dunes', wide: [23, 86], tall: [14, 75] },
  { name: 'frozen_vault', theme: 'vault', wide: [36, 75], tall: [37, 68] },
  { name: 'lava_lake', theme: 'forge', wide: [64, 75], tall: [63, 68] },
  { name: 'sand_cave', theme: 'canyon', wide: [77, 86], tall: [86, 75] },
  { name: 'floating_island', theme: 'meadow', wide: [50, 87], tall: [42, 90] },
  { name: 'great_chest', theme: 'harbour', wide: [93, 84], tall: [68, 91] },
];

/**
 * @param {(path: string) => any} readJson
 * @returns {Place[]}
 */
export function readPlaces(readJson) {
  const rooms = Object.keys(readJson('game.json').rooms);
  /** @type {{to: string, orbId?: number, orbs?: number, tools?: string[]}[]} */
  const gates = readJson(`levels/${HUB}.json`).exits;
  const beginsPlace = (/** @type {string} */ room) => room === HUB || gates.some(({ to }) => to === room);

  return LAYOUT.map(({ firstRoom, ...place }) => {
    const baseId = REGIONS.indexOf(place.name);
    const gate = gates.find(({ to, orbId }) => to === firstRoom || orbId === baseId);
    const first = rooms.indexOf(gate?.to ?? '');
    const next = rooms.findIndex((room, index) => index > first && beginsPlace(room));
    const own = gate ? rooms.slice(first, next < 0 ? first + 1 : next) : [];
    const guardianRoom = place.name === HUB ? undefined : own[ROOMS_BEFORE_GUARDIAN];
    /** @type {{flag?: string}[]} */
    const waves = guardianRoom ? (readJson(`levels/${guardianRoom}.json`).waves ?? []) : [];
    return {
      ...place,
      baseId,
      rooms: own,
      gate: { orbs: gate?.orbs ?? 0, tools: gate?.tools ?? [] },
      guardianFlags: waves.flatMap(({ flag }) => flag ?? []),
    };
  });
}

/**
 * @param {Place} place
 * @param {Run} run
 */
export function isAt({ name, rooms }, { room, world }) {
  return room === HUB ? name === (world === 'main' ? HUB : world) : rooms.includes(room);
}

/**
 * @param {Place} place
 * @param {Run} run
 */
export function isOpen({ gate }, { orbs, tools }) {
  return orbs.length >= gate.orbs && gate.tools.every((tool) => tools.includes(tool));
}

/**
 * @param {Place} place
 * @param {Run} run
 */
export function isGuardianBeaten({ guardianFlags }, { flags }) {
  return guardianFlags.every((flag) => flags.includes(flag));
}

/**
 * @param {Place} region
 * @param {World} world
 * @param {Run} run
 * @returns {OrbState}
 */
export function orbState({ baseId }, world, { orbs, falseOrbs }) {
  const id = baseId + ORB_OFFSETS[world];
  return falseOrbs.includes(id) ? 'blank' : orbs.includes(id) ? 'found' : 'missing';
}
