// Internal: shared with the build, which writes out the functions that TeaVM's runtime would make from text.

/**
 * The number that a function is filed under.
 *
 * @param {string[]} source The arguments of `new Function`.
 */
export function sourceKey(source) {
  // The wrappers of Java classes differ only in name, so one serves for all.
  const text = source.join().replace(/function [\w$]+\(marker/, 'function (marker');
  return [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) | 0, 0);
}
