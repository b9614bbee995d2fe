package orbfall.render;

import java.util.Arrays;
import org.joml.Matrix3f;
import org.joml.Matrix4x3fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Indexed triangles with a colour at each vertex. Fill it before it is first drawn: it is uploaded only once. */
public final class Mesh {
    /** Floats in a vertex, as three vec4s: position and wave, normal and a spare, colour and glow. */
    public static final int VERTEX_FLOATS = 12;

    /** A normal that points down by more than this is turned away from any camera or sun that is above it. */
    private static final float UNDERSIDE = 0.95f;

    public final FloatList vertices = new FloatList();

    /** Empty for a mesh that is always drawn whole. */
    public final MeshSections sections = new MeshSections();

    /** Whether it is built with fewer triangles, as it is below high quality. */
    public final boolean isCoarse;
    /** The offset at which a moving liquid is drawn, from where it was built. */
    public final Vector3f shift = new Vector3f();

    private int[] indices = new int[96];
    private int indexCount;
    private boolean discarded;

    // The attributes that the next vertices are given.
    private int colour = Colour.WHITE;
    private float glow;
    private float wave;

    private final Vector3f position = new Vector3f();
    private final Vector3f normal = new Vector3f();
    private final Matrix3f normalMatrix = new Matrix3f();

    public Mesh() {
        this(Quality.HIGH);
    }

    public Mesh(Quality quality) {
        isCoarse = quality != Quality.HIGH;
    }

    public Mesh colour(int newColour) {
        colour = newColour;
        return this;
    }

    /** From 0, lit as usual, to 1, shining with its own colour. */
    public Mesh glow(float newGlow) {
        glow = newGlow;
        return this;
    }

    /** On a solid, how far the wind moves a vertex. On a liquid, how far it is from the shore. */
    public Mesh wave(float newWave) {
        wave = newWave;
        return this;
    }

    /** Adds a vertex and returns its index. */
    public int vertex(float x, float y, float z, Vector3fc facing) {
        vertices.add(x, y, z, wave).add(facing, 0).addColour(colour, glow);
        return vertices.size() / VERTEX_FLOATS - 1;
    }

    public int vertex(Vector3fc at, Vector3fc facing) {
        return vertex(at.x(), at.y(), at.z(), facing);
    }

    /** Corners go counter-clockwise, seen from outside. */
    public void triangle(int a, int b, int c) {
        if (indexCount == indices.length) {
            indices = Arrays.copyOf(indices, indexCount * 2);
        }
        indices[indexCount++] = a;
        indices[indexCount++] = b;
        indices[indexCount++] = c;
    }

    public void quad(int a, int b, int c, int d) {
        triangle(a, b, c);
        triangle(a, c, d);
    }

    /** A flat, convex face. One with no area is left out. */
    public void face(Vector3fc... corners) {
        corners[1].sub(corners[0], normal).cross(corners[2].sub(corners[0], position));
        if (normal.lengthSquared() < 1e-14f) {
            return;
        }
        int first = vertex(corners[0], normal.normalize());
        vertex(corners[1], normal);
        for (int i = 2; i < corners.length; i++) {
            triangle(first, first + i - 1, vertex(corners[i], normal));
        }
    }

    /** Merges in a copy of a shape, less its underside. */
    public void add(Shape shape, Matrix4x3fc transform) {
        transform.getScale(position);
        Mesh source =
                isCoarse ? shape.coarseMesh(Math.max(position.x, Math.max(position.y, position.z))) : shape.mesh();
        float[] from = source.vertices.array();
        int first = vertices.size() / VERTEX_FLOATS;
        transform.normal(normalMatrix);
        for (int i = 0; i < source.vertices.size(); i += VERTEX_FLOATS) {
            transform.transformPosition(position.set(from[i], from[i + 1], from[i + 2]));
            normal.set(from[i + 4], from[i + 5], from[i + 6]).mul(normalMatrix).normalize();
            vertex(position, normal);
        }
        for (int i = 0; i < source.indexCount; i += 3) {
            int a = first + source.indices[i];
            int b = first + source.indices[i + 1];
            int c = first + source.indices[i + 2];
            if (!facesDown(a) || !facesDown(b) || !facesDown(c)) {
                triangle(a, b, c);
            }
        }
    }

    private boolean facesDown(int vertex) {
        return vertices.array()[vertex * VERTEX_FLOATS + 5] < -UNDERSIDE;
    }

    /** Ends a section, which is culled as a whole. A mesh that has any sections must end with this call. */
    public void endSection() {
        sections.add(vertices, indexCount);
    }

    /** The backing array, which may be longer than {@link #indexCount}. */
    public int[] indices() {
        return indices;
    }

    public int indexCount() {
        return indexCount;
    }

    /** Says that it will not be drawn again, so that the renderer frees its copy. */
    public void discard() {
        discarded = true;
    }

    public boolean isDiscarded() {
        return discarded;
    }
}
