// Internal: the shader programs of one quality. Variants come from one source through preprocessor switches.

/** @import { Pipeline } from './pipelines.js' */

/**
 * Returns at once, as the browser links on another thread. The one uniform block and the shadow map's sampler both
 * default to binding 0, which is where they are put.
 *
 * @param {WebGL2RenderingContext} gl
 * @param {(name: string) => string} shaderFile
 * @param {string} vertexSource
 * @param {string} fragmentSource
 * @param {string[]} switches
 */
export function beginLinking(gl, shaderFile, vertexSource, fragmentSource, switches) {
  const defines = switches.map((name) => `#define ${name}\n`).join('');
  const prelude = `#version 300 es\n${defines}${shaderFile('common.glsl')}`;
  const program = gl.createProgram();
  attach(gl, program, gl.VERTEX_SHADER, prelude + vertexSource);
  attach(gl, program, gl.FRAGMENT_SHADER, prelude + shaderFile('light.glsl') + fragmentSource);
  gl.linkProgram(program);
  return program;
}

/**
 * Waits for the link, and throws if it has failed.
 *
 * @param {WebGL2RenderingContext} gl
 * @param {WebGLProgram} program
 * @param {string} name
 */
export function finishLinking(gl, program, name) {
  if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
    const logs = gl.getAttachedShaders(program)?.map((shader) => gl.getShaderInfoLog(shader));
    throw new Error(`${name} does not link: ${logs}${gl.getProgramInfoLog(program)}`);
  }
}

/** Each is linked on first use: some are never used, and the first frame should not wait for those. */
export class Programs {
  #gl;
  #shaderFile;
  #isFine;

  /** @type {Map<Pipeline, {program: WebGLProgram, isLinked: boolean}>} */
  #programs = new Map();

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {(name: string) => string} shaderFile
   * @param {boolean} isFine Whether they are for high quality.
   */
  constructor(gl, shaderFile, isFine) {
    this.#gl = gl;
    this.#shaderFile = shaderFile;
    this.#isFine = isFine;
  }

  /** @param {Pipeline} pipeline */
  request(pipeline) {
    let entry = this.#programs.get(pipeline);
    if (!entry) {
      const [vertex, fragment, ...switches] = pipeline.shaders;
      const file = this.#shaderFile;
      const quality = this.#isFine ? ['QUALITY_HIGH'] : [];
      const program = beginLinking(this.#gl, file, file(vertex), file(fragment), [...switches, ...quality]);
      entry = { program, isLinked: false };
      this.#programs.set(pipeline, entry);
    }
    return entry;
  }

  /**
   * The first call for a pipeline waits for its link, and for all that the GPU has been given before it.
   *
   * @param {Pipeline} pipeline
   */
  finish(pipeline) {
    const entry = this.request(pipeline);
    if (!entry.isLinked) {
      finishLinking(this.#gl, entry.program, pipeline.shaders.join(' '));
      entry.isLinked = true;
    }
    return entry.program;
  }

  /** @param {Pipeline} pipeline */
  use(pipeline) {
    this.#gl.useProgram(this.finish(pipeline));
  }
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {WebGLProgram} program
 * @param {number} stage
 * @param {string} source
 */
function attach(gl, program, stage, source) {
  const shader = gl.createShader(stage);
  // There is none while the context is lost.
  if (shader) {
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    // It lasts for as long as it is attached.
    gl.deleteShader(shader);
  }
}
