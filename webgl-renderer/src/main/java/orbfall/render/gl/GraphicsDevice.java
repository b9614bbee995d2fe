package orbfall.render.gl;

import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.webgl.WebGL2RenderingContext;

/**
 * Makes the WebGL calls. {@code src/main/js/device.js} implements it. What it takes has been put in {@link Staging}.
 * When the browser gives a lost context back, it has forgotten all that it held.
 */
public interface GraphicsDevice extends JSObject {
    @JSProperty
    WebGL2RenderingContext getGl();

    /** Makes room to stage so many values of four bytes, and returns its address. */
    int reserve(int values);

    Float32Array stagedFloats(int count);

    /** {@code isFine} chooses the shaders of high quality. */
    void setQuality(int shadowMapSize, boolean isFine);

    /** Takes vertices and then indices, and returns the mesh's id. */
    int addMesh(int vertexFloats, int indexCount);

    void deleteMesh(int id);

    /** Takes a frame's uniform block, and then all its instances. */
    void upload(int uniformFloats, int instanceFloats);

    /** Clears the shadow map, and draws into it from now on. */
    void beginShadows();

    /** The same for the canvas, from its bottom left. */
    void beginPicture(int width, int height);

    /** Carries out so many draws of a {@link DrawList}. */
    void draw(int count);

    /** Sets the depth test, the culling and the blending of a {@link Pipeline}, for another renderer's draws. */
    void takeStateOf(int pipeline);

    void setLiquidShift(float x, float y, float z);

    void setGhostOpacity(float opacity);
}
