package orbfall.web.page;

import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.webgl.WebGL2RenderingContext;

/** Poses and draws a game's glTF looks. {@code gltf/renderer.js} implements and describes it. */
public interface GltfView extends JSObject {
    void addName(String name);

    void addRecords(Float32Array records);

    void pose(WebGL2RenderingContext gl, String quality, int featured);

    void draw(WebGL2RenderingContext gl, int pass);

    @JSProperty
    int getDrawCalls();

    @JSProperty
    int getTriangles();
}
