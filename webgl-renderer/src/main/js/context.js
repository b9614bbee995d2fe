// Internal: makes a canvas and its WebGL context.

/** Not every browser counts these as a `MajorPerformanceCaveat`. */
const SOFTWARE_RASTERISER = /SwiftShader|llvmpipe|Basic Render/;

/**
 * Smooth edges are settled here for good. With `auto`, they are for a browser that has a GPU. Null without WebGL2.
 *
 * @param {string} quality `auto`, `low` or `high`.
 * @returns {{gl: WebGL2RenderingContext, hasGpu: boolean} | null}
 */
export function openContext(quality) {
  const smooth = quality === 'low' ? null : newContext({ failIfMajorPerformanceCaveat: quality !== 'high' });
  if (smooth && (quality === 'high' || !SOFTWARE_RASTERISER.test(rendererOf(smooth)))) {
    return { gl: smooth, hasGpu: true };
  } else if (smooth) {
    closeContext(smooth);
  }
  const gl = newContext({ antialias: false });
  return gl && { gl, hasGpu: false };
}

/**
 * Browsers allow few contexts at once, so this gives one up, and does not wait for it to be collected.
 *
 * @param {WebGL2RenderingContext} gl
 */
export function closeContext(gl) {
  gl.getExtension('WEBGL_lose_context')?.loseContext();
}

/** @param {WebGLContextAttributes} attributes */
function newContext(attributes) {
  return document.createElement('canvas').getContext('webgl2', { alpha: false, ...attributes });
}

/**
 * Firefox gives the name plainly, and warns of the extension by which the others do.
 *
 * @param {WebGL2RenderingContext} gl
 * @returns {string}
 */
function rendererOf(gl) {
  const name = gl.getParameter(gl.RENDERER);
  const details = name === 'WebKit WebGL' && gl.getExtension('WEBGL_debug_renderer_info');
  return details ? gl.getParameter(details.UNMASKED_RENDERER_WEBGL) : name;
}
