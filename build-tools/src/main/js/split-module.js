// Cuts the module into a chain of parts: what the first frame needs, and then what only the methods that are marked
// @OnDemand for each later part reach. They call each other's functions through a table, in which each fills its own
// places as it is instantiated, and import the globals of those before them. element/link.js links them, in order.
import binaryen from 'binaryen';
import { NAME, fieldsOf, moduleOf } from './module-text.js';
import { groupTypes } from './type-groups.js';

/** The main module, and then the constants of the Java enum `Part`. */
export const PARTS = ['main', 'rest', 'extras', 'games', 'lua'];

/** OnDemandPlugin ends the name of a marked method with this, a colon and its part. */
export const ON_DEMAND = '@onDemand';

/** The function that `setMarkedApart` calls. The split takes it out again. */
const MARK = 'mark';

const DECLARATION = new RegExp(String.raw`^\((?:import "[^"]*" "[^"]*" \()?((?:func|global|memory|table|tag) ${NAME})`);
const FUNCTION_USE = new RegExp(String.raw`\((?:call|ref\.func|start|export "[^"]*" \(func) (${NAME})`, 'g');
const GLOBAL_USE = new RegExp(String.raw`\((?:global\.get|global\.set|export "[^"]*" \(global) (${NAME})`, 'g');
const PARAMETER = new RegExp(String.raw`\(param (${NAME})`, 'g');
const TYPE = new RegExp(String.raw`\(type ${NAME}\)`);
const MARKED_PART = new RegExp(String.raw`${ON_DEMAND}:([A-Z]+)`);

const REQUIRE = `(func $require (param $place i32)
  (if (ref.is_null (table.get $functions (local.get $place))) (then (call $refuse))))`;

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
 * @returns {string[]} One for each of `PARTS`.
 */
export function splitModule(text) {
  const fields = fieldsOf(withoutMarks(text)).filter((field) => !field.startsWith('(elem declare'));
  const roots = fields.filter((field) => /^\((export|start|data) /.test(field));
  const declarations = new Map(fields.flatMap((field) => idOf(field).map((id) => [id, field])));
  const declarationOf = (/** @type {Id} */ id) => String(declarations.get(id));
  const isFunction = (/** @type {Id} */ id) => declarationOf(id).startsWith('(func');

  const ids = [...declarations.keys()];
  const alwaysShared = ids.filter((id) => /^(memory|table|tag) /.test(id));
  const imports = ids.filter((id) => declarationOf(id).startsWith('(import'));
  const homes = assignParts([...roots.flatMap(usesIn), ...alwaysShared, ...imports], (id) => usesIn(declarationOf(id)));
  const own = PARTS.map((_, part) => ids.filter((id) => homes.get(id) === part));
  const borrowed = own.map((members, part) => {
    const used = new Set([...alwaysShared, ...members.map(declarationOf).flatMap(usesIn)]);
    return ids.filter((id) => used.has(id) && homes.get(id) !== part);
  });
  const allBorrowed = new Set(borrowed.flat());
  const lent = own.map((members) => members.filter((id) => allBorrowed.has(id)));
  // A place in the table costs half as much as an export does.
  const table = lent.flat().filter(isFunction);
  const exported = lent.flat().filter((id) => !isFunction(id));

  const parts = PARTS.map((_, part) => [
    '(import "loader" "refuse" (func $refuse))',
    part === 0
      ? `(table $functions (export "functions") ${table.length} funcref)`
      : `(import "earlier" "functions" (table $functions ${table.length} funcref))`,
    ...own[part].map(declarationOf),
    REQUIRE,
    ...borrowed[part].map((id) =>
      isFunction(id)
        ? stub(declarationOf(id), table.indexOf(id), Number(homes.get(id)) > part)
        : `(import "earlier" "${exported.indexOf(id)}" ${importedForm(declarationOf(id))})`,
    ),
    ...placeInTable(lent[part].filter(isFunction), table),
    ...lent[part].filter((id) => !isFunction(id)).map((id) => `(export "${exported.indexOf(id)}" (${id}))`),
    ...(part === 0 ? roots : []),
  ]);
  const types = fields.filter((field) => /^\((type|rec)\s/.test(field));
  const groups = groupTypes(types, parts);
  return parts.map((part) => moduleOf([...groups, ...part]));
}

/**
 * Each function and global belongs to the first part that reaches it. No part reaches past a method that is marked for
 * a later one.
 *
 * @param {Id[]} roots
 * @param {(id: Id) => Id[]} usesOf
 */
function assignParts(roots, usesOf) {
  /** @type {Map<Id, number>} */
  const homes = new Map();
  const reached = new Set(roots);
  for (const part of PARTS.keys()) {
    for (const id of reached) {
      if (!homes.has(id) && markOf(id) <= part) {
        homes.set(id, part);
        usesOf(id).forEach((used) => reached.add(used));
      }
    }
  }
  return homes;
}

/** @param {Id} id The part that it is marked for, or 0. */
function markOf(id) {
  const part = id.startsWith('func ') && MARKED_PART.exec(id)?.[1];
  return part ? PARTS.indexOf(part.toLowerCase()) : 0;
}

/** @param {string} text */
function withoutMarks(text) {
  const found = new RegExp(String.raw`\n \(import "build" "${MARK}" \(func (${NAME}).*`).exec(text);
  return found ? text.replace(found[0], '').replaceAll(`(call ${found[1]})`, '(nop)') : text;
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
 * @param {Id[]} functions A part's, which are side by side in the table.
 * @param {Id[]} table
 */
function placeInTable(functions, table) {
  const names = functions.map((id) => id.slice('func '.length)).join(' ');
  return names ? [`(elem (table $functions) (i32.const ${table.indexOf(functions[0])}) func ${names})`] : [];
}

/**
 * A function that hands its arguments on to one in the table.
 *
 * @param {string} declaration
 * @param {number} index
 * @param {boolean} isLater Whether its part may not have come.
 */
function stub(declaration, index, isLater) {
  const [signature] = declaration.split('\n', 1);
  const values = [...signature.matchAll(PARAMETER)].map(([, name]) => `(local.get ${name})`).join(' ');
  const call = `(call_indirect $functions ${TYPE.exec(signature)} ${values} (i32.const ${index}))`;
  return `${signature} ${isLater ? `(call $require (i32.const ${index}))` : ''} ${call})`;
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
