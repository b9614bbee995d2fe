// Internal: an accessor's elements as plain numbers.
import { MathUtils } from '@gltf-transform/core';

/** @import { Accessor } from '@gltf-transform/core' */

/** @type {WeakMap<Accessor, Float32Array>} Many primitives and channels may share one. */
const decoded = new WeakMap();

/**
 * All its components in a row, with normalised integers scaled to their range. Callers share the array.
 *
 * @param {Accessor} accessor
 */
export function floatsOf(accessor) {
  let floats = decoded.get(accessor);
  if (!floats) {
    const type = accessor.getComponentType();
    const stored = accessor.getArray() ?? [];
    floats = stored instanceof Float32Array ? stored : new Float32Array(stored);
    if (accessor.getNormalized()) {
      floats = floats.map((value) => MathUtils.decodeNormalizedInt(value, type));
    }
    if (!floats.every(Number.isFinite)) {
      throw new Error('it is damaged: an accessor holds a value that is not a finite number');
    }
    decoded.set(accessor, floats);
  }
  return floats;
}

/**
 * Gives each element of an attribute by its index, as a view that must not be changed.
 *
 * @param {Accessor | null} accessor
 * @param {number[]} fallback Stands for every element if there is no accessor.
 * @returns {(index: number) => Float32Array}
 */
export function elementsOf(accessor, fallback) {
  if (!accessor) {
    const constant = new Float32Array(fallback);
    return () => constant;
  }
  const floats = floatsOf(accessor);
  const size = accessor.getElementSize();
  return (index) => floats.subarray(index * size, (index + 1) * size);
}
