// Internal: the most that a glTF file may ask for. GltfCheck.java checks the first few too, and docs/gltf.md lists them.

export const LIMITS = {
  triangles: 65_000,
  'pixels a side': 2048,
  nodes: 4096,
  materials: 256,
  buffers: 256,
  clips: 1024,
  'levels of nodes': 256,
  joints: 1024,
  'morph targets': 512,
  'morphed vertices': 1_000_000,
  'pixels of textures': 4 * 2048 * 2048,
  'numbers in accessors': 16_000_000,
  'numbers in clips': 8_000_000,
  'entries in its lists': 200_000,
};

/**
 * Throws the cause if a count is past its limit.
 *
 * @param {keyof typeof LIMITS} what
 * @param {number} count
 * @param {string} [subject]
 */
export function requireWithinLimit(what, count, subject = 'it') {
  if (count > LIMITS[what]) {
    throw new Error(`${subject} has ${count} ${what}, and the limit is ${LIMITS[what]}`);
  }
}
