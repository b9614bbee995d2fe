package orbfall.render.gl;

import static org.teavm.jso.webgl.WebGLRenderingContext.ARRAY_BUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.ELEMENT_ARRAY_BUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.FLOAT;
import static org.teavm.jso.webgl.WebGLRenderingContext.STATIC_DRAW;
import static org.teavm.jso.webgl.WebGLRenderingContext.STREAM_DRAW;
import static org.teavm.jso.webgl.WebGLRenderingContext.TRIANGLES;
import static org.teavm.jso.webgl.WebGLRenderingContext.UNSIGNED_INT;

import java.util.ArrayList;
import java.util.List;
import orbfall.render.FloatList;
import orbfall.render.Mesh;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.webgl.WebGL2RenderingContext;
import org.teavm.jso.webgl.WebGLBuffer;
import org.teavm.jso.webgl.WebGLVertexArrayObject;

/** A mesh on the GPU, with room for instances if it is drawn in copies. Every attribute is a vec4. */
final class GpuMesh {
    private static final int ATTRIBUTE_FLOATS = 4;

    final Mesh source;
    private final WebGL2RenderingContext gl;
    private final BufferUploader uploader;
    private final WebGLVertexArrayObject layout;
    private final List<WebGLBuffer> buffers = new ArrayList<>();
    private final @Nullable WebGLBuffer instances;

    /** {@code instanceFloats} is 0 for a mesh that is drawn once, where it is. */
    GpuMesh(WebGL2RenderingContext gl, BufferUploader uploader, Mesh source, int instanceFloats) {
        this.gl = gl;
        this.uploader = uploader;
        this.source = source;
        layout = gl.createVertexArray();
        gl.bindVertexArray(layout);
        newBuffer(ELEMENT_ARRAY_BUFFER);
        uploader.uploadIndices(source);
        newBuffer(ARRAY_BUFFER);
        uploader.upload(ARRAY_BUFFER, source.vertices, STATIC_DRAW);
        describe(0, Mesh.VERTEX_FLOATS, 0);
        instances = instanceFloats == 0 ? null : newBuffer(ARRAY_BUFFER);
        describe(Mesh.VERTEX_FLOATS / ATTRIBUTE_FLOATS, instanceFloats, 1);
    }

    void setInstances(FloatList values) {
        if (instances != null && values.size() > 0) {
            gl.bindBuffer(ARRAY_BUFFER, instances);
            uploader.upload(ARRAY_BUFFER, values, STREAM_DRAW);
        }
    }

    void draw(int copies) {
        gl.bindVertexArray(layout);
        if (instances == null) {
            gl.drawElements(TRIANGLES, source.indexCount(), UNSIGNED_INT, 0);
        } else {
            gl.drawElementsInstanced(TRIANGLES, source.indexCount(), UNSIGNED_INT, 0, copies);
        }
    }

    /** Draws the triangles from one index up to another. */
    void drawPart(int from, int to) {
        gl.bindVertexArray(layout);
        gl.drawElements(TRIANGLES, to - from, UNSIGNED_INT, from * Integer.BYTES);
    }

    void delete() {
        gl.deleteVertexArray(layout);
        buffers.forEach(gl::deleteBuffer);
    }

    private WebGLBuffer newBuffer(int target) {
        WebGLBuffer buffer = gl.createBuffer();
        gl.bindBuffer(target, buffer);
        buffers.add(buffer);
        return buffer;
    }

    private void describe(int firstLocation, int floats, int divisor) {
        for (int offset = 0; offset < floats; offset += ATTRIBUTE_FLOATS) {
            int location = firstLocation + offset / ATTRIBUTE_FLOATS;
            gl.enableVertexAttribArray(location);
            gl.vertexAttribPointer(
                    location, ATTRIBUTE_FLOATS, FLOAT, false, floats * Float.BYTES, offset * Float.BYTES);
            gl.vertexAttribDivisor(location, divisor);
        }
    }
}
