// Internal: a mesh on the GPU. Every attribute is a vec4.

/** As in Mesh.java. */
export const VERTEX_FLOATS = 12;

const ATTRIBUTE_FLOATS = 4;
const BYTES = 4;

export class GpuMesh {
  #gl;
  #layout;
  #buffers;

  /** The place in the buffer of instances that its attributes point to, in floats. */
  #firstInstance = -1;

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {Float32Array} vertices
   * @param {Uint32Array} indices
   */
  constructor(gl, vertices, indices) {
    this.#gl = gl;
    this.#layout = gl.createVertexArray();
    gl.bindVertexArray(this.#layout);
    this.#buffers = [newBuffer(gl, gl.ELEMENT_ARRAY_BUFFER, indices), newBuffer(gl, gl.ARRAY_BUFFER, vertices)];
    describe(gl, 0, VERTEX_FLOATS, 0, 0);
  }

  bind() {
    this.#gl.bindVertexArray(this.#layout);
  }

  /**
   * Call while it is bound.
   *
   * @param {WebGLBuffer} buffer
   * @param {number} first In floats.
   * @param {number} floatsEach
   */
  pointToInstances(buffer, first, floatsEach) {
    if (first !== this.#firstInstance) {
      this.#firstInstance = first;
      this.#gl.bindBuffer(this.#gl.ARRAY_BUFFER, buffer);
      describe(this.#gl, VERTEX_FLOATS / ATTRIBUTE_FLOATS, floatsEach, first, 1);
    }
  }

  delete() {
    this.#gl.deleteVertexArray(this.#layout);
    this.#buffers.forEach((buffer) => this.#gl.deleteBuffer(buffer));
  }
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {number} target
 * @param {Float32Array | Uint32Array} values
 */
function newBuffer(gl, target, values) {
  const buffer = gl.createBuffer();
  gl.bindBuffer(target, buffer);
  gl.bufferData(target, values, gl.STATIC_DRAW);
  return buffer;
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {number} firstLocation
 * @param {number} floatsEach
 * @param {number} firstFloat
 * @param {number} divisor
 */
function describe(gl, firstLocation, floatsEach, firstFloat, divisor) {
  for (let offset = 0; offset < floatsEach; offset += ATTRIBUTE_FLOATS) {
    const location = firstLocation + offset / ATTRIBUTE_FLOATS;
    const start = (firstFloat + offset) * BYTES;
    gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(location, ATTRIBUTE_FLOATS, gl.FLOAT, false, floatsEach * BYTES, start);
    gl.vertexAttribDivisor(location, divisor);
  }
}
