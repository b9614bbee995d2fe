// Internal: the ways of drawing. Each is a shader program, with its depth test, culling and blending.

/**
 * @typedef {object} State
 * @property {'LEQUAL' | 'GREATER' | 'ALWAYS'} depthTest
 * @property {boolean} writesDepth
 * @property {boolean} culls
 * @property {['ZERO' | 'ONE' | 'CONSTANT_ALPHA', 'ONE' | 'ONE_MINUS_SRC_ALPHA' | 'ONE_MINUS_CONSTANT_ALPHA']} [blend]
 */

/**
 * @typedef {object} Program
 * @property {string[]} shaders The files of the vertex and the fragment shader, and then the preprocessor's switches.
 * @property {number} [instanceFloats] Of each copy, where it draws copies.
 */

/** @typedef {State & Program} Pipeline */

/** @type {State} */
export const OPAQUE = { depthTest: 'LEQUAL', writesDepth: true, culls: true };

/** @type {State} Meshes leave out the faces that the camera never sees, so the sun needs both sides of the rest. */
const TWO_SIDED = { ...OPAQUE, culls: false };

/** @type {State} */
const BLENDED = { ...TWO_SIDED, writesDepth: false, blend: ['ONE', 'ONE_MINUS_SRC_ALPHA'] };

/**
 * @param {...string} fragmentShaderAndSwitches
 * @returns {Program} As many floats as in InstanceBatches.java.
 */
const parts = (...fragmentShaderAndSwitches) => ({
  shaders: ['mesh.vert', ...fragmentShaderAndSwitches, 'INSTANCED'],
  instanceFloats: 16,
});

/**
 * @param {...string} switches
 * @returns {Program} As many floats as in Frame.java.
 */
const sprites = (...switches) => ({ shaders: ['sprite.vert', 'sprite.frag', ...switches], instanceFloats: 12 });

/** @satisfies {Record<string, Pipeline>} In the order of Pipeline.java, which describes them. */
export const PIPELINES = {
  meshShadow: { ...TWO_SIDED, shaders: ['mesh.vert', 'depth.frag', 'FROM_SUN'] },
  partShadow: { ...TWO_SIDED, ...parts('depth.frag', 'FROM_SUN') },
  mesh: { ...OPAQUE, shaders: ['mesh.vert', 'solid.frag'] },
  silhouette: { ...OPAQUE, ...parts('silhouette.frag', 'SILHOUETTE'), depthTest: 'GREATER', writesDepth: false },
  part: { ...OPAQUE, ...parts('solid.frag') },
  liquid: { ...OPAQUE, shaders: ['mesh.vert', 'liquid.frag', 'LIQUID'] },
  backdrop: { ...OPAQUE, shaders: ['mesh.vert', 'solid.frag', 'BACKDROP'] },
  sky: { ...OPAQUE, shaders: ['sky.vert', 'sky.frag'] },
  starrySky: { ...OPAQUE, shaders: ['sky.vert', 'sky.frag', 'STARS'] },
  softSprite: { ...BLENDED, ...sprites() },
  markSprite: { ...BLENDED, ...sprites('MARKS') },
  ghostDepth: { ...TWO_SIDED, ...parts('ghost.frag'), blend: ['ZERO', 'ONE'] },
  ghost: { ...BLENDED, ...parts('ghost.frag'), blend: ['CONSTANT_ALPHA', 'ONE_MINUS_CONSTANT_ALPHA'] },
  screenFade: { ...BLENDED, shaders: ['sky.vert', 'fade.frag'], depthTest: 'ALWAYS' },
};

/**
 * Makes only the calls that change something.
 *
 * @param {WebGL2RenderingContext} gl
 * @param {State | null} from Null if it is not known.
 * @param {State} to
 */
export function changeState(gl, from, to) {
  if (to.depthTest !== from?.depthTest) {
    gl.depthFunc(gl[to.depthTest]);
  }
  if (to.writesDepth !== from?.writesDepth) {
    gl.depthMask(to.writesDepth);
  }
  if (to.culls !== from?.culls) {
    gl[to.culls ? 'enable' : 'disable'](gl.CULL_FACE);
  }
  if (!from || to.blend !== from.blend) {
    gl[to.blend ? 'enable' : 'disable'](gl.BLEND);
    if (to.blend) {
      gl.blendFunc(gl[to.blend[0]], gl[to.blend[1]]);
    }
  }
}
