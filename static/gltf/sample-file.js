// For tests: writes glTF files from the specification alone, without the library that reads them.
import { Buffer } from 'node:buffer';
import { crc32, deflateSync } from 'node:zlib';
import { readModel } from './model.js';

const COMPONENT_TYPES = { Int8Array: 5120, Uint8Array: 5121, Int16Array: 5122, Uint16Array: 5123, Float32Array: 5126 };
const COMPONENTS = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT4: 16 };

/** Upright, a unit wide and high, and facing +z. */
export const TRIANGLE = [0, 0, 0, 1, 0, 0, 0, 1, 0];

export class SampleFile {
  json = { asset: { version: '2.0' } };
  binary = Buffer.alloc(0);

  /** One node with one triangle. */
  static triangle(primitive = {}, node = {}) {
    const file = new SampleFile();
    file.add('nodes', { mesh: file.mesh(TRIANGLE, primitive), ...node });
    return file;
  }

  /** Returns the item's index. */
  add(list, item) {
    return (this.json[list] ??= []).push(item) - 1;
  }

  view(bytes, fields = {}) {
    const view = { buffer: 0, byteOffset: this.binary.length, byteLength: bytes.byteLength, ...fields };
    this.binary = padded(
      Buffer.concat([this.binary, new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength)]),
    );
    return this.add('bufferViews', view);
  }

  /** Plain numbers are floats. */
  accessor(type, values, fields = {}) {
    const array = Array.isArray(values) ? new Float32Array(values) : values;
    return this.add('accessors', {
      type,
      bufferView: this.view(array),
      componentType: COMPONENT_TYPES[array.constructor.name],
      count: array.length / COMPONENTS[type],
      ...fields,
    });
  }

  mesh(positions, { attributes, ...primitive } = {}) {
    const all = { POSITION: this.accessor('VEC3', positions), ...attributes };
    return this.add('meshes', { primitives: [{ attributes: all, ...primitive }] });
  }

  /** A clip of one channel. */
  clip(name, { node = 0, path = 'translation', times = [0, 1], values, interpolation }) {
    const type = { rotation: 'VEC4', weights: 'SCALAR' }[path] ?? 'VEC3';
    return this.add('animations', {
      name,
      samplers: [{ input: this.accessor('SCALAR', times), output: this.accessor(type, values), interpolation }],
      channels: [{ sampler: 0, target: { node, path } }],
    });
  }

  /** Gives the first primitive a material with a texture. */
  paint(image, use = {}) {
    const index = this.add('textures', { source: this.add('images', image) });
    const material = { pbrMetallicRoughness: { baseColorTexture: { index, ...use } } };
    this.primitive.material = this.add('materials', material);
    return this;
  }

  get primitive() {
    return this.json.meshes[0].primitives[0];
  }

  /** As a .gltf, whose buffer is at a URI, or else within it. */
  gltf(uri = `data:application/octet-stream;base64,${this.binary.toString('base64')}`) {
    return new TextEncoder().encode(
      JSON.stringify({ buffers: [{ uri, byteLength: this.binary.length }], ...this.json }),
    );
  }

  glb() {
    const json = { buffers: [{ byteLength: this.binary.length }], ...this.json };
    const chunks = [chunk('JSON', padded(Buffer.from(JSON.stringify(json)), ' ')), chunk('BIN\0', this.binary)];
    const length = 12 + chunks[0].length + chunks[1].length;
    return new Uint8Array(Buffer.concat([Buffer.from('glTF'), littleEndian(2), littleEndian(length), ...chunks]));
  }

  read(hidden) {
    return readModel(this.glb(), () => Promise.reject(new Error('there is no such file')), hidden);
  }
}

/** A black picture of one bit a pixel. */
export function png(width, height) {
  const header = Buffer.concat([bigEndian(width), bigEndian(height), Buffer.from([1, 0, 0, 0, 0])]);
  const pixels = deflateSync(Buffer.alloc(height * (1 + Math.ceil(width / 8))));
  const chunks = Object.entries({ IHDR: header, IDAT: pixels, IEND: Buffer.alloc(0) }).flatMap(([name, data]) => {
    const named = Buffer.concat([Buffer.from(name), data]);
    return [bigEndian(data.length), named, bigEndian(crc32(named))];
  });
  return new Uint8Array(Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), ...chunks]));
}

/** To a thousandth, so that they can be compared. */
export function rounded(numbers) {
  return Array.from(numbers, (number) => Math.round(number * 1000) / 1000 + 0);
}

function chunk(type, data) {
  return Buffer.concat([littleEndian(data.length), Buffer.from(type), data]);
}

function padded(bytes, filler = 0) {
  return Buffer.concat([bytes, Buffer.alloc(-bytes.length & 3, filler)]);
}

function littleEndian(number) {
  return Buffer.from(new Uint32Array([number]).buffer);
}

function bigEndian(number) {
  return littleEndian(number).reverse();
}
