// Internal: a value in a glTF file's JSON, with its place, so that a complaint can say where.
import { requireWithinLimit } from './limits.js';

export class Entry {
  #tally;

  /**
   * @param {any} value
   * @param {string} [place]
   * @param {{entries: number}} [tally] Of the whole file.
   */
  constructor(value, place = '', tally = { entries: 0 }) {
    this.value = value;
    this.place = place;
    this.#tally = tally;
  }

  get isPresent() {
    return this.value !== undefined;
  }

  /**
   * A member of this object. All members of one that is left out are left out.
   *
   * @param {string} name
   */
  get(name) {
    this.require(!this.isPresent || isObject(this.value), 'is not an object');
    return new Entry(this.value?.[name], this.place ? `${this.place}.${name}` : name, this.#tally);
  }

  /** Ask once for each list, as they count toward a limit. */
  items() {
    this.require(!this.isPresent || Array.isArray(this.value), 'is not a list');
    const values = /** @type {unknown[]} */ (this.value ?? []);
    this.#count(values.length);
    return values.map((value, index) => new Entry(value, `${this.place}[${index}]`, this.#tally));
  }

  /** @returns {[string, Entry][]} */
  members() {
    this.require(!this.isPresent || isObject(this.value), 'is not an object');
    const names = Object.keys(this.value ?? {});
    this.#count(names.length);
    return names.map((name) => [name, this.get(name)]);
  }

  /**
   * @param {number} [fallback] Without one, the number is required.
   * @returns {number}
   */
  wholeNumber(fallback) {
    const value = this.isPresent ? this.value : fallback;
    this.require(Number.isSafeInteger(value) && value >= 0, 'is not a whole number');
    return value;
  }

  /**
   * The item that this index stands for.
   *
   * @template T
   * @param {T[]} list
   */
  indexInto(list) {
    const index = this.wholeNumber();
    this.require(index < list.length, `is ${index}, but there are only ${list.length} to choose from`);
    return list[index];
  }

  /**
   * @template T
   * @param {T[]} list
   */
  optionalIndexInto(list) {
    return this.isPresent ? this.indexInto(list) : undefined;
  }

  /**
   * @template T
   * @param {T[]} choices
   * @param {T} [fallback] Without one, the choice is required.
   * @returns {T}
   */
  oneOf(choices, fallback) {
    const value = this.isPresent ? this.value : fallback;
    this.require(choices.includes(value), `is not one of ${choices.join(', ')}`);
    return value;
  }

  /** @param {'string' | 'boolean'} type */
  optional(type) {
    this.require(!this.isPresent || typeof this.value === type, `is not a ${type}`);
  }

  optionalNumber() {
    this.require(!this.isPresent || isFloat(this.value), 'is not a number');
  }

  /** @param {number} count */
  optionalNumbers(count) {
    const { value } = this;
    const fits = Array.isArray(value) && value.length === count && value.every(isFloat);
    this.require(!this.isPresent || fits, `is not a list of ${count} numbers`);
  }

  /**
   * @param {boolean} condition
   * @param {string} complaint
   */
  require(condition, complaint) {
    if (!condition) {
      throw new Error(`it is damaged: ${this.place || 'its JSON'} ${complaint}`);
    }
  }

  /** @param {number} entries */
  #count(entries) {
    this.#tally.entries += entries;
    requireWithinLimit('entries in its lists', this.#tally.entries);
  }
}

/** @param {unknown} value */
function isObject(value) {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** @param {unknown} value */
function isFloat(value) {
  return typeof value === 'number' && Number.isFinite(Math.fround(value));
}
