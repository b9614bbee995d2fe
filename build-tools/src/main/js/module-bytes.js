// Reads the outline of a WebAssembly module's binary format.

const HEADER_BYTES = 8;
const CUSTOM_SECTION = 0;
const CODE_SECTION = 10;

class Reader {
  at = 0;

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  /** @returns {number} */
  number() {
    const byte = this.bytes[this.at++];
    return byte < 0x80 ? byte : (byte & 0x7f) + 0x80 * this.number();
  }

  /** Bytes that follow their length. */
  sized() {
    const length = this.number();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }
}

/** @param {Uint8Array} wasm */
function sectionsOf(wasm) {
  const reader = new Reader(Buffer.from(wasm).subarray(HEADER_BYTES));
  const sections = [];
  while (reader.at < reader.bytes.length) {
    const start = reader.at;
    const id = reader.number();
    const content = new Reader(reader.sized());
    sections.push({ id, content, whole: reader.bytes.subarray(start, reader.at) });
  }
  return sections;
}

/** @param {Uint8Array} wasm */
export function functionBodies(wasm) {
  return sectionsOf(wasm)
    .filter(({ id }) => id === CODE_SECTION)
    .flatMap(({ content }) => Array.from({ length: content.number() }, () => content.sized()));
}

/**
 * The sections in which TeaVM tells its runtime what the module needs. The text format has no place for them.
 *
 * @param {Uint8Array} wasm
 */
export function runtimeSections(wasm) {
  return sectionsOf(wasm)
    .filter(({ id, content }) => id === CUSTOM_SECTION && content.sized().toString().startsWith('teavm'))
    .map(({ whole }) => whole);
}
