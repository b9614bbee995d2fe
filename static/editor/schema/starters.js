// The value that something has when it has just been added.
import { isName, isVector, resolve, variantsOf } from './schema.js';

/** @import { Point } from '../room/geometry.js' */
/** @import { Schema } from './schema.js' */

/**
 * @typedef {object} Surroundings
 * @property {(schema: Schema, key: string) => string[]} namesFor
 * @property {Point} place Somewhere on the ground.
 */

/**
 * It has only the fields that are required, each with a value that passes the checks where there is one.
 *
 * @param {Schema} schema
 * @param {string} key The name of its field.
 * @param {Surroundings} surroundings
 * @returns {unknown}
 */
export function starterOf(schema, key, surroundings) {
  const [form] = variantsOf(schema);
  const [x, y, z] = surroundings.place;
  if ((schema.default ?? form.const) !== undefined) {
    return schema.default ?? form.const;
  } else if (form.definition === 'Point') {
    return key === 'max' ? [x + 1, y + 2, z + 1] : [x, y, z];
  } else if (form.definition === 'FlatPoint') {
    return [x, z];
  } else if (form.definition === 'Colour') {
    return '#ffffff';
  } else if (form.type === 'string' || isName(form)) {
    return surroundings.namesFor(form, key)[0] ?? '';
  } else if (form.type === 'number' || form.type === 'integer') {
    return Math.max(form.minimum ?? 0, 0);
  } else if (form.type === 'array') {
    const length = isVector(form) || form.minItems ? (form.minItems ?? 0) : 0;
    return Array.from({ length }, () => starterOf(resolve(form.items ?? {}), key, surroundings));
  } else if (form.type === 'boolean') {
    return true;
  }
  const fields = (form.required ?? []).map((name) => {
    return [name, starterOf(resolve(form.properties?.[name] ?? {}), name, surroundings)];
  });
  return form.type === 'null' ? null : Object.fromEntries(fields);
}
