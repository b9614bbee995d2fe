// Internal: why a link cannot be opened, in a player's words.
import english from '../ui/strings/en.json' with { type: 'json' };

export class LinkError extends Error {
  /**
   * @param {keyof typeof english} key Of the string table, by which the game shows it in the player's language.
   * @param {unknown} [cause]
   */
  constructor(key, cause) {
    super(String(english[key]), { cause });
    this.key = key;
  }
}
