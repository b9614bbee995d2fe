package orbfall.render.gl;

import java.util.List;
import orbfall.render.Atmosphere;
import orbfall.render.Camera;
import orbfall.render.FloatList;
import orbfall.render.Frame;
import orbfall.render.InstanceBatches;
import orbfall.render.Shape;

/** Uploads all that changes with each frame: the uniform block that every program shares, and the instances. */
final class FrameData {
    static final List<Shape> SHAPES = List.of(Shape.values());

    /** A batch takes a multiple of so many floats. Those after it then seldom move, which costs the device calls. */
    private static final int BATCH_STEP = 32 * InstanceBatches.INSTANCE_FLOATS;

    // Where each batch begins among the instances, in floats. The arrays are in the order of SHAPES.
    final int[] partsAt = new int[SHAPES.size()];
    final int[] ghostAt = new int[SHAPES.size()];
    int spritesAt;
    int marksAt;

    private final GraphicsDevice device;
    private final Staging staging;
    private final FloatList uniforms = new FloatList();
    private int instanceFloats;

    FrameData(GraphicsDevice device, Staging staging) {
        this.device = device;
        this.staging = staging;
    }

    void upload(Frame frame, ShadowMap shadows, int width, int height) {
        writeUniforms(frame, shadows, width, height);
        staging.put(0, uniforms);
        instanceFloats = 0;
        stage(frame.instances, partsAt);
        spritesAt = stage(frame.sprites);
        marksAt = stage(frame.marks);
        if (frame.ghost != null) {
            stage(frame.ghost, ghostAt);
        }
        staging.reserve(uniforms.size(), instanceFloats);
        device.upload(uniforms.size(), instanceFloats);
    }

    private void stage(InstanceBatches batches, int[] places) {
        for (int i = 0; i < places.length; i++) {
            places[i] = stage(batches.of(SHAPES.get(i)));
        }
    }

    private int stage(FloatList batch) {
        int place = instanceFloats;
        staging.put(uniforms.size() + place, batch);
        instanceFloats += (batch.size() / BATCH_STEP + 1) * BATCH_STEP;
        return place;
    }

    /** In the order of {@code common.glsl}. */
    private void writeUniforms(Frame frame, ShadowMap shadows, int width, int height) {
        Camera camera = frame.camera;
        Atmosphere air = frame.atmosphere;
        uniforms.clear();
        uniforms.add(camera.viewProjection).add(camera.view).add(shadows.matrix);
        uniforms.add(camera.eye, camera.distance);
        uniforms.add(air.toSun(), 1f / shadows.size);
        uniforms.add(width, height, frame.seconds, frame.screenFade.fade);
        uniforms.add(frame.screenFade.centre.x, frame.screenFade.centre.y);
        uniforms.add(frame.screenFade.iris, frame.screenFade.gloom);
        uniforms.addColour(air.skyTop(), air.stars())
                .addColour(air.skyMiddle(), air.fog())
                .addColour(air.skyBottom(), 0);
        uniforms.addColour(air.sunLight(), 0).addColour(air.skyLight(), 0).addColour(air.bounceLight(), 0);
        float[] lights = frame.lights.array();
        for (int i = 0; i < Frame.MOST_LIGHTS * Frame.LIGHT_FLOATS; i += 4) {
            uniforms.add(lights[i], lights[i + 1], lights[i + 2], i < frame.lights.size() ? lights[i + 3] : 0);
        }
    }
}
