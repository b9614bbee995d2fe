// Internal: one variant of the shaders of glTF figures, built on the renderer's own.
import { beginLinking, finishLinking } from '../../webgl-renderer/src/main/js/programs.js';
import { TEXELS_A_ROW } from './float-texture.js';
import fragmentSource from './model.frag';
import vertexSource from './model.vert';

/** The texture unit of each sampler. The renderer's shadow map is on unit 0. */
export const UNITS = { instances: 1, morphs: 2, baseTexture: 3, emissiveTexture: 4 };

/**
 * @param {WebGL2RenderingContext} gl
 * @param {(name: string) => string} sharedSource Gives one of the renderer's shader files.
 * @param {string[]} switches
 */
export function linkProgram(gl, sharedSource, switches) {
  const defines = [...switches, `TEXELS_A_ROW ${TEXELS_A_ROW}`];
  const program = beginLinking(gl, sharedSource, vertexSource, fragmentSource, defines);
  finishLinking(gl, program, 'model.vert model.frag');
  const locate = (/** @type {string} */ name) => gl.getUniformLocation(program, name);
  gl.useProgram(program);
  Object.entries(UNITS).forEach(([sampler, unit]) => gl.uniform1i(locate(sampler), unit));
  return {
    program,
    firstTexel: locate('firstTexel'),
    texelsEach: locate('texelsEach'),
    boneTexels: locate('boneTexels'),
    emissiveAndGlow: locate('emissiveAndGlow'),
    alphaRange: locate('alphaRange'),
  };
}
