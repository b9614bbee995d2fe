// Internal: why a file of a custom game could not be read. Each message is a phrase, to follow the file's name.

export const MOST_MEGABYTES = 64;
export const MOST_BYTES = MOST_MEGABYTES * 1024 * 1024;

/** It may work at another try. */
export class NetworkFailure extends Error {}

export class MissingFile extends NetworkFailure {}

export class OverLimit extends Error {
  constructor() {
    super(`with this file the game is larger than the limit of ${MOST_MEGABYTES} MB`);
  }
}

/** Counts a game's bytes as they come. */
export class ByteBudget {
  #left;

  constructor(bytes = MOST_BYTES) {
    this.#left = bytes;
  }

  /**
   * Throws if so many more would pass the limit.
   *
   * @param {number} bytes
   */
  require(bytes) {
    if (bytes > this.#left) {
      throw new OverLimit();
    }
  }

  /** @param {number} bytes */
  spend(bytes) {
    this.require(bytes);
    this.#left -= bytes;
  }
}

/** @param {string} file Named at the start of the message, as in the reader's own errors. */
export function blame(file) {
  return (/** @type {Error} */ cause) => {
    const error = new Error(`${file}: error: ${cause.message}`, { cause });
    throw Object.assign(error, { canRetry: cause instanceof NetworkFailure });
  };
}
