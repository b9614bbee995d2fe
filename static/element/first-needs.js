// Internal: what the adventure's engine must fetch before its first frame, beyond what a new game needs.

/** @import { Mounted } from './game-slot.js' */

/** Finds a run in a save that stands in one of Brawl's arenas, which come with the extras. */
const SAVED_ARENA = /"(room|hub)":\s*"brawl-/;

/**
 * @param {Mounted} mounted
 * @param {object} start
 * @param {boolean} start.isElsewhere Whether the attributes name a room or another mode.
 * @param {boolean} start.resumes Whether a saved run may go on.
 * @param {string | null} start.level A host's own.
 * @param {(mounted: Mounted) => unknown} [start.prepare] Fetches whatever else is needed.
 */
export async function fetchFirstNeeds(mounted, { isElsewhere, resumes, level, prepare }) {
  const { game, host, packs } = mounted;
  const code = packs.addCode();
  code.catch(() => {}); // It is asked for again after the first frame.
  const hasMovedOn = resumes && game.hasLeftFirstRoom();
  const mayStartInArena = isElsewhere || (hasMovedOn && SAVED_ARENA.test(game.exportSave()));
  // A manual game's step cannot wait for anything.
  await Promise.all([
    host.languages.change(),
    host.players > 1 && code,
    (isElsewhere || hasMovedOn || host.manual) && packs.complete(),
    mayStartInArena && packs.addExtras(),
    host.manual && packs.addWalkthroughs(),
    level !== null && packs.prepareFor(level),
    prepare?.(mounted),
  ]);
}
