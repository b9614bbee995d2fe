package orbfall.render.gl;

import static org.teavm.jso.webgl.WebGL2RenderingContext.UNIFORM_BUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.STREAM_DRAW;

import orbfall.render.Atmosphere;
import orbfall.render.Camera;
import orbfall.render.FloatList;
import orbfall.render.Frame;
import org.teavm.jso.webgl.WebGL2RenderingContext;

/** The uniform block that every program shares. The order here is the order in {@code common.glsl}. */
final class FrameUniforms {
    private final BufferUploader uploader;
    private final FloatList values = new FloatList();

    FrameUniforms(WebGL2RenderingContext gl, BufferUploader uploader) {
        this.uploader = uploader;
        gl.bindBufferBase(UNIFORM_BUFFER, 0, gl.createBuffer());
    }

    void upload(Frame frame, ShadowMap shadows, int width, int height) {
        Camera camera = frame.camera;
        Atmosphere air = frame.atmosphere;
        values.clear();
        values.add(camera.viewProjection).add(camera.view).add(shadows.matrix);
        values.add(camera.eye, camera.distance);
        values.add(air.toSun(), 1f / shadows.size);
        values.add(width, height, frame.seconds, frame.screenFade.fade);
        values.add(frame.screenFade.centre.x, frame.screenFade.centre.y, frame.screenFade.iris, frame.screenFade.gloom);
        values.addColour(air.skyTop(), air.stars())
                .addColour(air.skyMiddle(), air.fog())
                .addColour(air.skyBottom(), 0);
        values.addColour(air.sunLight(), 0).addColour(air.skyLight(), 0).addColour(air.bounceLight(), 0);
        float[] lights = frame.lights.array();
        for (int i = 0; i < Frame.MOST_LIGHTS * Frame.LIGHT_FLOATS; i += 4) {
            values.add(lights[i], lights[i + 1], lights[i + 2], i < frame.lights.size() ? lights[i + 3] : 0);
        }
        uploader.upload(UNIFORM_BUFFER, values, STREAM_DRAW);
    }
}
