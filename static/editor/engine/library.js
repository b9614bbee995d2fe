// The built-in models, looks and rooms, as they are written.
import { parseTree } from '../json/parse.js';
import { fieldsOf } from '../json/values.js';

/** @import { Fields } from '../json/values.js' */

export class Library {
  /** @type {Fields} */
  models = {};

  /** @type {Map<string, string[]>} The models' names, by that of their file. */
  families = new Map();

  /** @type {Fields} */
  themes;

  #files;

  /** @param {Record<string, string>} files By their paths in the game's packs. */
  constructor(files) {
    this.#files = files;
    this.themes = fieldsOf(parseTree(files['looks/themes.json'])?.value);
    for (const [path, text] of Object.entries(files).filter(([path]) => path.startsWith('models/'))) {
      const models = fieldsOf(parseTree(text)?.value);
      Object.assign(this.models, models);
      this.families.set(path.replace(/^models\/|\.json$/g, ''), Object.keys(models));
    }
  }

  /** In the order of the adventure. */
  get roomIds() {
    return Object.keys(JSON.parse(this.#files['game.json']).rooms);
  }

  /** @param {string} path */
  file(path) {
    return this.#files[path];
  }

  /**
   * @param {string} id
   * @returns {string | undefined}
   */
  roomText(id) {
    return this.#files[`levels/${id}.json`];
  }

  /** @param {string} id */
  room(id) {
    return fieldsOf(parseTree(this.roomText(id) ?? '')?.value);
  }
}
