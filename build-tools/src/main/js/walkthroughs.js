// Takes the walkthroughs out of the adventure's rooms. They are a tenth of their size, and only "Show me" needs them.
// Each leaves an empty list, which `DeferredWalkthroughs` fills again.
import { applyEdits, modify } from 'jsonc-parser';

/**
 * @param {string} text A minified level that has a walkthrough.
 * @returns {{room: string, walkthroughs: string}} The second is a JSON object, by world. The room's own is under "".
 */
export function partWalkthroughs(text) {
  const { walkthrough, worlds = {} } = JSON.parse(text);
  /** @type {Record<string, unknown>} */
  const walkthroughs = { '': walkthrough };
  let room = replace(text, ['walkthrough'], []);
  for (const [world, patch] of Object.entries(worlds)) {
    if (patch.walkthrough) {
      walkthroughs[world] = patch.walkthrough;
      room = replace(room, ['worlds', world, 'walkthrough'], []);
    }
  }
  return { room, walkthroughs: JSON.stringify(walkthroughs) };
}

/**
 * Leaves the rest of the text as it is written.
 *
 * @param {string} text
 * @param {string[]} path
 * @param {unknown} value
 */
function replace(text, path, value) {
  return applyEdits(text, modify(text, path, value, {}));
}
