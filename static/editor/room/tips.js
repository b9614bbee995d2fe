// Advice on a room that is valid, but may not do what its maker means.
import { itemsOf, textsOf } from '../json/values.js';

/** @import { Fields } from '../json/values.js' */
/** @import { Thing } from './things.js' */

/**
 * @param {Fields} level
 * @param {Thing[]} things
 * @returns {{text: string, thing?: Thing} | null} The most pressing.
 */
export function tipFor(level, things) {
  const written = JSON.stringify(level);
  const hasLua = written.includes('"lua"') || written.includes('"call"');
  if (!level.goal && itemsOf(level.exits).length === 0 && !hasLua) {
    return { text: 'Nothing finishes this room yet. Place an Orb or a Finish area.' };
  }
  const isNamedAgain = (/** @type {string | undefined} */ id) => id && written.split(JSON.stringify(id)).length > 2;
  const gate = things.find(({ model, fields }) => {
    return model.role === 'gate' && textsOf(model.when).length === 0 && !isNamedAgain(fields.id);
  });
  return gate ? { text: 'A gate has no wire, so nothing moves it. Wire a switch to it.', thing: gate } : null;
}
