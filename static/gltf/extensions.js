// Internal: which of glTF's extensions are read. GltfCheck.java has the same names.
import {
  EXTTextureWebP,
  KHRMaterialsEmissiveStrength,
  KHRMaterialsUnlit,
  KHRMeshQuantization,
  KHRTextureTransform,
} from '@gltf-transform/extensions';

export const EXTENSIONS = [
  EXTTextureWebP,
  KHRMaterialsEmissiveStrength,
  KHRMaterialsUnlit,
  KHRMeshQuantization,
  KHRTextureTransform,
];

/** Blender marks it as required whenever it exports a lamp, but a look is lit by its room. */
const LIGHTS = 'KHR_lights_punctual';

/**
 * Those of the names that would change the picture, and are not read.
 *
 * @param {string[]} names
 */
export function unsupportedAmong(names) {
  return names.filter((name) => name !== LIGHTS && !EXTENSIONS.some((known) => known.EXTENSION_NAME === name));
}
