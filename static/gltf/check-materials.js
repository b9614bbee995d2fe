// Internal: checks what is read of a glTF file's images, samplers, textures and materials.
import { requireWithinLimit } from './limits.js';

/** @import { View } from './check-data.js' */
/** @import { Entry } from './entry.js' */

// WebGL's own numbers.
const MAGNIFYING = [9728, 9729];
const MINIFYING = [...MAGNIFYING, 9984, 9985, 9986, 9987];
const WRAPPING = [10497, 33071, 33648];

/**
 * Returns the materials, and the indexes of the images that are drawn.
 *
 * @param {Entry} root
 * @param {View[]} views
 */
export function checkMaterials(root, views) {
  const images = root.get('images').items();
  for (const image of images) {
    image.get('uri').optional('string');
    image.get('name').optional('string');
    const view = image.get('bufferView').optionalIndexInto(views);
    image.require(Boolean(view ?? image.get('uri').value), 'has neither a uri nor a buffer view');
  }
  const samplers = root.get('samplers').items();
  samplers.forEach(checkSampler);
  const textures = root.get('textures').items();
  const materials = root.get('materials').items();
  requireWithinLimit('materials', materials.length);
  const drawn = materials.flatMap(checkMaterial).map((use) => {
    const texture = use.get('index').indexInto(textures);
    texture.get('sampler').optionalIndexInto(samplers);
    const webp = texture.get('extensions').get('EXT_texture_webp');
    const source = (webp.isPresent ? webp : texture).get('source');
    source.indexInto(images);
    return source.wholeNumber();
  });
  return { materials, drawnImages: new Set(drawn) };
}

/** @param {Entry} sampler */
function checkSampler(sampler) {
  sampler.get('magFilter').oneOf(MAGNIFYING, MAGNIFYING[0]);
  sampler.get('minFilter').oneOf(MINIFYING, MINIFYING[0]);
  sampler.get('wrapS').oneOf(WRAPPING, WRAPPING[0]);
  sampler.get('wrapT').oneOf(WRAPPING, WRAPPING[0]);
}

/**
 * Returns its uses of the textures that are drawn.
 *
 * @param {Entry} material
 */
function checkMaterial(material) {
  const surface = material.get('pbrMetallicRoughness');
  surface.get('baseColorFactor').optionalNumbers(4);
  material.get('emissiveFactor').optionalNumbers(3);
  material.get('extensions').get('KHR_materials_emissive_strength').get('emissiveStrength').optionalNumber();
  material.get('alphaMode').oneOf(['OPAQUE', 'MASK', 'BLEND'], 'OPAQUE');
  material.get('alphaCutoff').optionalNumber();
  material.get('doubleSided').optional('boolean');
  const uses = [surface.get('baseColorTexture'), material.get('emissiveTexture')].filter((use) => use.isPresent);
  for (const use of uses) {
    const transform = use.get('extensions').get('KHR_texture_transform');
    use.get('texCoord').wholeNumber(0);
    transform.get('texCoord').wholeNumber(0);
    transform.get('offset').optionalNumbers(2);
    transform.get('scale').optionalNumbers(2);
    transform.get('rotation').optionalNumber();
  }
  return uses;
}
