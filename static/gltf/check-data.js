// Internal: checks that a glTF file's buffer views and accessors stay within their data, and within the limits.
import { requireWithinLimit } from './limits.js';

/** @import { Entry } from './entry.js' */

/** @typedef {{length: number, stride: number}} View In bytes. Its stride is 0 if it is tightly packed. */
/** @typedef {{type: string, count: number, isIndex: boolean}} AccessorOutline */

/** @type {Record<string, number>} */
export const COMPONENTS = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT2: 4, MAT3: 9, MAT4: 16 };

/** @type {Record<number, number>} */
const COMPONENT_BYTES = { 5120: 1, 5121: 1, 5122: 2, 5123: 2, 5125: 4, 5126: 4 };
const UNSIGNED = [5121, 5123, 5125];
const WIDE = [5125, 5126];

/** @param {Entry} root */
export function checkData(root) {
  const buffers = root.get('buffers').items();
  requireWithinLimit('buffers', buffers.length);
  const lengths = buffers.map((buffer) => {
    buffer.get('uri').optional('string');
    return buffer.get('byteLength').wholeNumber();
  });
  const views = root
    .get('bufferViews')
    .items()
    .map((view) => checkView(view, lengths));
  const accessors = root
    .get('accessors')
    .items()
    .map((accessor) => checkAccessor(accessor, views));
  const numbers = accessors.reduce((sum, { type, count }) => sum + count * COMPONENTS[type], 0);
  requireWithinLimit('numbers in accessors', numbers);
  return { views, accessors, numbers };
}

/**
 * @param {Entry} view
 * @param {number[]} bufferLengths
 * @returns {View}
 */
function checkView(view, bufferLengths) {
  const length = view.get('byteLength').wholeNumber();
  const end = view.get('byteOffset').wholeNumber(0) + length;
  view.require(end <= view.get('buffer').indexInto(bufferLengths), 'runs past the end of its buffer');
  const stride = view.get('byteStride');
  stride.require(stride.wholeNumber(1) > 0, 'is 0');
  return { length, stride: stride.wholeNumber(0) };
}

/**
 * @param {Entry} accessor
 * @param {View[]} views
 * @returns {AccessorOutline}
 */
function checkAccessor(accessor, views) {
  const type = accessor.get('type').oneOf(Object.keys(COMPONENTS));
  const componentType = accessor.get('componentType').oneOf(Object.keys(COMPONENT_BYTES).map(Number));
  const count = accessor.get('count').wholeNumber();
  const isNormalized = accessor.get('normalized').oneOf(WIDE.includes(componentType) ? [false] : [true, false], false);
  const elementBytes = COMPONENTS[type] * COMPONENT_BYTES[componentType];
  if (accessor.get('bufferView').isPresent) {
    checkSpan(accessor, views, count, elementBytes);
  }
  const sparse = accessor.get('sparse');
  if (sparse.isPresent) {
    const replaced = sparse.get('count').wholeNumber();
    const indices = sparse.get('indices');
    sparse.require(replaced <= count, 'replaces more elements than there are');
    checkSpan(indices, views, replaced, COMPONENT_BYTES[indices.get('componentType').oneOf(UNSIGNED)]);
    checkSpan(sparse.get('values'), views, replaced, elementBytes);
  }
  return { type, count, isIndex: UNSIGNED.includes(componentType) && !isNormalized };
}

/**
 * @param {Entry} span Has a `bufferView`, and perhaps a `byteOffset`.
 * @param {View[]} views
 * @param {number} count
 * @param {number} elementBytes
 */
function checkSpan(span, views, count, elementBytes) {
  const view = span.get('bufferView').indexInto(views);
  const stride = view.stride || elementBytes;
  span.require(stride >= elementBytes, 'has elements that overlap');
  const end = span.get('byteOffset').wholeNumber(0) + (count - 1) * stride + elementBytes;
  span.require(end <= view.length, 'runs past the end of its buffer view');
}
