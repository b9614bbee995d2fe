// Internal: a long list of vec4s, kept as a texture so that a vertex shader can look them up.

export const TEXELS_A_ROW = 1024;

const FLOATS_A_ROW = 4 * TEXELS_A_ROW;

/**
 * The length of the shortest array that holds so many floats in whole rows.
 *
 * @param {number} floats
 */
export function wholeRows(floats) {
  return Math.max(1, Math.ceil(floats / FLOATS_A_ROW)) * FLOATS_A_ROW;
}

/**
 * Replaces what the bound texture holds.
 *
 * @param {WebGL2RenderingContext} gl
 * @param {Float32Array} values In whole rows.
 */
export function uploadFloats(gl, values) {
  const rows = values.length / FLOATS_A_ROW;
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, TEXELS_A_ROW, rows, 0, gl.RGBA, gl.FLOAT, values);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
}
