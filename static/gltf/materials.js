// Internal: what is drawn of a glTF file's materials and textures.
import { ImageUtils } from '@gltf-transform/core';
import { requireWithinLimit } from './limits.js';

/** @import { Material, Texture, TextureInfo } from '@gltf-transform/core' */
/** @import { EmissiveStrength, Transform } from '@gltf-transform/extensions' */
/** @import { Bytes } from './container.js' */

/** @typedef {{name: string, bytes: Bytes, type: string, width: number, height: number}} Image */

/**
 * An image, by its index in the model, and how it is sampled, in WebGL's numbers.
 *
 * @typedef {{image: number, magFilter: number, minFilter: number, wrapS: number, wrapT: number}} Sampling
 */

/**
 * What one draw call needs of a material. The rest goes into the vertices, so that most materials share a call.
 *
 * @typedef {object} Surface
 * @property {Sampling | null} baseTexture
 * @property {Sampling | null} emissiveTexture
 * @property {number[]} emissive Linear.
 * @property {'OPAQUE' | 'MASK' | 'BLEND'} alphaMode
 * @property {number} alphaCutoff
 * @property {boolean} isDoubleSided
 * @property {boolean} isUnlit
 */

/** @typedef {{set: number, place: (uv: Float32Array) => number[]}} Mapping Which coordinates, and their transform. */

const NEAREST = 9728;
const LINEAR = 9729;
const NEAREST_MIPMAP_LINEAR = 9986;
const LINEAR_MIPMAP_LINEAR = 9987;

export class Materials {
  /** @type {Image[]} Those that the surfaces so far use. */
  images = [];

  /** @type {Texture[]} In the order of `images`. */
  #textures = [];

  /**
   * @param {Material} material
   * @returns {Surface}
   */
  surfaceOf(material) {
    const isUnlit = material.getExtension('KHR_materials_unlit') !== null;
    const strength = /** @type {EmissiveStrength | null} */ (material.getExtension('KHR_materials_emissive_strength'));
    const glow = isUnlit ? 0 : (strength?.getEmissiveStrength() ?? 1);
    return {
      baseTexture: this.#sampling(material.getBaseColorTexture(), material.getBaseColorTextureInfo()),
      emissiveTexture: this.#sampling(material.getEmissiveTexture(), material.getEmissiveTextureInfo()),
      emissive: material.getEmissiveFactor().map((channel) => channel * glow),
      alphaMode: material.getAlphaMode(),
      alphaCutoff: material.getAlphaCutoff(),
      isDoubleSided: material.getDoubleSided(),
      isUnlit,
    };
  }

  /**
   * @param {Texture | null} texture
   * @param {TextureInfo | null} info
   * @returns {Sampling | null}
   */
  #sampling(texture, info) {
    if (!texture || !info) {
      return null;
    }
    if (!this.#textures.includes(texture)) {
      this.#textures.push(texture);
      this.images.push(describeImage(texture));
      requireWithinLimit('pixels of textures', pixelsOf(this.images));
    }
    const magFilter = info.getMagFilter() ?? LINEAR;
    return {
      image: this.#textures.indexOf(texture),
      magFilter,
      minFilter: info.getMinFilter() ?? (magFilter === NEAREST ? NEAREST_MIPMAP_LINEAR : LINEAR_MIPMAP_LINEAR),
      wrapS: info.getWrapS(),
      wrapT: info.getWrapT(),
    };
  }
}

/** @param {Image[]} images */
export function pixelsOf(images) {
  return images.reduce((sum, { width, height }) => sum + width * height, 0);
}

/**
 * @param {TextureInfo | null} info
 * @returns {Mapping}
 */
export function mappingOf(info) {
  const transform = /** @type {Transform | null | undefined} */ (info?.getExtension('KHR_texture_transform'));
  const [offsetU, offsetV] = transform?.getOffset() ?? [0, 0];
  const [scaleU, scaleV] = transform?.getScale() ?? [1, 1];
  const cos = Math.cos(transform?.getRotation() ?? 0);
  const sin = Math.sin(transform?.getRotation() ?? 0);
  return {
    set: transform?.getTexCoord() ?? info?.getTexCoord() ?? 0,
    // Anticlockwise with v pointing down, as the extension's words and example have it. Its sample code turns the other way.
    place: ([u, v]) => [offsetU + cos * scaleU * u + sin * scaleV * v, offsetV - sin * scaleU * u + cos * scaleV * v],
  };
}

/**
 * Reads only its header, so that one which is too large is refused before it is decoded.
 *
 * @param {Texture} texture
 * @returns {Image}
 */
function describeImage(texture) {
  const name = texture.getName();
  const bytes = /** @type {Bytes} */ (texture.getImage());
  const type = ImageUtils.getMimeType(bytes);
  if (!type) {
    throw new Error(`its image ${name} is not a PNG, JPEG or WebP file`);
  }
  const [width, height] = sizeOf(bytes, type) ?? [0, 0];
  if (width === 0 || height === 0) {
    throw new Error(`its image ${name} is damaged`);
  }
  requireWithinLimit('pixels a side', Math.max(width, height), `its image ${name}`);
  return { name, bytes, type, width, height };
}

/**
 * @param {Bytes} bytes
 * @param {string} type
 */
function sizeOf(bytes, type) {
  try {
    return ImageUtils.getSize(bytes, type);
  } catch {
    return null;
  }
}
