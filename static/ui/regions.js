// Internal: the homes of the twelve orbs.

/** In the order of their orbs' ids. Each has the strings `region.<id>` and `gift.<id>`. */
export const REGIONS = [
  'floating_island',
  'pyramid',
  'frozen_vault',
  'lava_lake',
  'sand_cave',
  'magical_temple',
  'spider_lair',
  'abyss',
  'works',
  'snow_chasm',
  'wizards_den',
  'great_chest',
];
