// The definitions of a level and of a game, which the Inspector and the completion are drawn from.
import gameSchema from '../../game.schema.json' with { type: 'json' };
import levelSchema from '../../level.schema.json' with { type: 'json' };
import { fieldsOf, isObject, valueAt } from '../json/values.js';

/** @import { Path } from '../json/parse.js' */

/**
 * A JSON schema, whose reference has been followed.
 *
 * @typedef {object} Schema
 * @property {string} [definition] The name of its type, such as `Point`.
 * @property {string} [group] For a field that several types share, the definition that declares it, such as `Body`.
 * @property {string} [type]
 * @property {string} [title]
 * @property {string} [description]
 * @property {any} [default]
 * @property {any} [const]
 * @property {any[]} [enum]
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {number} [minItems]
 * @property {number} [maxItems]
 * @property {string[]} [required]
 * @property {Record<string, object>} [properties]
 * @property {object | boolean} [additionalProperties]
 * @property {{enum?: string[]}} [propertyNames]
 * @property {object} [items]
 * @property {object[]} [anyOf]
 */

/** @type {Record<string, object>} The two files have no name in common. */
const DEFINITIONS = { ...levelSchema.definitions, ...gameSchema.definitions };

/** @type {WeakMap<object, Schema>} */
const resolved = new WeakMap();

export const LEVEL = resolve(levelSchema);
export const GAME = resolve(gameSchema);

/** @param {string} name */
export function definitionOf(name) {
  return resolve({ $ref: `#/definitions/${name}` });
}

/**
 * @param {object} written
 * @returns {Schema}
 */
export function resolve(written) {
  const schema = resolved.get(written) ?? follow(written);
  resolved.set(written, schema);
  return schema;
}

/**
 * @param {Schema} schema An object's.
 * @returns {[string, Schema][]}
 */
export function propertiesOf(schema) {
  return Object.entries(schema.properties ?? {}).map(([name, field]) => [name, resolve(field)]);
}

/**
 * The forms that a value may take.
 *
 * @param {Schema} schema
 * @returns {Schema[]}
 */
export function variantsOf(schema) {
  return schema.anyOf && !isName(schema) ? schema.anyOf.map(resolve).flatMap(variantsOf) : [schema];
}

/**
 * The form that a value has, or else the first.
 *
 * @param {Schema} schema
 * @param {unknown} value
 */
export function variantFor(schema, value) {
  const variants = variantsOf(schema);
  const ofType = variants.filter((variant) => hasType(value, variant));
  // Actions share fields, so the one whose verb is written first wins.
  const byVerb = Object.keys(fieldsOf(value)).flatMap((name) => ofType.filter((each) => each.required?.[0] === name));
  return byVerb[0] ?? ofType[0] ?? variants[0];
}

/** @param {Schema} schema Whether it is a name, of which the built-in ones are listed. */
export function isName({ anyOf }) {
  return Boolean(anyOf?.map(resolve).every(({ type }) => type === 'string'));
}

/**
 * The words that it lists.
 *
 * @param {Schema} schema
 * @returns {string[]}
 */
export function choicesOf(schema) {
  return schema.anyOf?.map(resolve).flatMap(choicesOf) ?? schema.enum?.filter((each) => typeof each === 'string') ?? [];
}

/**
 * That of one of a value's fields or items. Null if it can have none such.
 *
 * @param {Schema} schema
 * @param {unknown} value
 * @param {string | number} key
 */
export function childOf(schema, value, key) {
  const { items, properties, additionalProperties } = variantFor(schema, value);
  const child = typeof key === 'number' ? items : (valueAt(properties, [key]) ?? additionalProperties);
  return isObject(child) ? resolve(child) : null;
}

/**
 * @param {Schema} root
 * @param {unknown} rootValue
 * @param {Path} path
 */
export function schemaAt(root, rootValue, path) {
  /** @type {Schema | null} */
  let schema = root;
  let value = rootValue;
  for (const key of path) {
    schema = schema && childOf(schema, value ?? (typeof key === 'number' ? [] : {}), key);
    value = valueAt(value, [key]);
  }
  return schema;
}

/** @param {Schema} schema Whether it is a fixed number of numbers, such as a point. */
export function isVector({ type, items, minItems, maxItems }) {
  return type === 'array' && minItems !== undefined && minItems === maxItems && resolve(items ?? {}).type === 'number';
}

/**
 * @param {unknown} value
 * @param {Schema} schema
 */
export function hasType(value, schema) {
  const type = isName(schema) ? 'string' : schema.type;
  if (value === null || Array.isArray(value)) {
    return type === (value === null ? 'null' : 'array');
  }
  return type === typeof value || (type === 'integer' && typeof value === 'number');
}

/**
 * @param {object & {$ref?: string}} written
 * @returns {Schema}
 */
function follow({ $ref, ...own }) {
  if (!$ref) {
    return own;
  }
  const [name, ...inner] = $ref.split('#/definitions/')[1].split('/');
  const target = resolve(valueAt(DEFINITIONS[name], inner));
  return { ...target, ...own, ...(inner.length > 0 ? { group: name } : { definition: name }) };
}
