// Internal: finds where a link's DATA begins.

/** A program that passes an address on may have percent-encoded it, and the next may have done so again. */
const MARKER = /(?:^|#|%(?:25)*23)play(?:=|%(?:25)*3D)/i;

/**
 * What follows `#play=`, or null if nothing does.
 *
 * @param {string} hashOrAddress
 */
export function dataOf(hashOrAddress) {
  const marker = MARKER.exec(hashOrAddress);
  return marker && hashOrAddress.slice(marker.index + marker[0].length);
}

/**
 * The same for a file's text. A link that JSON only mentions does not count.
 *
 * @param {string} text
 */
export function dataInFile(text) {
  return dataOf(text.split('{', 1)[0]);
}
