// Writes values as JSON, laid out as the built-in rooms are.
import { isObject } from './values.js';

const LINE_LENGTH = 120;
export const INDENT = '  ';

/** These read best with an entry to a line, however short they are. */
const ONE_TO_A_LINE = new Set([
  ...['terrain', 'surfaces', 'entities', 'hazards', 'triggers', 'exits', 'waves'],
  ...['rooms', 'models', 'looks', 'sounds', 'lua', 'text'],
]);

/** @param {unknown} value */
export function formatFile(value) {
  return `${formatEntries(value, '')}\n`;
}

/**
 * @param {unknown} value
 * @param {string} indent That of the line on which it begins.
 * @param {string | number} [key] What it is in its object or list.
 * @returns {string}
 */
export function format(value, indent, key = '') {
  const line = formatLine(value);
  const fits = indent.length + `"${key}": ${line},`.length <= LINE_LENGTH;
  const hasEntries = typeof value === 'object' && value !== null && Object.keys(value).length > 0;
  return hasEntries && (!fits || ONE_TO_A_LINE.has(String(key))) ? formatEntries(value, indent) : line;
}

/**
 * A field with its name, or an item of a list.
 *
 * @param {string | number} key
 * @param {unknown} value
 * @param {string} indent
 */
export function formatEntry(key, value, indent) {
  return typeof key === 'number' ? format(value, indent) : `${JSON.stringify(key)}: ${format(value, indent, key)}`;
}

/**
 * @param {any} value
 * @param {string} indent
 */
function formatEntries(value, indent) {
  const inner = indent + INDENT;
  const entries = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
  const lines = entries.map(([key, each]) => inner + formatEntry(key, each, inner)).join(',\n');
  return Array.isArray(value) ? `[\n${lines}\n${indent}]` : `{\n${lines}\n${indent}}`;
}

/**
 * @param {unknown} value
 * @returns {string}
 */
function formatLine(value) {
  if (Array.isArray(value)) {
    return `[${value.map(formatLine).join(', ')}]`;
  } else if (isObject(value)) {
    const fields = Object.entries(value).map(([name, field]) => `${JSON.stringify(name)}: ${formatLine(field)}`);
    return fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}';
  }
  return JSON.stringify(value);
}
