package orbfall.render;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Everything that one picture shows. It is cleared and filled again for each. */
public final class Frame {
    /** As in {@code common.glsl}. */
    public static final int MOST_LIGHTS = 8;

    public static final int LIGHT_FLOATS = 8;
    public static final int SPRITE_FLOATS = 12;

    public final Camera camera = new Camera();
    public Quality quality = Quality.HIGH;
    public Atmosphere atmosphere = new Atmosphere(0, 0, 0, new Vector3f(0, 1, 0), 0, 0, 0, 0, 0);

    /** Drives the wind and the waves. */
    public float seconds;

    public final ScreenFade screenFade = new ScreenFade();

    /** Meshes that cast and take shadows. */
    public final List<Mesh> solids = new ArrayList<>();

    /** Meshes that are too far off for shadows. */
    public final List<Mesh> backdrops = new ArrayList<>();

    public final List<Mesh> liquids = new ArrayList<>();
    public final InstanceBatches instances = new InstanceBatches();

    /** The parts of a figure that is drawn see-through, if there is one. */
    public @Nullable InstanceBatches ghost;

    public float ghostOpacity;

    public final FloatList lights = new FloatList();

    /** The soft ones, such as glows and shadows. */
    public final FloatList sprites = new FloatList();

    /** The sprites that lie over those, such as warnings and bullets. */
    public final FloatList marks = new FloatList();

    /** Whichever of those two was last added to. */
    private FloatList latestSprites = sprites;

    public void clear() {
        marks.clear();
        solids.clear();
        backdrops.clear();
        liquids.clear();
        instances.clear();
        ghost = null;
        sprites.clear();
        lights.clear();
    }

    public void addSprite(Sprite sprite, Vector3fc at, float radius, int colour, float opacity) {
        addSprite(sprite, at, radius, colour, opacity, 0, 0);
    }

    /** A flat sprite's {@code angle} turns it from +z toward +x. A negative {@code progress} mirrors it. */
    public void addSprite(
            Sprite sprite, Vector3fc at, float radius, int colour, float opacity, float angle, float progress) {
        latestSprites = sprite.isMark ? marks : sprites;
        latestSprites.add(at, radius).addColour(colour, opacity).add(sprite.code, angle, progress, 1);
    }

    /** Makes the sprite that was added last so many times as wide as it is long. */
    public void narrowLastSprite(float share) {
        latestSprites.array()[latestSprites.size() - 1] = share;
    }

    /** Adds a point light. When there are too many, those nearest the camera's focus are kept. */
    public void addLight(Vector3fc at, float range, int colour, float strength) {
        if (range <= 0) {
            return;
        } else if (lights.size() == MOST_LIGHTS * LIGHT_FLOATS) {
            dropLightFartherThan(camera.focus.distance(at));
        }
        if (lights.size() < MOST_LIGHTS * LIGHT_FLOATS) {
            // As common.glsl has a PointLight, which spares each vertex a division and the squaring.
            float red = Colour.red(colour);
            float green = Colour.green(colour);
            float blue = Colour.blue(colour);
            lights.add(at, 1 / range).add(red * red * strength, green * green * strength, blue * blue * strength, 0);
        }
    }

    private void dropLightFartherThan(float distance) {
        float[] values = lights.array();
        int farthest = -1;
        float longest = distance;
        for (int i = 0; i < lights.size(); i += LIGHT_FLOATS) {
            float away = camera.focus.distance(values[i], values[i + 1], values[i + 2]);
            if (away > longest) {
                farthest = i;
                longest = away;
            }
        }
        if (farthest >= 0) {
            lights.remove(farthest, LIGHT_FLOATS);
        }
    }
}
