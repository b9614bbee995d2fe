// Internal: the paths of a game's files, which never leave its folder.

/** A scheme, a drive letter or a leading slash. */
const ABSOLUTE = /^([a-z][a-z\d+.-]*:|\/)/i;

/** Some servers decode a path twice, and would read these as `.`, `/` and `\`. */
const ESCAPED_PUNCTUATION = /%(2e|2f|5c)/gi;

/** @param {string} path */
export function isDataUrl(path) {
  return /^data:/i.test(path);
}

/**
 * A path with forward slashes, and no `.` or `..`. Throws if it leads out of the game's folder.
 *
 * @param {string} path
 */
export function cleanPath(path) {
  segmentsOf(path.replace(ESCAPED_PUNCTUATION, decodeURIComponent));
  return segmentsOf(path).join('/');
}

/**
 * The path of a file that another names by a relative URI, as a .gltf names its buffers. Throws as `cleanPath` does.
 *
 * @param {string} file
 * @param {string} uri
 */
export function pathBeside(file, uri) {
  if (isDataUrl(uri)) {
    return uri;
  }
  // A percent sign that escapes nothing is part of the name.
  const name = uri.replace(/(%[\da-f]{2})+/gi, decodeURIComponent);
  const isRelative = !isDataUrl(file) && !ABSOLUTE.test(name);
  return cleanPath(isRelative ? `${cleanPath(file)}/../${name}` : name);
}

/** @param {string} path */
function segmentsOf(path) {
  const slashed = path.replaceAll('\\', '/');
  let isOutside = ABSOLUTE.test(slashed);
  const segments = [];
  for (const segment of slashed.split('/')) {
    if (segment === '..') {
      isOutside ||= segments.pop() === undefined;
    } else if (segment !== '' && segment !== '.') {
      segments.push(segment);
    }
  }
  if (isOutside) {
    throw new Error(`the path "${path}" leads out of the game's folder`);
  }
  return segments;
}
