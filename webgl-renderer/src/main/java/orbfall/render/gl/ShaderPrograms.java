package orbfall.render.gl;

import static org.teavm.jso.webgl.WebGLRenderingContext.FRAGMENT_SHADER;
import static org.teavm.jso.webgl.WebGLRenderingContext.LINK_STATUS;
import static org.teavm.jso.webgl.WebGLRenderingContext.VERTEX_SHADER;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import orbfall.render.Quality;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.webgl.WebGL2RenderingContext;
import org.teavm.jso.webgl.WebGLProgram;
import org.teavm.jso.webgl.WebGLShader;

/** The shader programs. Variants come from one source through preprocessor switches. */
final class ShaderPrograms {
    /** One program, linked on first use: some are never used, and the first frame should not wait for those. */
    final class Program {
        private final String vertexFile;
        private final String fragmentFile;
        private final String[] switches;
        private @Nullable WebGLProgram linked;

        /** Kept for their logs, until the link has been checked. */
        private final List<WebGLShader> shaders = new ArrayList<>();

        private Program(String vertexFile, String fragmentFile, String... switches) {
            this.vertexFile = vertexFile;
            this.fragmentFile = fragmentFile;
            this.switches = switches;
        }

        void use() {
            WebGLProgram program = request();
            if (!shaders.isEmpty()) {
                check(program);
            }
            gl.useProgram(program);
        }

        /** Returns at once: the browser links it on another thread. */
        private WebGLProgram request() {
            if (linked == null) {
                StringBuilder prelude = new StringBuilder(header);
                for (String name : switches) {
                    prelude.append("#define ").append(name).append('\n');
                }
                prelude.append(sources.apply("common.glsl"));
                linked = gl.createProgram();
                attach(linked, VERTEX_SHADER, prelude + sources.apply(vertexFile));
                attach(linked, FRAGMENT_SHADER, prelude + sources.apply("light.glsl") + sources.apply(fragmentFile));
                // The one uniform block and the one sampler both default to binding 0, which is where they are put.
                gl.linkProgram(linked);
            }
            return linked;
        }

        private void attach(WebGLProgram program, int stage, String source) {
            WebGLShader shader = gl.createShader(stage);
            gl.shaderSource(shader, source);
            gl.compileShader(shader);
            gl.attachShader(program, shader);
            shaders.add(shader);
        }

        private void check(WebGLProgram program) {
            if (!gl.getProgramParameterb(program, LINK_STATUS) && !gl.isContextLost()) {
                throw new IllegalStateException(vertexFile + " and " + fragmentFile + " do not link: "
                        + gl.getShaderInfoLog(shaders.get(0)) + gl.getShaderInfoLog(shaders.get(1))
                        + gl.getProgramInfoLog(program));
            }
            shaders.forEach(gl::deleteShader);
            shaders.clear();
        }
    }

    final Program meshDepth = new Program("mesh.vert", "depth.frag", "FROM_SUN");
    final Program instanceDepth = new Program("mesh.vert", "depth.frag", "FROM_SUN", "INSTANCED");
    final Program mesh = new Program("mesh.vert", "solid.frag");
    final Program backdrop = new Program("mesh.vert", "solid.frag", "BACKDROP");
    final Program instance = new Program("mesh.vert", "solid.frag", "INSTANCED");
    final Program silhouette = new Program("mesh.vert", "silhouette.frag", "INSTANCED", "SILHOUETTE");
    final Program ghost = new Program("mesh.vert", "ghost.frag", "INSTANCED");
    final Program liquid = new Program("mesh.vert", "liquid.frag", "LIQUID");
    final Program sky = new Program("sky.vert", "sky.frag");
    final Program starrySky = new Program("sky.vert", "sky.frag", "STARS");
    final Program sprite = new Program("sprite.vert", "sprite.frag");
    final Program screenFade = new Program("sky.vert", "fade.frag");

    private final WebGL2RenderingContext gl;
    private final UnaryOperator<String> sources;
    private final String header;

    ShaderPrograms(WebGL2RenderingContext gl, UnaryOperator<String> sources, Quality quality) {
        this.gl = gl;
        this.sources = sources;
        header = "#version 300 es\n#define QUALITY_" + quality.name() + "\n";
        // What every picture needs is linked while the rest of the game starts.
        for (Program program : List.of(meshDepth, mesh, silhouette, instance, liquid, backdrop, sky, sprite)) {
            program.request();
        }
        gl.flush();
    }
}
