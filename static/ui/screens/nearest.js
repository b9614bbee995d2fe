// Internal: which of several boxes an arrow key leads to.

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */
/** @typedef {'up' | 'down' | 'left' | 'right'} Direction */

/** How much more a gap to the side counts against a box than the same gap ahead. */
const SIDEWAYS_COST = 3;

/** And how much it counts that a box is not squarely ahead. */
const OFF_CENTRE_COST = 0.5;

/** Left and right keep near their row: they go no further up or down than this share of the way across. */
const STEEPEST = 0.5;

/**
 * The index of the box that comes next in a direction, or -1 at the edge.
 *
 * @param {Box} from
 * @param {Box[]} boxes
 * @param {Direction} direction
 */
export function nearest(from, boxes, direction) {
  const isAcross = direction === 'left' || direction === 'right';
  const start = facing(from, direction);
  const costs = boxes.map((box) => cost(start, facing(box, direction), isAcross ? STEEPEST : Infinity));
  const least = Math.min(...costs);
  return least === Infinity ? -1 : costs.indexOf(least);
}

/**
 * A box as seen along a direction, so that one rule serves all four.
 *
 * @param {Box} box
 * @param {Direction} direction
 */
function facing({ left, top, right, bottom }, direction) {
  const [near, far] = { up: [-bottom, -top], down: [top, bottom], left: [-right, -left], right: [left, right] }[
    direction
  ];
  const [side, otherSide] = direction === 'up' || direction === 'down' ? [left, right] : [top, bottom];
  return { near, far, side, otherSide };
}

/**
 * @param {ReturnType<typeof facing>} from
 * @param {ReturnType<typeof facing>} to
 * @param {number} steepest
 */
function cost(from, to, steepest) {
  const isAhead = (to.near + to.far) / 2 > from.far && to.near > (from.near + from.far) / 2;
  const sideways = Math.max(0, to.side - from.otherSide, from.side - to.otherSide);
  if (!isAhead || sideways > steepest * (to.far - from.far)) {
    return Infinity;
  }
  const ahead = Math.max(0, to.near - from.far);
  // Either is within the other's width.
  const isInLine = (to.side - from.side) * (to.otherSide - from.otherSide) <= 0;
  const offCentre = isInLine ? 0 : Math.abs(to.side + to.otherSide - from.side - from.otherSide) / 2;
  return ahead + SIDEWAYS_COST * sideways + OFF_CENTRE_COST * offCentre;
}
