// Internal: one variant of the shaders of glTF figures, built on the renderer's own.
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
  const defines = [...switches, `TEXELS_A_ROW ${TEXELS_A_ROW}`].map((name) => `#define ${name}\n`);
  const prelude = `#version 300 es\n${defines.join('')}${sharedSource('common.glsl')}`;
  const program = gl.createProgram();
  const shaders = [
    compile(gl, gl.VERTEX_SHADER, prelude + vertexSource),
    compile(gl, gl.FRAGMENT_SHADER, prelude + sharedSource('light.glsl') + fragmentSource),
  ];
  shaders.forEach((shader) => shader && gl.attachShader(program, shader));
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
    const logs = shaders.map((shader) => shader && gl.getShaderInfoLog(shader));
    throw new Error(`model.vert and model.frag do not link: ${logs.join('')}${gl.getProgramInfoLog(program)}`);
  }
  shaders.forEach((shader) => gl.deleteShader(shader));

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

/**
 * Null if the context is lost.
 *
 * @param {WebGL2RenderingContext} gl
 * @param {number} stage
 * @param {string} source
 */
function compile(gl, stage, source) {
  const shader = gl.createShader(stage);
  if (shader) {
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
  }
  return shader;
}
