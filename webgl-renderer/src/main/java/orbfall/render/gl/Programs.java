package orbfall.render.gl;

import static org.teavm.jso.webgl.WebGLRenderingContext.FRAGMENT_SHADER;
import static org.teavm.jso.webgl.WebGLRenderingContext.LINK_STATUS;
import static org.teavm.jso.webgl.WebGLRenderingContext.VERTEX_SHADER;

import java.util.function.UnaryOperator;
import orbfall.render.Quality;
import org.teavm.jso.webgl.WebGL2RenderingContext;
import org.teavm.jso.webgl.WebGLProgram;
import org.teavm.jso.webgl.WebGLShader;

/** The shader programs. Variants come from one source through preprocessor switches. */
final class Programs {
    final WebGLProgram meshDepth;
    final WebGLProgram instanceDepth;
    final WebGLProgram mesh;
    final WebGLProgram backdrop;
    final WebGLProgram instance;
    final WebGLProgram silhouette;
    final WebGLProgram liquid;
    final WebGLProgram sky;
    final WebGLProgram sprite;
    final WebGLProgram veil;

    private final WebGL2RenderingContext gl;
    private final UnaryOperator<String> sources;
    private final String header;

    Programs(WebGL2RenderingContext gl, UnaryOperator<String> sources, Quality quality) {
        this.gl = gl;
        this.sources = sources;
        header = "#version 300 es\n#define QUALITY_" + quality.name() + "\n";
        meshDepth = link("mesh.vert", "depth.frag", "FROM_SUN");
        instanceDepth = link("mesh.vert", "depth.frag", "FROM_SUN", "INSTANCED");
        mesh = link("mesh.vert", "solid.frag");
        backdrop = link("mesh.vert", "solid.frag", "BACKDROP");
        instance = link("mesh.vert", "solid.frag", "INSTANCED");
        silhouette = link("mesh.vert", "silhouette.frag", "INSTANCED", "SILHOUETTE");
        liquid = link("mesh.vert", "liquid.frag", "LIQUID");
        sky = link("sky.vert", "sky.frag");
        sprite = link("sprite.vert", "sprite.frag");
        veil = link("sky.vert", "veil.frag");
    }

    private WebGLProgram link(String vertexFile, String fragmentFile, String... switches) {
        StringBuilder prelude = new StringBuilder(header);
        for (String name : switches) {
            prelude.append("#define ").append(name).append('\n');
        }
        prelude.append(sources.apply("common.glsl"));
        WebGLProgram program = gl.createProgram();
        WebGLShader vertex = attach(program, VERTEX_SHADER, prelude + sources.apply(vertexFile));
        WebGLShader fragment =
                attach(program, FRAGMENT_SHADER, prelude + sources.apply("light.glsl") + sources.apply(fragmentFile));
        gl.linkProgram(program);
        if (!gl.getProgramParameterb(program, LINK_STATUS) && !gl.isContextLost()) {
            throw new IllegalStateException(vertexFile + " and " + fragmentFile + " do not link: "
                    + gl.getShaderInfoLog(vertex) + gl.getShaderInfoLog(fragment) + gl.getProgramInfoLog(program));
        }
        gl.deleteShader(vertex);
        gl.deleteShader(fragment);
        // The one uniform block and the one sampler both default to binding 0, which is where they are put.
        return program;
    }

    private WebGLShader attach(WebGLProgram program, int stage, String source) {
        WebGLShader shader = gl.createShader(stage);
        gl.shaderSource(shader, source);
        gl.compileShader(shader);
        gl.attachShader(program, shader);
        return shader;
    }
}
