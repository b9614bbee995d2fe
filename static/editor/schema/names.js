// The names that a field can take in a project: the built-in ones, and its own.
import { fieldsOf, isObject, itemsOf, walk } from '../json/values.js';
import { ID_FIELDS, idsIn } from '../room/references.js';
import { choicesOf } from './schema.js';

/** @import { Fields } from '../json/values.js' */
/** @import { Project } from '../project/project.js' */
/** @import { Models } from '../room/models.js' */
/** @import { Schema } from './schema.js' */

const FLAG_FIELDS = ['flag', 'setFlag', 'flagFloats', 'until', 'done'];
const VARIABLE_FIELDS = ['var', 'setVar', 'addVar'];
const ANIMATION_FIELDS = ['play', 'playing', 'moves', 'next'];
const FILE_FIELDS = ['logo', 'poster', 'icon', 'image', 'gltf', 'file'];

/** The mode of the models that a field most often names. */
const LIKELY_MODES = new Map([
  ['contents', 'pickup'],
  ['prize', 'pickup'],
  ['spawn', 'pickup'],
  ['weapon', 'weapon'],
]);

export class Names {
  #project;
  #level;
  #models;

  /** @type {Map<string[], string[]>} */
  #written = new Map();

  /**
   * @param {Project} project
   * @param {Fields} level
   * @param {Models} models
   */
  constructor(project, level, models) {
    this.#project = project;
    this.#level = level;
    this.#models = models;
  }

  /**
   * The project's own come first.
   *
   * @param {Schema} schema
   * @param {string} key The name of the field.
   */
  for(schema, key) {
    const isGamesOwn = ['RoomName', 'GiftName', 'EndingName', 'WorldName'].includes(schema.definition ?? '');
    const builtIn = isGamesOwn && this.#project.isGame ? [] : choicesOf(schema);
    const own = this.#ofType(schema.definition) ?? (schema.enum ? [] : this.#ofField(key));
    const names = [...new Set(schema.definition === 'Target' ? [...builtIn, ...own] : [...own, ...builtIn])];
    return schema.definition === 'ModelName' ? this.#likeliestFirst(names, key) : names;
  }

  /**
   * @param {string[]} models
   * @param {string} key
   */
  #likeliestFirst(models, key) {
    const mode = LIKELY_MODES.get(key);
    const likely = mode ? models.filter((name) => this.#models.get(name).fields.mode === mode) : [];
    return [...new Set([...likely, ...models])];
  }

  /** @param {string} [definition] */
  #ofType(definition) {
    const shared = (/** @type {string} */ field) => Object.keys(this.#project.shared(field));
    switch (definition) {
      case 'ModelName':
        return this.#models.ownNames();
      case 'LookName':
      case 'FigureName':
        return shared('looks');
      case 'ThemeName':
        return shared('themes');
      case 'RoomName':
        return shared('rooms');
      case 'GiftName':
        return shared('gifts');
      case 'WorldName':
        return this.#project.isGame ? ['main', ...shared('worlds')] : [];
      case 'EndingName':
        return itemsOf(this.#project.manifest.endings).map((ending) => String(ending?.id));
      case 'SoundName':
      case 'MusicName':
        return shared('sounds');
      case 'FunctionName':
        return [...Object.keys(fieldsOf(this.#level.lua)), ...shared('lua')];
      case 'Target':
        return idsIn(this.#level);
      default:
        return null;
    }
  }

  /** @param {string} key */
  #ofField(key) {
    if (key === 'when') {
      return [...idsIn(this.#level), ...this.#writtenUnder(FLAG_FIELDS)];
    } else if (key === 'start') {
      return Object.keys(this.#project.shared('rooms'));
    } else if (ID_FIELDS.includes(key)) {
      return idsIn(this.#level);
    } else if (ANIMATION_FIELDS.includes(key)) {
      return this.#models.animationNames();
    } else if (FILE_FIELDS.includes(key)) {
      return [...this.#project.files].filter(([, content]) => isObject(content)).map(([path]) => path);
    }
    const kin = [FLAG_FIELDS, VARIABLE_FIELDS].find((fields) => fields.includes(key));
    return kin ? this.#writtenUnder(kin) : [];
  }

  /** @param {string[]} fields All that the room and the game's file give any of these. */
  #writtenUnder(fields) {
    const names =
      this.#written.get(fields) ??
      [...walk([this.#level, this.#project.manifest])]
        .filter(({ value, path }) => typeof value === 'string' && fields.includes(String(path.at(-1))))
        .map(({ value }) => value)
        .filter(Boolean);
    this.#written.set(fields, names);
    return names;
  }
}
