package orbfall.web.loop;

import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.math.Scalars;
import orbfall.render.Frame;
import orbfall.render.InstanceBatches;
import orbfall.render.Quality;
import orbfall.render.gl.GraphicsDevice;
import orbfall.render.gl.GuestRenderer;
import orbfall.render.gl.Renderer;
import orbfall.web.page.Host;
import orbfall.web.page.Listeners;
import orbfall.web.settings.Option;
import orbfall.web.settings.Settings;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** The canvas and its WebGL context, which the browser may take away and give back. */
final class Display implements GuestRenderer {
    private static final int CORNER_PIXELS = 320;

    private final Host host;
    private final HTMLCanvasElement canvas;
    private final GraphicsDevice device;
    private final Settings settings;
    private final QualityController qualityController;

    /** Null while the context is lost. */
    private @Nullable Renderer renderer;

    /** Null until a glTF look is first drawn. */
    private @Nullable GltfPasses gltf;

    private double cssWidth;
    private double cssHeight;
    private double density = 1;

    // Of the canvas, in its own pixels.
    private int width;
    private int height;

    Display(Host host, Settings settings, Listeners listeners, Runnable onLost, Runnable onRestored) {
        this.host = host;
        canvas = host.getCanvas();
        this.settings = settings;
        device = host.getDevice();
        qualityController = new QualityController(host.hasGpu());
        renderer = new Renderer(device, this);
        listeners.add(canvas, "webglcontextlost", event -> {
            renderer = null;
            onLost.run();
        });
        listeners.add(canvas, "webglcontextrestored", event -> {
            renderer = new Renderer(device, this);
            onRestored.run();
        });
    }

    void measure() {
        cssWidth = host.getWidth();
        cssHeight = host.getHeight();
    }

    boolean isLost() {
        return renderer == null;
    }

    /** Takes the milliseconds since the last frame of play, if there was one. */
    void noteFrameTime(double frameMs) {
        if (!Double.isNaN(frameMs) && wanted().equals("auto")) {
            qualityController.record(frameMs, screenPixels());
        }
    }

    private QualityController.Grade grade() {
        return switch (wanted()) {
            case "low" -> QualityController.LOW;
            case "high" -> QualityController.HIGH;
            default -> qualityController.grade();
        };
    }

    Quality quality() {
        return grade().quality();
    }

    void draw(Frame frame) {
        fitCanvas();
        if (renderer != null) {
            renderer.draw(frame, width, height);
        }
    }

    /** Draws a small square picture at the canvas's bottom left, and returns its side in pixels. */
    int drawInCorner(Frame frame) {
        fitCanvas();
        int side = Math.min(CORNER_PIXELS, Math.min(width, height));
        frame.quality = quality();
        if (renderer != null) {
            renderer.draw(frame, side, side);
        }
        return side;
    }

    @OnDemand(Part.GAMES)
    @Override
    public void drawGuests(InstanceBatches instances, int pass, Renderer caller) {
        if (gltf == null) {
            gltf = new GltfPasses(device, host.getGltf());
        }
        if (pass == POSE) {
            gltf.pose(instances, quality());
        } else {
            gltf.draw(pass, caller);
        }
    }

    int drawCalls() {
        return renderer == null ? 0 : renderer.drawCalls();
    }

    int triangles() {
        return renderer == null ? 0 : renderer.triangles();
    }

    private void fitCanvas() {
        density = Window.current().getDevicePixelRatio();
        double ratio = density * Math.min(1, Math.sqrt(grade().mostPixels() / screenPixels()));
        int newWidth = Math.max(1, Scalars.round(cssWidth * ratio));
        int newHeight = Math.max(1, Scalars.round(cssHeight * ratio));
        if (width != newWidth || height != newHeight) {
            width = newWidth;
            height = newHeight;
            canvas.setWidth(width);
            canvas.setHeight(height);
        }
    }

    private String wanted() {
        return Option.QUALITIES.get(settings.get(Option.QUALITY));
    }

    private double screenPixels() {
        return Math.max(1, cssWidth * cssHeight * density * density);
    }
}
