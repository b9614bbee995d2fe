package orbfall.web.loop;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.LinkedHashMap;
import java.util.Map;
import orbfall.core.json.ColourProperty;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.render.FloatList;
import orbfall.render.InstanceBatches;
import orbfall.render.Quality;
import orbfall.render.gl.Renderer;
import orbfall.web.page.GltfView;
import orbfall.web.scene.figure.GltfInstance;
import org.joml.Matrix4x3fc;
import org.teavm.jso.typedarrays.Int8Array;
import org.teavm.jso.webgl.WebGL2RenderingContext;

/** Hands a frame's glTF figures to the script that draws them, as the records that {@code gltf/crowd.js} reads. */
@OnDemand(Part.GAMES)
public final class GltfPasses {
    private static final int RECORD_FLOATS = 44;
    private static final int STAGED_FLOATS = 128 * RECORD_FLOATS;

    private final WebGL2RenderingContext gl;
    private final GltfView view;

    /** Each is sent once, and is known by its number from then on. */
    private final Map<String, Integer> names = new LinkedHashMap<>();

    private final FloatList records = new FloatList();

    /** JavaScript cannot see a Java array, but it can see this. */
    private final ByteBuffer staging =
            ByteBuffer.allocateDirect(STAGED_FLOATS * Float.BYTES).order(ByteOrder.nativeOrder());

    private final FloatBuffer staged = staging.asFloatBuffer();

    public GltfPasses(WebGL2RenderingContext gl, GltfView view) {
        this.gl = gl;
        this.view = view;
    }

    public void pose(InstanceBatches instances, Quality quality) {
        records.clear();
        for (int i = 0; i < instances.guests.size(); i++) {
            write((GltfInstance) instances.guests.get(i));
        }
        for (int from = 0; from < records.size(); from += STAGED_FLOATS) {
            int count = Math.min(STAGED_FLOATS, records.size() - from);
            staged.clear().put(records.array(), from, count);
            view.addRecords(Int8Array.fromJavaBuffer(staging), count);
        }
        view.pose(gl, quality.name(), instances.featuredGuests());
    }

    public void draw(int pass, Renderer renderer) {
        view.draw(gl, pass);
        renderer.count(view.getDrawCalls(), view.getTriangles());
    }

    private void write(GltfInstance figure) {
        Matrix4x3fc m = figure.stand;
        records.add(m.m00(), m.m10(), m.m20(), m.m30());
        records.add(m.m01(), m.m11(), m.m21(), m.m31());
        records.add(m.m02(), m.m12(), m.m22(), m.m32());
        records.add(figure.size, numberOf(figure.look.name()));
        records.add(figure.white, figure.isFrozen ? 1 : 0, figure.isDull ? 1 : 0, figure.fit);
        writeTint(figure.look.tint(), figure.look.tintStrength());
        writeTint(figure.seatTint, figure.seatTintStrength);
        write(figure.activity, figure.fade);
        write(figure.previous, 0);
    }

    private void writeTint(int colour, float share) {
        records.addColour(colour, colour == ColourProperty.NONE ? 0 : share);
    }

    /** {@code last} fills the eighth place. */
    private void write(GltfInstance.Activity activity, float last) {
        records.add(numberOf(activity.animation), numberOf(activity.state), activity.progress, activity.blow);
        records.add(activity.loops ? 1 : 0, activity.seconds, activity.stateSeconds, last);
    }

    private int numberOf(String name) {
        Integer number = names.get(name);
        if (number == null) {
            number = names.size();
            names.put(name, number);
            view.addName(name);
        }
        return number;
    }
}
