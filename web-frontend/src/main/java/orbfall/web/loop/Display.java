package orbfall.web.loop;

import orbfall.core.math.Scalars;
import orbfall.render.Frame;
import orbfall.render.Quality;
import orbfall.render.gl.Renderer;
import orbfall.web.page.Host;
import orbfall.web.page.Listeners;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.webgl.WebGL2RenderingContext;

/** The canvas and its WebGL context, which the browser may take away and give back. */
final class Display {
    private final Host host;
    private final HTMLCanvasElement canvas;
    private final WebGL2RenderingContext gl;
    private final Quality quality;

    /** Null while the context is lost. */
    private @Nullable Renderer renderer;

    Display(Host host, Listeners listeners, Runnable onLost, Runnable onRestored) {
        this.host = host;
        canvas = host.getCanvas();
        // Left to choose, take high quality unless the browser says that it would be drawn without a GPU.
        String wanted = host.getQuality();
        WebGL2RenderingContext fine = wanted.equals("low") ? null : context(canvas, true, !wanted.equals("high"));
        WebGL2RenderingContext any = fine != null ? fine : context(canvas, false, false);
        if (any == null) {
            throw new UnsupportedOperationException("Orbfall needs WebGL2, and this browser has none or has it off.");
        }
        gl = any;
        quality = fine != null ? Quality.HIGH : Quality.LOW;
        renderer = newRenderer();
        listeners.add(canvas, "webglcontextlost", event -> {
            // Without this the browser never restores it.
            event.preventDefault();
            renderer = null;
            onLost.run();
        });
        listeners.add(canvas, "webglcontextrestored", event -> {
            renderer = newRenderer();
            onRestored.run();
        });
    }

    boolean isLost() {
        return renderer == null;
    }

    float aspect() {
        return pixels(host.getWidth()) / (float) pixels(host.getHeight());
    }

    void draw(Frame frame) {
        int width = pixels(host.getWidth());
        int height = pixels(host.getHeight());
        if (canvas.getWidth() != width || canvas.getHeight() != height) {
            canvas.setWidth(width);
            canvas.setHeight(height);
        }
        if (renderer != null) {
            renderer.draw(frame, width, height);
        }
    }

    int drawCalls() {
        return renderer == null ? 0 : renderer.drawCalls();
    }

    int triangles() {
        return renderer == null ? 0 : renderer.triangles();
    }

    /** Browsers allow few contexts at once, so give this one up rather than wait for it to be collected. */
    void close() {
        loseContext(gl);
    }

    private int pixels(double cssPixels) {
        double ratio = Math.min(Window.current().getDevicePixelRatio(), quality.mostPixelRatio);
        return Math.max(1, Scalars.round(cssPixels * ratio));
    }

    private Renderer newRenderer() {
        return new Renderer(gl, name -> host.file("shaders/" + name), quality);
    }

    @JSBody(
            params = {"canvas", "smooth", "needsGpu"},
            script = "return canvas.getContext('webgl2',"
                    + " { alpha: false, antialias: smooth, failIfMajorPerformanceCaveat: needsGpu });")
    private static native @Nullable WebGL2RenderingContext context(
            HTMLCanvasElement canvas, boolean smooth, boolean needsGpu);

    @JSBody(params = "gl", script = "var lose = gl.getExtension('WEBGL_lose_context'); if (lose) lose.loseContext();")
    private static native void loseContext(WebGL2RenderingContext gl);
}
