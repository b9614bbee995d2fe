// Internal: instantiates the Lua interpreter's module. This and what it imports are one script, which is fetched only
// for a game or a level that has `lua`.
import * as teavm from 'teavm-runtime';
import { withoutEval } from '../element/without-eval.js';

/**
 * Resolves to what LuaInterpreter.java describes.
 *
 * @param {Uint8Array} wasm
 * @returns {Promise<object>}
 */
export async function instantiate(wasm) {
  teavm.useFunction(withoutEval(teavm.precompiled));
  const { exports } = await teavm.load(wasm, { installImports() {} });
  return exports;
}
