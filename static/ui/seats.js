// Internal: the colour and the shape by which each of the four players is known. Seat.java reads the same file.
import seats from '../content/looks/seats.json' with { type: 'json' };

const SVG = 'http://www.w3.org/2000/svg';
const SEATS = Object.values(seats);

export const SEAT_COUNT = SEATS.length;

/** @type {Record<string, string>} In a square of 24. `sprite.frag` draws the same shapes in the picture. */
const OUTLINES = {
  triangle: 'M12 2.5 22.5 21h-21z',
  square: 'M3.5 3.5h17v17h-17z',
  star: 'M12 1.5l3.3 6.6 7.3 1.1-5.3 5.2 1.3 7.3-6.6-3.5-6.6 3.5 1.3-7.3-5.3-5.2 7.3-1.1z',
  circle: 'M12 2.5a9.5 9.5 0 0 0 0 19 9.5 9.5 0 0 0 0-19z',
};

/** @param {number} seat From 0 to 3. */
export function seatColour(seat) {
  return SEATS[seat].colour;
}

/**
 * A player's shape in their colour, as an icon of the class "seat-badge".
 *
 * @param {number} seat
 */
export function seatBadge(seat) {
  const outline = document.createElementNS(SVG, 'path');
  outline.setAttribute('d', OUTLINES[SEATS[seat].marker]);
  const badge = document.createElementNS(SVG, 'svg');
  badge.setAttribute('viewBox', '0 0 24 24');
  badge.classList.add('icon', 'seat-badge');
  badge.ariaHidden = 'true';
  badge.style.color = seatColour(seat);
  badge.append(outline);
  return badge;
}
