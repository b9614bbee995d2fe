package orbfall.render.gl;

import static org.teavm.jso.webgl.WebGLRenderingContext.ELEMENT_ARRAY_BUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.STATIC_DRAW;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import orbfall.render.FloatList;
import orbfall.render.Mesh;
import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.Int8Array;
import org.teavm.jso.webgl.WebGL2RenderingContext;

/**
 * Copies Java arrays into the bound GL buffer. JavaScript cannot see a WebAssembly GC array, and passing one element by
 * element is ten times slower than a bulk put into linear memory.
 */
final class BufferUploader {
    private static final int STAGED_VALUES = 1 << 16;
    private static final int VALUE_BYTES = 4;

    private final WebGL2RenderingContext gl;
    private final ByteBuffer staging =
            ByteBuffer.allocateDirect(STAGED_VALUES * VALUE_BYTES).order(ByteOrder.nativeOrder());
    private final FloatBuffer floats = staging.asFloatBuffer();
    private final IntBuffer ints = staging.asIntBuffer();
    private Int8Array view = Int8Array.fromJavaBuffer(staging);

    BufferUploader(WebGL2RenderingContext gl) {
        this.gl = gl;
    }

    void upload(int target, FloatList values, int usage) {
        for (int from = 0; from < values.size(); from += STAGED_VALUES) {
            int count = Math.min(STAGED_VALUES, values.size() - from);
            floats.clear().put(values.array(), from, count);
            send(target, usage, values.size(), from, count);
        }
    }

    void uploadIndices(Mesh mesh) {
        for (int from = 0; from < mesh.indexCount(); from += STAGED_VALUES) {
            int count = Math.min(STAGED_VALUES, mesh.indexCount() - from);
            ints.clear().put(mesh.indices(), from, count);
            send(ELEMENT_ARRAY_BUFFER, STATIC_DRAW, mesh.indexCount(), from, count);
        }
    }

    private void send(int target, int usage, int total, int from, int count) {
        // A view is emptied when WebAssembly's memory grows.
        if (view.getLength() == 0) {
            view = Int8Array.fromJavaBuffer(staging);
        }
        if (count == total) {
            replace(gl, target, view, usage, count * VALUE_BYTES);
            return;
        }
        if (from == 0) {
            gl.bufferData(target, total * VALUE_BYTES, usage);
        }
        fill(gl, target, from * VALUE_BYTES, view, count * VALUE_BYTES);
    }

    @JSBody(
            params = {"gl", "target", "view", "usage", "bytes"},
            script = "gl.bufferData(target, view, usage, 0, bytes);")
    private static native void replace(WebGL2RenderingContext gl, int target, Int8Array view, int usage, int bytes);

    @JSBody(
            params = {"gl", "target", "at", "view", "bytes"},
            script = "gl.bufferSubData(target, at, view, 0, bytes);")
    private static native void fill(WebGL2RenderingContext gl, int target, int at, Int8Array view, int bytes);
}
