// Cuts the module in two: what every player needs, and the extras, which only a method marked @OnDemand reaches.
// Each calls the other's functions through a table, whose first places the extras fill in as they are instantiated.
// They import the globals that they share. element/link.js links the two.
import binaryen from 'binaryen';
import { NAME, fieldsOf, moduleOf } from './module-text.js';

/** OnDemandPlugin ends the name of a marked method with this. */
export const ON_DEMAND = '@onDemand';

/** The function that `setMarkedApart` calls. The split takes it out again. */
const MARK = 'mark';

const DECLARATION = new RegExp(String.raw`^\((?:import "[^"]*" "[^"]*" \()?((?:func|global|memory|table|tag) ${NAME})`);
const FUNCTION_USE = new RegExp(String.raw`\((?:call|ref\.func|start|export "[^"]*" \(func) (${NAME})`, 'g');
const GLOBAL_USE = new RegExp(String.raw`\((?:global\.get|global\.set|export "[^"]*" \(global) (${NAME})`, 'g');
const PARAMETER = new RegExp(String.raw`\(param (${NAME})`, 'g');
const TYPE = new RegExp(String.raw`\(type ${NAME}\)`);

/** @typedef {string} Id A kind and a name, such as `func $main`. */

/**
 * Begins each marked function with a call that no other makes. Binaryen could otherwise merge it with an unmarked one
 * that does the same, whose callers would then need the extras.
 *
 * @param {binaryen.Module} module As TeaVM wrote it.
 */
export function setMarkedApart(module) {
  for (let index = module.getNumFunctions() - 1; index >= 0; index--) {
    const marked = module.getFunctionByIndex(index);
    const { name, body, results } = binaryen.getFunctionInfo(marked);
    if (name.includes(ON_DEMAND)) {
      const begun = module.block(null, [module.call(MARK, [], binaryen.none), body], results);
      /** @type {any} */ (binaryen).Function.setBody(marked, begun);
    }
  }
  module.addFunctionImport(MARK, 'build', MARK, binaryen.none, binaryen.none);
}

/**
 * @param {string} text A module with its functions' names.
 */
export function splitModule(text) {
  const fields = fieldsOf(withoutMarks(text)).filter((field) => !field.startsWith('(elem declare'));
  const types = ungroupSignatures(fields.filter((field) => /^\((type|rec)\s/.test(field)));
  const roots = fields.filter((field) => /^\((export|start|data) /.test(field));
  const declarations = new Map(fields.flatMap((field) => idOf(field).map((id) => [id, field])));
  const declarationOf = (/** @type {Id} */ id) => String(declarations.get(id));

  const ids = [...declarations.keys()];
  const alwaysShared = ids.filter((id) => /^(memory|table|tag) /.test(id));
  const imports = ids.filter((id) => declarationOf(id).startsWith('(import'));
  const inMain = reach([...roots.flatMap(usesIn), ...alwaysShared, ...imports], (id) =>
    isOnDemand(id) ? [] : usesIn(declarationOf(id)),
  );
  const entries = [...inMain].filter(isOnDemand);
  const reached = reach(entries, (id) => usesIn(declarationOf(id)));
  const inExtras = new Set(ids.filter((id) => reached.has(id) && (isOnDemand(id) || !inMain.has(id))));
  const usedByExtras = new Set([...alwaysShared, ...[...inExtras].map(declarationOf).flatMap(usesIn)]);
  const borrowed = ids.filter((id) => usedByExtras.has(id) && !inExtras.has(id));
  // A place in the table costs the main module half as much as an export does.
  const called = borrowed.filter((id) => declarationOf(id).startsWith('(func'));
  const shared = borrowed.filter((id) => !called.includes(id));
  const places = entries.length + called.length;

  const main = moduleOf([
    ...types,
    '(import "loader" "refuse" (func $refuse))',
    ...ids.filter((id) => inMain.has(id) && !isOnDemand(id)).map(declarationOf),
    `(table $functions (export "functions") ${places} funcref)`,
    '(func $requireExtras (if (ref.is_null (table.get $functions (i32.const 0))) (then (call $refuse))))',
    ...entries.map((id, index) => stub(declarationOf(id), index, '(call $requireExtras)')),
    placeInTable(called, entries.length),
    ...shared.map((id, index) => `(export "${index}" (${id}))`),
    ...roots,
  ]);
  const extras = moduleOf([
    ...types,
    `(import "main" "functions" (table $functions ${places} funcref))`,
    ...shared.map((id, index) => `(import "main" "${index}" ${importedForm(declarationOf(id))})`),
    ...[...inExtras].map(declarationOf),
    ...called.map((id, index) => stub(declarationOf(id), entries.length + index, '')),
    placeInTable(entries, 0),
  ]);
  return { main, extras };
}

/** @param {string} text */
function withoutMarks(text) {
  const found = new RegExp(String.raw`\n \(import "build" "${MARK}" \(func (${NAME}).*`).exec(text);
  return found ? text.replace(found[0], '').replaceAll(`(call ${found[1]})`, '(nop)') : text;
}

/**
 * A module must have all of a group of types if it uses one. Binaryen puts nearly all in one group, so this takes out
 * the signatures that no other type names.
 *
 * @param {string[]} types
 */
function ungroupSignatures(types) {
  const named = new Set([...types.join().matchAll(/\((?:ref null|ref|sub) (\$[^\s()]+)/g)].map(([, name]) => name));
  /** @type {string[]} */
  const signatures = [];
  const groups = types.map((group) =>
    group.replace(/\n {2}(\(type (\S+) \(func.*)/g, (line, signature, name) => {
      if (named.has(name)) {
        return line;
      }
      signatures.push(signature);
      return '';
    }),
  );
  return [...groups, ...signatures];
}

/** @param {Id} id */
function isOnDemand(id) {
  return id.startsWith('func ') && id.includes(ON_DEMAND);
}

/**
 * These, and all that they use however indirectly.
 *
 * @param {Id[]} roots
 * @param {(id: Id) => Id[]} usesOf
 */
function reach(roots, usesOf) {
  const reached = new Set(roots);
  for (const id of reached) {
    usesOf(id).forEach((used) => reached.add(used));
  }
  return reached;
}

/**
 * @param {string} field
 * @returns {Id[]} What it declares, if anything.
 */
function idOf(field) {
  return DECLARATION.exec(field)?.slice(1) ?? [];
}

/**
 * @param {string} field
 * @returns {Id[]}
 */
function usesIn(field) {
  const functions = [...field.matchAll(FUNCTION_USE)].map(([, name]) => `func ${name}`);
  const globals = [...field.matchAll(GLOBAL_USE)].map(([, name]) => `global ${name}`);
  return [...functions, ...globals];
}

/**
 * @param {Id[]} functions
 * @param {number} first The place of the first.
 */
function placeInTable(functions, first) {
  const names = functions.map((id) => id.slice('func '.length));
  return `(elem (table $functions) (i32.const ${first}) func ${names.join(' ')})`;
}

/**
 * A function that hands its arguments on to one in the table.
 *
 * @param {string} declaration
 * @param {number} index
 * @param {string} check Code to run first.
 */
function stub(declaration, index, check) {
  const [signature] = declaration.split('\n', 1);
  const values = [...signature.matchAll(PARAMETER)].map(([, name]) => `(local.get ${name})`).join(' ');
  const call = `(call_indirect $functions ${TYPE.exec(signature)} ${values} (i32.const ${index}))`;
  return `${signature} ${check} ${call})`;
}

/**
 * A declaration without its initial value, or where it is itself imported from.
 *
 * @param {string} declaration
 */
function importedForm(declaration) {
  const [firstLine] = declaration.split('\n', 1);
  if (firstLine.startsWith('(import')) {
    return firstLine.replace(/^\(import "[^"]*" "[^"]*" (.*)\)$/, '$1');
  } else if (firstLine.startsWith('(global')) {
    return firstLine.replace(/ \((?:struct\.|array\.|global\.|ref\.|[if]\d\d\.).*/, ')');
  }
  return firstLine;
}
