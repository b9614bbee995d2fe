// What the palette offers, in its groups.
import { inWords } from '../room/things.js';

/** @import { Library } from '../engine/library.js' */
/** @import { Fields } from '../json/values.js' */
/** @import { Models } from '../room/models.js' */

/**
 * @typedef {object} PaletteItem
 * @property {'entity' | 'hazard' | 'start' | 'goal' | 'trigger' | 'exit'} kind
 * @property {string} id
 * @property {string} label
 * @property {string} about What it does. The search looks in this too.
 * @property {string} [model]
 * @property {Fields} [hazard] All but its box.
 */

/** The titles of the groups of built-in models, by the names of their files. */
const FAMILIES = {
  enemies: 'Enemies',
  fixtures: 'Switches and platforms',
  items: 'Items',
  weapons: 'Weapons',
  scenery: 'Scenery',
  party: 'Friends',
  effects: 'Effects',
};

const COMMON = [
  'orb',
  'coin',
  'sentry',
  'switch',
  'gate',
  'spring',
  'platform',
  'spikes',
  'water',
  'sword',
  'crate',
  'tree',
];

const ABOUT = new Map([
  ['orb', 'The goal: taking it finishes the room.'],
  ['coin', 'Money. Drag to lay a row.'],
  ['apple', 'Food that gives back two hearts of health.'],
  ['sentry', 'An enemy guard that walks up and strikes.'],
  ['bat', 'A flying enemy that swoops.'],
  ['slinger', 'An enemy that shoots from afar.'],
  ['brute', 'A big, slow enemy.'],
  ['dummy', 'An enemy that only stands there.'],
  ['switch', 'A lever that the player strikes. Wire it to a gate.'],
  ['timed_switch', 'A lever that stays on for a few seconds.'],
  ['screw', 'A switch for the boomerang alone.'],
  ['plate', 'A pressure button, which is on under a weight.'],
  ['gate', 'A door or wall that sinks when its wire is on.'],
  ['riser', 'A step that rises when its wire is on.'],
  ['spring', 'A trampoline, which makes the player jump high.'],
  ['platform', 'A moving bridge or lift. Draw its way with the Path tool.'],
  ['rolling_rock', 'A boulder that rolls the way it faces.'],
  ['crate', 'A box that can be carried, thrown and broken.'],
  ['sign', 'A way to say something or talk: it shows its label as a message while the player is near.'],
]);

/** @type {[string, string, Fields][]} */
const HAZARDS = [
  ['Spikes', 'They put the player back on safe ground.', { type: 'spikes' }],
  ['Water', 'A pond or river that the player sinks in. An icicle freezes it.', { type: 'water' }],
  ['Lava', 'The player sinks, and it takes no ice.', { type: 'water', look: 'lava' }],
  ['Flame', 'Fire that goes on and off.', { type: 'temp_fire', speed: 90 }],
  ['Thorns', 'They can be crossed behind the shield.', { type: 'walkable_spike' }],
  ['Quicksand', 'A sand funnel, which draws the player to its middle.', { type: 'sand_funnel' }],
  ['Honey', 'The player sinks, and it takes no ice.', { type: 'honey' }],
  ['Hole', 'Catches what falls through a pit or gap. Cut the land above it.', { type: 'hole' }],
];

/** @type {PaletteItem[]} */
const MARKERS = [
  { kind: 'start', id: 'start', label: 'Start', about: 'Where the player begins, or spawns.' },
  { kind: 'goal', id: 'goal', label: 'Finish area', about: 'A goal or exit: reaching it ends the room.' },
  { kind: 'exit', id: 'exit', label: 'Door to a room', about: 'An exit that leads to another room of your game.' },
  {
    kind: 'trigger',
    id: 'trigger',
    label: 'Trigger',
    about: 'Runs a script as the player enters it, to say something, talk in a dialogue, or spawn an enemy.',
  },
];

/**
 * @param {Library} library
 * @param {Models} models
 * @returns {{title: string, items: PaletteItem[]}[]}
 */
export function paletteGroups(library, models) {
  /** @type {(model: string) => PaletteItem} */
  const itemOf = (model) => ({
    kind: 'entity',
    id: model,
    label: inWords(model),
    about: ABOUT.get(model) ?? '',
    model,
  });
  /** @type {PaletteItem[]} */
  const hazards = HAZARDS.map(([label, about, hazard]) => ({
    kind: 'hazard',
    id: label.toLowerCase(),
    label,
    about,
    hazard,
  }));
  const builtIn = Object.entries(FAMILIES).map(([file, title]) => {
    return { title, items: (library.families.get(file) ?? []).map(itemOf) };
  });
  const common = COMMON.map((id) => hazards.find((hazard) => hazard.id === id) ?? itemOf(id));
  return [
    { title: 'Yours', items: models.ownNames().map(itemOf) },
    { title: 'Common', items: common },
    { title: 'Start and finish', items: MARKERS },
    { title: 'Hazards', items: hazards },
    ...builtIn,
  ].filter(({ items }) => items.length > 0);
}

/**
 * Those that have every word, in their label first.
 *
 * @param {{title: string, items: PaletteItem[]}[]} groups
 * @param {string} query
 */
export function searchPalette(groups, query) {
  const words = query.toLowerCase().split(/[\s_]+/);
  const has = (/** @type {string} */ text) => words.every((word) => text.toLowerCase().includes(word));
  const all = groups.flatMap(({ title, items }) =>
    items.map((item) => ({ item, text: `${item.label} ${item.about} ${title}` })),
  );
  const found = [...all.filter(({ item }) => has(item.label)), ...all.filter(({ text }) => has(text))];
  return [...new Map(found.map(({ item }) => [item.kind + item.id, item])).values()];
}
