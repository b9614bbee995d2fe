package orbfall.web.loop;

import java.util.LinkedHashMap;
import java.util.Map;
import orbfall.core.json.ColourProperty;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.render.FloatList;
import orbfall.render.InstanceBatches;
import orbfall.render.Quality;
import orbfall.render.gl.GraphicsDevice;
import orbfall.render.gl.Renderer;
import orbfall.render.gl.Staging;
import orbfall.web.page.GltfView;
import orbfall.web.scene.figure.GltfInstance;
import org.joml.Matrix4x3fc;

/** Hands a frame's glTF figures to the script that draws them, as the records that {@code gltf/crowd.js} reads. */
@OnDemand(Part.GAMES)
public final class GltfPasses {
    private final GraphicsDevice device;
    private final Staging staging;
    private final GltfView view;

    /** Each is sent once, and is known by its number from then on. */
    private final Map<String, Integer> names = new LinkedHashMap<>();

    private final FloatList records = new FloatList();

    public GltfPasses(GraphicsDevice device, GltfView view) {
        this.device = device;
        staging = new Staging(device);
        this.view = view;
    }

    public void pose(InstanceBatches instances, Quality quality) {
        records.clear();
        for (int i = 0; i < instances.guests.size(); i++) {
            write((GltfInstance) instances.guests.get(i));
        }
        staging.put(0, records);
        view.addRecords(device.stagedFloats(records.size()));
        view.pose(device.getGl(), quality.name(), instances.featuredGuests());
    }

    public void draw(int pass, Renderer renderer) {
        view.draw(device.getGl(), pass);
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
