// Internal: tells Safari that the game's sound is ambient, so that it obeys silent mode and leaves the player's own
// music playing.

/** The session is the whole page's, so it is set only while the game sounds, and only if the page has not chosen one. */
export class AmbientSession {
  #isOurs = false;

  /** @param {boolean} isActive */
  setActive(isActive) {
    if (isActive) {
      this.#isOurs = replaceType('auto', 'ambient');
    } else if (this.#isOurs) {
      this.#isOurs = false;
      replaceType('ambient', 'auto');
    }
  }
}

/**
 * Says whether the type was `from`.
 *
 * @param {string} from
 * @param {string} to
 */
function replaceType(from, to) {
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession?.type !== from) {
    return false;
  }
  audioSession.type = to;
  return true;
}
