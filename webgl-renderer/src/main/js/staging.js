// Internal: the part of a module's memory through which Java hands over numbers. JavaScript cannot see a Java array,
// and a call for each number would be ten times slower.

const PAGE_BYTES = 1 << 16;
const BYTES = 4;

/** It lies after all that the module began with, so the module must not grow its memory itself. */
export class Staging {
  floats = new Float32Array(0);

  #memory;
  #address;

  /** @param {WebAssembly.Memory} memory */
  constructor(memory) {
    this.#memory = memory;
    this.#address = memory.buffer.byteLength;
  }

  /**
   * Makes room, and returns its address.
   *
   * @param {number} values Of four bytes each.
   */
  reserve(values) {
    if (values > this.floats.length) {
      this.#memory.grow(Math.ceil(((values - this.floats.length) * BYTES) / PAGE_BYTES));
      this.floats = new Float32Array(/** @type {ArrayBuffer} */ (this.#memory.buffer), this.#address);
    }
    return this.#address;
  }

  /**
   * @param {number} first
   * @param {number} count
   */
  integers(first, count) {
    return new Uint32Array(this.#memory.buffer, this.#address + first * BYTES, count);
  }
}
