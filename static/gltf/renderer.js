// Internal: draws a game's glTF looks within the Java renderer's passes, with its uniforms and its shadow map.
// GltfView.java describes the same object. This and what it imports are one script, which only a game with such a
// look fetches.
import { Crowd } from './crowd.js';
import { uploadFloats } from './float-texture.js';
import { GpuModel } from './gpu-model.js';
import { loadFigures } from './load-figures.js';
import { UNITS, linkProgram } from './program.js';
import { newStandIn } from './stand-in.js';

/** @import { GameFiles } from '../element/game-files.js' */
/** @import { Host } from '../element/host.js' */
/** @import { Group } from './crowd.js' */
/** @import { NamedLook } from './load-figures.js' */
/** @import { Surface } from './materials.js' */
/** @import { Model } from './model.js' */

/** @typedef {ReturnType<typeof linkProgram>} Program */

/**
 * @typedef {object} Pass
 * @property {string} variant The shaders' switch.
 * @property {boolean} culls Whether the renderer has back faces culled in it.
 * @property {[number, number]} blendedAlphas Those of a blended surface that are drawn in it.
 */

/** Blender often marks a whole figure as blended. Its solid pixels are drawn as solid, so that they hide one another. */
const SOLID = 0.99;

/** Larger than any alpha. A uniform cannot be counted on to hold an infinity. */
const ANY = 1e30;

/** @type {Pass[]} By their numbers in GuestRenderer.java. */
const PASSES = [
  { variant: 'FROM_SUN', culls: false, blendedAlphas: [0.5, ANY] },
  { variant: 'SILHOUETTE', culls: true, blendedAlphas: [0.5, ANY] },
  { variant: 'OPAQUE', culls: true, blendedAlphas: [SOLID, ANY] },
  { variant: 'BLENDED', culls: false, blendedAlphas: [1 / 255, SOLID] },
  { variant: 'GHOST', culls: false, blendedAlphas: [0.1, ANY] },
];

export class GltfRenderer {
  // Of the last pass.
  drawCalls = 0;
  triangles = 0;

  #crowd;
  #bitmaps;
  #quality = '';

  /** @type {(name: string) => string} */
  #sharedSource = () => '';

  /** @type {Map<string, Program>} */
  #programs = new Map();

  /** @type {Map<Model, GpuModel>} */
  #models = new Map();

  /** @type {WebGLTexture | null} */
  #instances = null;

  /**
   * @param {NamedLook[]} looks
   * @param {GameFiles} files
   * @param {AbortSignal} signal
   */
  static async load(looks, files, signal) {
    const { figures, bitmaps } = await loadFigures(looks, files, signal);
    return new GltfRenderer(new Crowd(figures, newStandIn()), bitmaps);
  }

  /**
   * @param {Crowd} crowd
   * @param {Map<Model, ImageBitmap[]>} bitmaps Kept, to make the textures again after a lost context.
   */
  constructor(crowd, bitmaps) {
    this.#crowd = crowd;
    this.#bitmaps = bitmaps;
  }

  /** @param {Pick<Host, 'gltf' | 'file' | 'listeners' | 'canvas'>} host */
  attach(host) {
    host.gltf = this;
    this.#sharedSource = (name) => host.file(`shaders/${name}`);
    host.listeners.add(host.canvas, 'webglcontextlost', () => {
      this.#programs.clear();
      this.#models.clear();
      this.#instances = null;
    });
  }

  /** @param {string} name Of a look, an animation or a state. A record gives it by its place among those added. */
  addName(name) {
    this.#crowd.names.push(name);
  }

  /** @param {Float32Array} records Of the instances that are to be posed next, in the module's memory. */
  addRecords(records) {
    this.#crowd.add(records);
  }

  /**
   * Poses the figures that the passes after it draw.
   *
   * @param {WebGL2RenderingContext} gl
   * @param {string} quality As the shaders' switch for it ends.
   * @param {number} featured How many of them, from the first, show as silhouettes behind the land.
   */
  pose(gl, quality, featured) {
    this.#quality = quality;
    this.#crowd.pose(featured);
    this.#instances ??= gl.createTexture();
    gl.activeTexture(gl.TEXTURE0 + UNITS.instances);
    gl.bindTexture(gl.TEXTURE_2D, this.#instances);
    uploadFloats(gl, this.#crowd.texels);
    gl.activeTexture(gl.TEXTURE0);
  }

  /**
   * Leaves the culling and the active texture as the renderer had them.
   *
   * @param {WebGL2RenderingContext} gl
   * @param {number} passNumber
   */
  draw(gl, passNumber) {
    const pass = PASSES[passNumber];
    this.drawCalls = 0;
    this.triangles = 0;
    for (const group of this.#crowd.groups.values()) {
      this.#drawGroup(gl, pass, group);
    }
    setCulling(gl, pass.culls);
    gl.activeTexture(gl.TEXTURE0);
  }

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {Pass} pass
   * @param {Group} group
   */
  #drawGroup(gl, pass, { figure: { model }, records, featured, firstTexel, texelsEach }) {
    const copies = pass.variant === 'SILHOUETTE' ? featured : records.length;
    const batches = model.batches.filter(({ surface }) => pass.variant !== 'BLENDED' || surface.alphaMode === 'BLEND');
    if (copies === 0 || batches.length === 0) {
      return;
    }
    const program = this.#use(gl, pass.variant);
    const onGpu = this.#models.get(model) ?? new GpuModel(gl, model, this.#bitmaps.get(model) ?? []);
    this.#models.set(model, onGpu);
    onGpu.bind();
    gl.uniform1i(program.firstTexel, firstTexel);
    gl.uniform1i(program.texelsEach, texelsEach);
    gl.uniform1i(program.boneTexels, model.skeleton.boneFloats / 4);
    for (const { surface, first, count } of batches) {
      onGpu.bindTextures(surface);
      setCulling(gl, pass.variant !== 'FROM_SUN' && !surface.isDoubleSided);
      gl.uniform4fv(program.emissiveAndGlow, [...surface.emissive, surface.isUnlit ? 1 : 0]);
      gl.uniform2fv(program.alphaRange, alphasOf(surface, pass));
      gl.drawElementsInstanced(gl.TRIANGLES, count, gl.UNSIGNED_INT, first * Uint32Array.BYTES_PER_ELEMENT, copies);
      this.drawCalls++;
      this.triangles += (count / 3) * copies;
    }
  }

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {string} variant
   */
  #use(gl, variant) {
    const switches = [variant, `QUALITY_${this.#quality}`];
    const program = this.#programs.get(switches.join()) ?? linkProgram(gl, this.#sharedSource, switches);
    this.#programs.set(switches.join(), program);
    gl.useProgram(program.program);
    return program;
  }
}

/**
 * The range of a surface's alphas that a pass draws.
 *
 * @param {Surface} surface
 * @param {Pass} pass
 */
function alphasOf({ alphaMode, alphaCutoff }, pass) {
  return alphaMode === 'BLEND' ? pass.blendedAlphas : [alphaMode === 'MASK' ? alphaCutoff : -ANY, ANY];
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {boolean} isOn
 */
function setCulling(gl, isOn) {
  if (isOn) {
    gl.enable(gl.CULL_FACE);
  } else {
    gl.disable(gl.CULL_FACE);
  }
}
