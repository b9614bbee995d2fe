// Internal: makes the WebGL calls for Renderer.java, which says what to draw. GraphicsDevice.java describes the same
// object. It needs no module to compile its shaders, so it does that while the module downloads.
import { GpuMesh, VERTEX_FLOATS } from './gpu-mesh.js';
import { OPAQUE, PIPELINES, changeState } from './pipelines.js';
import { Programs } from './programs.js';
import { ShadowTarget } from './shadow-target.js';

/** @import { Pipeline, State } from './pipelines.js' */
/** @import { Staging } from './staging.js' */

/** @type {Pipeline[]} */
const BY_NUMBER = Object.values(PIPELINES);

/** The numbers of one draw, as in DrawList.java. */
const DRAW_FLOATS = 6;

/** That of the shift attribute in mesh.vert. With no array bound, it is one value for a whole draw. */
const SHIFT_LOCATION = 3;

/** More than the uniform block has. */
const UNIFORM_FLOATS = 256;

const INDEX_BYTES = 4;

/** Long enough for the GPU to show a frame, or for a driver to link a few programs. */
const PAUSE_MS = 400;

export class Device {
  gl;

  /** Set it once the module has come. */
  staging = /** @type {Staging} */ (/** @type {unknown} */ (null));

  #shaderFile;
  #objects;

  /** @type {ShadowTarget | null} */
  #shadows = null;

  /** @type {State | null} */
  #state = null;

  #isFine = false;
  #isDrawingShadows = false;
  #meshesMade = 0;

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {(name: string) => string} shaderFile Gives the text of a file in `src/main/glsl`.
   */
  constructor(gl, shaderFile) {
    this.gl = gl;
    this.#shaderFile = shaderFile;
    this.#objects = this.#newObjects();
    // Without this, the browser never gives a lost context back.
    gl.canvas.addEventListener('webglcontextlost', (event) => event.preventDefault());
    gl.canvas.addEventListener('webglcontextrestored', () => {
      this.#objects = this.#newObjects();
      this.#shadows = null;
      this.#state = null;
    });
  }

  /**
   * Draws a triangle in each way that nearly every picture needs. A driver finishes a shader only as it first draws
   * with it, which without a GPU takes a third of a second for all.
   *
   * @param {boolean} isFine Whether the quality is expected to be high.
   * @param {boolean} partsCastShadows They do at all but low quality.
   */
  warmUp(isFine, partsCastShadows) {
    const { meshShadow, partShadow, mesh, silhouette, part, liquid, backdrop, sky, softSprite } = PIPELINES;
    const inShadows = partsCastShadows ? [meshShadow, partShadow] : [meshShadow];
    const inPicture = [mesh, silhouette, part, liquid, backdrop, sky, softSprite];
    this.setQuality(1, isFine);
    [...inShadows, ...inPicture].forEach((pipeline) => this.#programs.request(pipeline));
    this.#upload(new Float32Array(2 * UNIFORM_FLOATS), UNIFORM_FLOATS, UNIFORM_FLOATS);
    this.beginShadows();
    inShadows.forEach((pipeline) => this.#drawTriangle(pipeline));
    this.beginPicture(1, 1);
    inPicture.forEach((pipeline) => this.#drawTriangle(pipeline));
    this.#programs.request(PIPELINES.markSprite);
    this.gl.flush();
  }

  /** Call after the first frame. Links the programs that play soon needs, so that no blow or door has to wait for one. */
  async warmUpBehindPlay() {
    const pipelines = [PIPELINES.markSprite, PIPELINES.screenFade, PIPELINES.starrySky];
    await this.#afterPause(() => pipelines.forEach((pipeline) => this.#programs.request(pipeline)));
    await this.#afterPause(() => pipelines.forEach((pipeline) => this.#programs.finish(pipeline)));
  }

  /** @param {number} values */
  reserve(values) {
    return this.staging.reserve(values);
  }

  /** @param {number} count */
  stagedFloats(count) {
    return this.staging.floats.subarray(0, count);
  }

  /**
   * @param {number} shadowMapSize
   * @param {boolean} isFine
   */
  setQuality(shadowMapSize, isFine) {
    this.#isFine = isFine;
    if (this.#shadows?.size !== shadowMapSize) {
      this.#shadows?.delete();
      this.#shadows = new ShadowTarget(this.gl, shadowMapSize);
    }
  }

  /**
   * @param {number} vertexFloats
   * @param {number} indexCount
   */
  addMesh(vertexFloats, indexCount) {
    const mesh = new GpuMesh(this.gl, this.stagedFloats(vertexFloats), this.staging.integers(vertexFloats, indexCount));
    this.#objects.meshes.set(++this.#meshesMade, mesh);
    return this.#meshesMade;
  }

  /** @param {number} id */
  deleteMesh(id) {
    this.#objects.meshes.get(id)?.delete();
    this.#objects.meshes.delete(id);
  }

  /**
   * @param {number} uniformFloats
   * @param {number} instanceFloats
   */
  upload(uniformFloats, instanceFloats) {
    this.#upload(this.staging.floats, uniformFloats, instanceFloats);
  }

  beginShadows() {
    const { framebuffer, size } = /** @type {ShadowTarget} */ (this.#shadows);
    this.gl.bindFramebuffer(this.gl.FRAMEBUFFER, framebuffer);
    this.#isDrawingShadows = true;
    this.#clear(size, size);
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  beginPicture(width, height) {
    if (this.#isDrawingShadows) {
      this.gl.bindFramebuffer(this.gl.FRAMEBUFFER, null);
      this.#isDrawingShadows = false;
    }
    this.#clear(width, height);
  }

  /** @param {number} count */
  draw(count) {
    const list = this.staging.floats;
    let [pipeline, mesh] = /** @type {[Pipeline?, GpuMesh?]} */ ([]);
    for (let at = 0; at < count * DRAW_FLOATS; at += DRAW_FLOATS) {
      const nextPipeline = BY_NUMBER[list[at]];
      const nextMesh = /** @type {GpuMesh} */ (this.#objects.meshes.get(list[at + 1]));
      if (nextPipeline !== pipeline) {
        this.#use(nextPipeline);
      }
      if (nextMesh !== mesh) {
        nextMesh.bind();
      }
      pipeline = nextPipeline;
      mesh = nextMesh;
      this.#drawBound(pipeline, mesh, list[at + 2], list[at + 3], list[at + 4], list[at + 5]);
    }
  }

  /** @param {number} pipeline */
  takeStateOf(pipeline) {
    this.#changeState(BY_NUMBER[pipeline]);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} z
   */
  setLiquidShift(x, y, z) {
    this.gl.vertexAttrib3f(SHIFT_LOCATION, x, y, z);
  }

  /** @param {number} opacity */
  setGhostOpacity(opacity) {
    this.gl.blendColor(0, 0, 0, opacity);
  }

  get #programs() {
    return this.#isFine ? this.#objects.finePrograms : this.#objects.plainPrograms;
  }

  /** @param {() => void} makeCalls */
  async #afterPause(makeCalls) {
    await new Promise((wake) => setTimeout(wake, PAUSE_MS));
    if (!this.gl.isContextLost()) {
      makeCalls();
      this.gl.flush();
    }
  }

  #newObjects() {
    const { gl } = this;
    gl.enable(gl.DEPTH_TEST);
    gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, gl.createBuffer());
    return {
      instances: gl.createBuffer(),
      meshes: /** @type {Map<number, GpuMesh>} */ (new Map()),
      finePrograms: new Programs(gl, this.#shaderFile, true),
      plainPrograms: new Programs(gl, this.#shaderFile, false),
    };
  }

  /**
   * @param {Float32Array} values
   * @param {number} uniformFloats
   * @param {number} instanceFloats
   */
  #upload(values, uniformFloats, instanceFloats) {
    const { gl } = this;
    gl.bufferData(gl.UNIFORM_BUFFER, values, gl.STREAM_DRAW, 0, uniformFloats);
    // WebGL takes a length of 0 to mean all.
    if (instanceFloats > 0) {
      gl.bindBuffer(gl.ARRAY_BUFFER, this.#objects.instances);
      gl.bufferData(gl.ARRAY_BUFFER, values, gl.STREAM_DRAW, uniformFloats, instanceFloats);
    }
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  #clear(width, height) {
    this.#changeState(OPAQUE);
    this.gl.viewport(0, 0, width, height);
    this.gl.clear(this.gl.DEPTH_BUFFER_BIT);
  }

  /** @param {State} state */
  #changeState(state) {
    changeState(this.gl, this.#state, state);
    this.#state = state;
  }

  /** @param {Pipeline} pipeline */
  #use(pipeline) {
    this.#changeState(pipeline);
    this.#programs.use(pipeline);
  }

  /** @param {Pipeline} pipeline */
  #drawTriangle(pipeline) {
    const triangle = new GpuMesh(this.gl, new Float32Array(3 * VERTEX_FLOATS), Uint32Array.of(0, 1, 2));
    this.#use(pipeline);
    this.#drawBound(pipeline, triangle, 0, 3, 0, 1);
    triangle.delete();
  }

  /**
   * @param {Pipeline} pipeline
   * @param {GpuMesh} mesh
   * @param {number} firstIndex
   * @param {number} indexCount
   * @param {number} firstInstance In floats.
   * @param {number} copies
   */
  #drawBound({ instanceFloats }, mesh, firstIndex, indexCount, firstInstance, copies) {
    const { gl } = this;
    if (instanceFloats) {
      mesh.pointToInstances(this.#objects.instances, firstInstance, instanceFloats);
      gl.drawElementsInstanced(gl.TRIANGLES, indexCount, gl.UNSIGNED_INT, firstIndex * INDEX_BYTES, copies);
    } else {
      gl.drawElements(gl.TRIANGLES, indexCount, gl.UNSIGNED_INT, firstIndex * INDEX_BYTES);
    }
  }
}
