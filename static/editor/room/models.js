// The models that a room can place, and what each inherits. The game has the last word; this is for showing.
import { fieldsOf, isObject, itemsOf, textsOf } from '../json/values.js';

/** @import { Fields } from '../json/values.js' */
/** @import { Place, Project, Room } from '../project/project.js' */

/**
 * Models by name, which replace those of the layers before.
 *
 * @typedef {{definitions: Fields, place?: Place}} Layer The place is where the project has them.
 */

/**
 * The fields of a model with all that it inherits, and for each the name of the model that gave it.
 *
 * @typedef {{fields: Fields, sources: Record<string, string>}} Resolved
 */

/** @typedef {{models: Fields, room: (id: string) => unknown}} BuiltIns */

/** These run after the inherited ones. Any other list replaces. */
export const HOOKS = ['onInit', 'onHit', 'onDeath', 'onKill', 'onPickup', 'onUse'];

const NOT_INHERITED = ['extends', 'respawns', 'override', 'model', 'at', 'id', 'facing'];
const DEEPEST_INHERITANCE = 32;

/** @type {Resolved} */
const NOTHING = { fields: {}, sources: {} };

export class Models {
  #layers;

  /** @type {Map<string, Resolved>} */
  #resolved = new Map();

  /**
   * @param {BuiltIns} builtIns
   * @param {Project} project
   * @param {Room} [room]
   */
  constructor(builtIns, project, room) {
    const level = fieldsOf(room && project.valueAt(room));
    const lenders = textsOf(level.modelsFrom).map((id) => {
      return project.isGame ? project.valueAt(project.locate(['rooms', id])) : builtIns.room(id);
    });
    /** @type {Layer[]} */
    this.#layers = [
      { definitions: builtIns.models },
      { definitions: project.shared('models'), place: project.isGame ? project.locate(['models']) : undefined },
      ...lenders.map((lender) => ({ definitions: fieldsOf(fieldsOf(lender).models) })),
      { definitions: fieldsOf(level.models), place: room && { file: room.file, path: [...room.path, 'models'] } },
    ];
  }

  /** Those that are not built in, the room's first. */
  ownNames() {
    return [
      ...new Set(this.#layers.slice(1).flatMap(({ definitions }) => Object.keys(definitions).reverse())),
    ].reverse();
  }

  names() {
    return [...new Set([...this.ownNames(), ...Object.keys(this.#layers[0].definitions)])];
  }

  animationNames() {
    return [...new Set(this.names().flatMap((name) => Object.keys(fieldsOf(this.get(name).fields.animations))))];
  }

  /** @param {string} name Where the project defines it, if it does. */
  placeOf(name) {
    const place = this.#layers[this.#layerOf(name, this.#layers.length - 1)]?.place;
    return place && { file: place.file, path: [...place.path, name] };
  }

  /** @param {unknown} name */
  get(name) {
    const model = this.#resolved.get(String(name)) ?? this.#resolve(String(name), this.#layers.length - 1, 0);
    this.#resolved.set(String(name), model);
    return model;
  }

  /** @param {Fields} placement Its model's fields, with its own over them. */
  ofPlacement(placement) {
    return inherit(this.get(placement.model), placement, '').fields;
  }

  /** @param {string} name What that model has from the one that it extends. */
  parentOf(name) {
    return this.#resolveParent(name, this.#layerOf(name, this.#layers.length - 1), 0);
  }

  /**
   * @param {string} name
   * @param {number} highest
   */
  #layerOf(name, highest) {
    return this.#layers.findLastIndex(({ definitions }, index) => index <= highest && Object.hasOwn(definitions, name));
  }

  /**
   * @param {string} name
   * @param {number} highest
   * @param {number} depth
   * @returns {Resolved}
   */
  #resolve(name, highest, depth) {
    const layer = this.#layerOf(name, highest);
    if (layer < 0 || depth > DEEPEST_INHERITANCE) {
      return NOTHING;
    }
    return inherit(this.#resolveParent(name, layer, depth), fieldsOf(this.#layers[layer].definitions[name]), name);
  }

  /**
   * A model that reuses a name may extend the one that it replaces.
   *
   * @param {string} name
   * @param {number} layer
   * @param {number} depth
   */
  #resolveParent(name, layer, depth) {
    const parent = this.#layers[layer]?.definitions[name]?.extends;
    return typeof parent === 'string' ? this.#resolve(parent, parent === name ? layer - 1 : layer, depth + 1) : NOTHING;
  }
}

/**
 * @param {Resolved} parent
 * @param {Fields} own
 * @param {string} source
 * @returns {Resolved}
 */
function inherit(parent, own, source) {
  const given = Object.entries(own).filter(([name, value]) => value !== null && !NOT_INHERITED.includes(name));
  if (given.length === 0) {
    return parent;
  }
  const [fields, sources] = [{ ...parent.fields }, { ...parent.sources }];
  if (own.mode !== undefined) {
    fields.kind = 'item';
  }
  for (const [name, value] of given) {
    const isAppended = HOOKS.includes(name) && !textsOf(own.override).includes(name);
    fields[name] = isAppended ? [...itemsOf(fields[name]), ...itemsOf(value)] : merge(fields[name], value);
    sources[name] = source;
  }
  return { fields, sources };
}

/**
 * Animations and defenses merge field by field, and a null takes one away.
 *
 * @param {unknown} inherited
 * @param {unknown} own
 * @returns {any}
 */
export function merge(inherited, own) {
  if (!isObject(inherited) || !isObject(own)) {
    return own === undefined ? inherited : own;
  }
  const names = Object.keys({ ...inherited, ...own }).filter((name) => own[name] !== null);
  return Object.fromEntries(names.map((name) => [name, merge(inherited[name], own[name])]));
}
