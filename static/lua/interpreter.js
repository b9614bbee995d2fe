// Internal: instantiates the Lua interpreter's module. This and what it imports are one script, which is fetched only
// for a game or a level that has `lua`.
import { instantiateModule } from '../element/instantiate.js';

/**
 * Resolves to what LuaInterpreter.java describes.
 *
 * @param {Uint8Array} wasm
 * @returns {Promise<object>}
 */
export async function instantiate(wasm) {
  const { exports } = await instantiateModule(wasm);
  return exports;
}
