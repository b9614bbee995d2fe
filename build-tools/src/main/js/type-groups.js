// A module must have all of a group of types if it uses one, and Binaryen puts nearly all in one group. This gives each
// part of the split a group of its own, so that the main module does not carry the types of the later ones.
import { NAME } from './module-text.js';

const DEFINITION = new RegExp(String.raw`^ *(\(type (${NAME}) (.*))$`, 'gm');

/** Wherever an instruction or a declaration names a type. A copy between arrays names two. */
const USE = new RegExp(
  String.raw`\((?:ref null|ref|exact|type|sub|sub final|(?:struct|array)\.\w+|call_ref|return_call_ref) (${NAME})(?: (${NAME}))?`,
  'g',
);

/**
 * @param {string[]} types The module's types and groups of types.
 * @param {string[][]} parts The other fields of each part.
 * @returns {string[]} The same types, grouped anew.
 */
export function groupTypes(types, parts) {
  const definitions = definitionsIn(types);
  const namedBy = (/** @type {string} */ name) => usesIn(String(definitions.get(name)), definitions).slice(1);

  /** @type {Map<string, number>} The first part that needs each type. */
  const homes = new Map();
  parts.forEach((fields, part) => {
    const used = new Set(fields.flatMap((field) => usesIn(field, definitions)));
    for (const name of used) {
      homes.set(name, homes.get(name) ?? part);
      namedBy(name).forEach((other) => used.add(other));
    }
  });

  // A signature that no other type names can stand alone, and then only the parts that use it have it.
  const named = new Set([...definitions.keys()].flatMap(namedBy));
  const standsAlone = (/** @type {string[]} */ [name, text]) =>
    !named.has(name) && text.startsWith(`(type ${name} (func`);
  return types.flatMap((field) => {
    const members = [...definitionsIn([field])].filter(([name]) => homes.has(name));
    const grouped = members.filter((member) => !standsAlone(member));
    const groups = parts.map((_, part) => grouped.filter(([name]) => homes.get(name) === part));
    return [...groups, ...members.filter(standsAlone).map((member) => [member])]
      .filter((group) => group.length > 0)
      .map((group) => `(rec\n  ${group.map(([, text]) => text).join('\n  ')}\n )`);
  });
}

/**
 * @param {string[]} fields
 * @returns {Map<string, string>} By name, in their order.
 */
function definitionsIn(fields) {
  return new Map([...fields.join('\n').matchAll(DEFINITION)].map(([, text, name]) => [name, text]));
}

/**
 * @param {string} text
 * @param {Map<string, string>} types Those to look for.
 */
function usesIn(text, types) {
  return [...text.matchAll(USE)].flatMap(([, ...names]) => names.filter((name) => types.has(name)));
}
