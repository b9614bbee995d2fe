package orbfall.render.gl;

import static org.teavm.jso.webgl.WebGLRenderingContext.ELEMENT_ARRAY_BUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.STATIC_DRAW;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import orbfall.render.Floats;
import orbfall.render.Mesh;
import org.teavm.jso.typedarrays.Int8Array;
import org.teavm.jso.webgl.WebGL2RenderingContext;

/**
 * Copies Java arrays into the bound GL buffer. JavaScript cannot see a WebAssembly GC array, and passing one element by
 * element is ten times slower than a bulk put into linear memory.
 */
final class Uploader {
    private static final int STAGED_VALUES = 1 << 16;
    private static final int VALUE_BYTES = 4;

    private final WebGL2RenderingContext gl;
    private final ByteBuffer staging =
            ByteBuffer.allocateDirect(STAGED_VALUES * VALUE_BYTES).order(ByteOrder.nativeOrder());
    private final FloatBuffer floats = staging.asFloatBuffer();
    private final IntBuffer ints = staging.asIntBuffer();

    Uploader(WebGL2RenderingContext gl) {
        this.gl = gl;
    }

    void upload(int target, Floats values, int usage) {
        gl.bufferData(target, values.size() * VALUE_BYTES, usage);
        for (int from = 0; from < values.size(); from += STAGED_VALUES) {
            int count = Math.min(STAGED_VALUES, values.size() - from);
            floats.clear().put(values.array(), from, count);
            send(target, from, count);
        }
    }

    void uploadIndices(Mesh mesh) {
        gl.bufferData(ELEMENT_ARRAY_BUFFER, mesh.indexCount() * VALUE_BYTES, STATIC_DRAW);
        for (int from = 0; from < mesh.indexCount(); from += STAGED_VALUES) {
            int count = Math.min(STAGED_VALUES, mesh.indexCount() - from);
            ints.clear().put(mesh.indices(), from, count);
            send(ELEMENT_ARRAY_BUFFER, from, count);
        }
    }

    private void send(int target, int from, int count) {
        // A view goes stale when WebAssembly's memory grows, so take a new one each time.
        Int8Array all = Int8Array.fromJavaBuffer(staging);
        gl.bufferSubData(
                target, from * VALUE_BYTES, new Int8Array(all.getBuffer(), all.getByteOffset(), count * VALUE_BYTES));
    }
}
