package orbfall.web.editor;

import orbfall.render.gl.GraphicsDevice;
import orbfall.web.page.GltfView;
import orbfall.web.page.PageFiles;
import org.teavm.jso.JSProperty;

/** What the editor's page gives its module. {@code editor/engine/engine.js} makes this object. */
public interface EditorPage extends PageFiles {

    @JSProperty
    GraphicsDevice getDevice();

    /** Whether the browser draws with a GPU. */
    boolean hasGpu();

    /** Only for a game with a glTF look. */
    @JSProperty
    GltfView getGltf();
}
