// A WebAssembly module in the text format, for the edits that Binaryen's API cannot make.
import binaryen from 'binaryen';
import { FEATURE_SET } from './features.js';
import { parseModule } from './read-module.js';

/** A pattern for the name of a function, a global or a type. */
export const NAME = String.raw`\$(?:"[^"]*"|[^\s()]+)`;

/** @param {Uint8Array} wasm */
export function disassemble(wasm) {
  return parseModule(wasm).emitText();
}

/**
 * @param {string} text
 * @param {string[]} passes Binaryen's, to run on it.
 */
export function assemble(text, passes) {
  /** @type {binaryen.Module} Its declarations lack the second parameter. */
  const module = /** @type {any} */ (binaryen).parseText(text, FEATURE_SET);
  module.setFeatures(FEATURE_SET);
  binaryen.setClosedWorld(true);
  binaryen.setShrinkLevel(2);
  module.runPasses(passes);
  if (!module.validate()) {
    throw new Error('An edit has left the module invalid. Has Binaryen changed how it prints?');
  }
  return module;
}

/**
 * The types, imports, globals, functions and so on. Binaryen begins each on a line with one space.
 *
 * @param {string} text
 */
export function fieldsOf(text) {
  return text
    .slice(text.indexOf('\n'), text.lastIndexOf('\n)'))
    .split(/\n (?=\()/)
    .slice(1);
}

/** @param {string[]} fields Imports may come anywhere. */
export function moduleOf(fields) {
  const isImport = (/** @type {string} */ field) => field.startsWith('(import');
  return `(module\n ${[...fields.filter(isImport), ...fields.filter((it) => !isImport(it))].join('\n ')}\n)`;
}
