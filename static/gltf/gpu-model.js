// Internal: a model's buffers and textures on the GPU. They go with the context, which each game has of its own.
import { uploadFloats, wholeRows } from './float-texture.js';
import { VERTEX } from './geometry.js';
import { UNITS } from './program.js';

/** @import { Sampling, Surface } from './materials.js' */
/** @import { Model } from './model.js' */

export class GpuModel {
  #gl;
  #layout;
  #morphs;
  #textures;

  /** Stands in for a texture that a surface lacks. */
  #white;

  /** @type {Map<Sampling, WebGLSampler>} */
  #samplers = new Map();

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {Model} model
   * @param {ImageBitmap[]} bitmaps One for each of its images.
   */
  constructor(gl, { vertices, indices, morphs }, bitmaps) {
    this.#gl = gl;
    this.#layout = gl.createVertexArray();
    gl.bindVertexArray(this.#layout);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STATIC_DRAW);
    const bytes = Float32Array.BYTES_PER_ELEMENT;
    for (let location = 0; 4 * location < VERTEX.floats; location++) {
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, 4, gl.FLOAT, false, VERTEX.floats * bytes, 4 * location * bytes);
    }

    const padded = new Float32Array(wholeRows(morphs.length));
    padded.set(morphs);
    this.#morphs = this.#bindTexture(UNITS.morphs, gl.createTexture());
    uploadFloats(gl, padded);
    this.#white = this.#newTexture(new ImageData(new Uint8ClampedArray(4).fill(255), 1, 1));
    this.#textures = bitmaps.map((bitmap) => this.#newTexture(bitmap));
  }

  bind() {
    this.#gl.bindVertexArray(this.#layout);
    this.#bindTexture(UNITS.morphs, this.#morphs);
  }

  /** @param {Surface} surface */
  bindTextures({ baseTexture, emissiveTexture }) {
    this.#bindSampled(UNITS.baseTexture, baseTexture);
    this.#bindSampled(UNITS.emissiveTexture, emissiveTexture);
  }

  /**
   * @param {number} unit
   * @param {Sampling | null} sampling
   */
  #bindSampled(unit, sampling) {
    this.#bindTexture(unit, sampling ? this.#textures[sampling.image] : this.#white);
    this.#gl.bindSampler(unit, sampling && (this.#samplers.get(sampling) ?? this.#newSampler(sampling)));
  }

  /** @param {Sampling} sampling */
  #newSampler(sampling) {
    const gl = this.#gl;
    const sampler = gl.createSampler();
    gl.samplerParameteri(sampler, gl.TEXTURE_MAG_FILTER, sampling.magFilter);
    gl.samplerParameteri(sampler, gl.TEXTURE_MIN_FILTER, sampling.minFilter);
    gl.samplerParameteri(sampler, gl.TEXTURE_WRAP_S, sampling.wrapS);
    gl.samplerParameteri(sampler, gl.TEXTURE_WRAP_T, sampling.wrapT);
    this.#samplers.set(sampling, sampler);
    return sampler;
  }

  /** @param {ImageBitmap | ImageData} pixels In sRGB, which the GPU makes linear before it filters them. */
  #newTexture(pixels) {
    const gl = this.#gl;
    const texture = this.#bindTexture(UNITS.baseTexture, gl.createTexture());
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.SRGB8_ALPHA8, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    gl.generateMipmap(gl.TEXTURE_2D);
    return texture;
  }

  /**
   * @param {number} unit
   * @param {WebGLTexture} texture
   */
  #bindTexture(unit, texture) {
    const gl = this.#gl;
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    return texture;
  }
}
