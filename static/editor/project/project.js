// A level or a whole game, as its files. It never changes: an edit makes another, which shares what is the same.
import { Immer } from 'immer';
import { cleanPath } from '../../element/game-paths.js';
import { isGame } from '../../element/playable.js';
import { parseTree } from '../json/parse.js';
import { rewrite } from '../json/rewrite.js';
import { fieldsOf, isObject, valueAt, withValueAt } from '../json/values.js';

/** @import { JsonNode, Path } from '../json/parse.js' */
/** @import { Fields } from '../json/values.js' */

/**
 * A file that is not text. The id stands for its bytes, so that they are stored only once.
 *
 * @typedef {{id: string, bytes: Uint8Array<ArrayBuffer>}} Asset
 */

/** @typedef {ReadonlyMap<string, string | Asset>} Files By path. A level is one file, and a game has `game.json`. */
/** @typedef {{file: string, path: Path}} Place */
/** @typedef {Place & {id: string}} Room The id of a level by itself is empty. */

export const MANIFEST = 'game.json';

const { produce } = new Immer({ autoFreeze: false });

export class Project {
  /** @type {Files} */
  files;

  /** @type {Map<string, JsonNode | null>} */
  #trees = new Map();

  /**
   * @param {Files} files
   * @param {Project} [earlier] Spares parsing the files that it has too.
   */
  constructor(files, earlier) {
    this.files = files;
    if (earlier) {
      this.#trees = new Map([...earlier.#trees].filter(([file]) => earlier.files.get(file) === files.get(file)));
    }
  }

  /**
   * A level, or a game that is one file.
   *
   * @param {string} text
   * @param {string} [file] What a level is saved as.
   */
  static ofText(text, file = 'level.json') {
    const levelFile = file === MANIFEST ? 'level.json' : file;
    return new Project(new Map([[isGame(text) ? MANIFEST : levelFile, text]]));
  }

  get isGame() {
    return this.files.has(MANIFEST);
  }

  get mainFile() {
    return this.isGame ? MANIFEST : [...this.files.keys()][0];
  }

  /** Where its name is written. */
  get namePlace() {
    return { file: this.mainFile, path: [this.isGame ? 'title' : 'name'] };
  }

  get name() {
    const name = this.valueAt(this.namePlace) ?? this.manifest.id;
    return typeof name === 'string' && name.trim() !== '' ? name : this.mainFile.replace(/\.json$/i, '');
  }

  /** Empty for a level by itself. */
  get manifest() {
    return fieldsOf(this.valueAt({ file: MANIFEST, path: [] }));
  }

  /** @returns {Room[]} */
  get rooms() {
    if (!this.isGame) {
      return [{ id: '', file: this.mainFile, path: [] }];
    }
    return Object.keys(fieldsOf(this.manifest.rooms)).map((id) => ({ id, ...this.locate(['rooms', id]) }));
  }

  /** @param {string} file Empty if there is no such text. */
  text(file) {
    const content = this.files.get(file);
    return typeof content === 'string' ? content : '';
  }

  /** @param {string} file Null unless it is JSON. */
  tree(file) {
    if (!this.#trees.has(file)) {
      this.#trees.set(file, parseTree(this.text(file)));
    }
    return this.#trees.get(file) ?? null;
  }

  /** @param {Place} place */
  valueAt({ file, path }) {
    return valueAt(this.tree(file)?.value, path);
  }

  /**
   * Where one of the game's fields is written: in its own file, or in the one that it names.
   *
   * @param {Path} path
   * @returns {Place}
   */
  locate(path) {
    const value = valueAt(this.manifest, path);
    return typeof value === 'string' ? { file: fileNamed(value), path: [] } : { file: MANIFEST, path };
  }

  /** @param {string} field One of the game's that lists things by name, such as `models`. */
  shared(field) {
    return fieldsOf(this.valueAt(this.locate([field])));
  }

  /**
   * @param {string} file
   * @param {string | Asset | undefined} content Undefined removes the file.
   */
  withFile(file, content) {
    const files = new Map(this.files);
    if (content === undefined) {
      files.delete(file);
    } else {
      files.set(file, content);
    }
    return this.files.get(file) === content ? this : new Project(files, this);
  }

  /**
   * For a text that has been typed. A project of one file is a game or a level as that text says.
   *
   * @param {string} file
   * @param {string} text
   */
  withTyped(file, text) {
    return this.files.size === 1 ? Project.ofText(text, file) : this.withFile(file, text);
  }

  /**
   * A file that is not JSON just now is left as it is.
   *
   * @param {Place} place
   * @param {unknown} value Undefined removes what is there.
   */
  withValue({ file, path }, value) {
    const tree = this.tree(file);
    return tree ? this.withFile(file, rewrite(this.text(file), tree, withValueAt(tree.value, path, value))) : this;
  }

  /**
   * @param {Place} place That of an object.
   * @param {(draft: Fields) => unknown} change Changes a draft of it in place.
   */
  withChange(place, change) {
    const value = this.valueAt(place);
    if (!isObject(value)) {
      return this;
    }
    return this.withValue(
      place,
      produce(value, (draft) => void change(draft)),
    );
  }
}

/**
 * The file that a field names. A path that leads out of the game names none, and the checks say so.
 *
 * @param {string} path
 */
export function fileNamed(path) {
  try {
    return cleanPath(path).normalize();
  } catch {
    return path;
  }
}

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {Asset}
 */
export function newAsset(bytes) {
  return { id: newId(), bytes };
}

/** `crypto.randomUUID` is missing on a page that is not secure, such as one that a tablet opens on a home network. */
export function newId() {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');
}

/**
 * A name as a part of a path or an id.
 *
 * @param {string} name
 * @param {string} fallback For a name with no Latin letters or digits.
 */
export function slugOf(name, fallback) {
  const words = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return words?.join('-').slice(0, 48) ?? fallback;
}
