// Internal: why a link cannot be opened, in a player's words.

const MESSAGES = {
  'link.cut': 'This link is cut off. Ask for the whole of it, or for a file.',
  'link.damaged': 'This link was changed on its way, and cannot be read. Ask for it again.',
  'link.too_large': 'This link holds more than the limit of 16 MB.',
  'link.foreign': 'This link holds no level, game or replay of Orbfall.',
  'link.other_game': 'This link is of another game. Open it on the page that it came from.',
};

export class LinkError extends Error {
  /**
   * @param {keyof typeof MESSAGES} key Of the string table, by which the game shows it in the player's language.
   * @param {unknown} [cause]
   */
  constructor(key, cause) {
    super(MESSAGES[key], { cause });
    this.key = key;
  }
}
