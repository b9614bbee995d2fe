// Internal: parts boxes that would cover each other.

/** @typedef {{left: number, bottom: number, width: number, height: number}} Box `bottom` is measured downward. */

/**
 * How far to raise each box so that none overlaps one that comes before it.
 *
 * @param {Box[]} boxes
 * @returns {number[]}
 */
export function stack(boxes) {
  /** @type {Box[]} */
  const placed = [];
  return boxes.map((wanted) => {
    const box = { ...wanted };
    // From the lowest up, so that a box that has been raised meets none that it has passed.
    for (const other of placed.sort((one, another) => another.bottom - one.bottom)) {
      if (overlap(box, other)) {
        box.bottom = other.bottom - other.height;
      }
    }
    placed.push(box);
    return wanted.bottom - box.bottom;
  });
}

/**
 * @param {Box} one
 * @param {Box} other
 */
function overlap(one, other) {
  const isAbreast = one.bottom - one.height < other.bottom && other.bottom - other.height < one.bottom;
  return isAbreast && one.left < other.left + other.width && other.left < one.left + one.width;
}
