// Internal: what the module answers to a call that it may refuse.

/**
 * Returns an answer's value, or throws its error.
 *
 * @param {string} answer JSON.
 */
export function unwrap(answer) {
  const { value, error } = JSON.parse(answer);
  if (error !== undefined) {
    throw new Error(error);
  }
  return value;
}
